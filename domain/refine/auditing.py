"""Judging a candidate again, and comparing the outcome with the verdict in the log."""

from typing import Literal

from msgspec import Struct

from singularity.domain.gate import parts, policies
from singularity.domain.gate.rounds import window_of
from singularity.domain.log.events import CandidateJudged, Figures, Origin
from singularity.domain.memory.memory import Memory
from singularity.domain.records.evidence import Evidence
from singularity.domain.refine.editing.revising import REWORDED, without_the_volunteered
from singularity.domain.routes.building import NOTHING_UNASKED, RouteEvidence

BORROWED = "borrowed records"  # a parameter of a verdict that rests on another home's records
POLICIES = {each.name: each for each in (policies.NO_WORSE, policies.BETTER, policies.NO_WORSE_WITH_READING, REWORDED)}
FROM_RUNS = ("evolve", "common")  # the origins whose candidates are judged against the current version unaltered

Outcome = Literal["holds", "differs", "erased", "decided", "elsewhere"]


class Judgement(Struct, frozen=True, kw_only=True):
    accepted: bool
    judge: int
    candidate_figures: Figures
    current_figures: Figures
    window: tuple[str, ...]


def as_logged(judged: CandidateJudged) -> Judgement:
    return Judgement(**{name: getattr(judged, name) for name in Judgement.__struct_fields__})


def rests_on_borrowed_records(judged: CandidateJudged, origin: Origin, evidence: Evidence) -> bool:
    """Return whether the verdict came from `evolve --records-from`. In the first release only its window shows it."""
    own = {record.id for record in evidence.records}
    return origin == "evolve" and (BORROWED in judged.parameters or not own.issuperset(judged.window))


def judge_again(
    judged: CandidateJudged, origin: Origin, memory: Memory, current: Memory, evidence: Evidence, subject: str
) -> Judgement | None:
    """Judge a candidate again, or return None if this program does not know the policy.

    Only the policy and its parameters are taken from the logged verdict.
    """
    if origin not in FROM_RUNS:
        current = without_the_volunteered(current, evidence.records)
    if parts.was_not_replayed(judged):
        ours, theirs, accepted, window = Figures(), Figures(), not parts.differs(memory, current, evidence), 0
    elif parts.BY_PARTS in judged.parameters and judged.policy == policies.NO_WORSE.name:
        ours, theirs, losses = parts.try_parts(memory, current, evidence)
        accepted, window = not losses, policies.WINDOW
    elif usual := _policy_of(judged, evidence, subject):
        if origin == "evolve":  # its window begins with the first of the runs that the user chose
            usual = usual._replace(window=int(judged.parameters.get("window", usual.window)))
        policy = usual.for_judging(memory, current, evidence.records)
        ours, theirs = policy.replay([memory, current], evidence.records, policy.window)
        accepted, window = policy.accepts(ours, theirs), policy.window
    else:
        return None
    return Judgement(
        accepted=accepted,
        judge=policies.JUDGE,
        candidate_figures=ours,
        current_figures=theirs,
        window=window_of(evidence, window),
    )


def holds(judged: CandidateJudged, again: Judgement, evidence: Evidence, subject: str) -> bool:
    """Return whether a logged verdict stands the audit.

    The same code must give the same figures. Other code may count differently, and may have been changed to decide
    differently. So its verdict must rest on the right records, and its decision must follow from its own figures.
    """
    if judged.judge == again.judge:
        return as_logged(judged) == again
    if not set(judged.window) <= {record.id for record in evidence.records}:
        return False
    policy = None if parts.BY_PARTS in judged.parameters else _policy_of(judged, evidence, subject)
    expected = policy.accepts(judged.candidate_figures, judged.current_figures) if policy else again.accepted
    return judged.accepted == expected


def _policy_of(judged: CandidateJudged, evidence: Evidence, subject: str) -> policies.Policy | None:
    return (
        RouteEvidence(subject, evidence).policy() if judged.policy == NOTHING_UNASKED else POLICIES.get(judged.policy)
    )
