"""Judging a candidate part by part: each workflow that it adds, changes or drops, and its ranking's weights.

A part is replayed within the candidate, against the candidate with that one part put back as it is today. So a bad
part costs no good one, and the records, checks and habits, which are no part, never wait on a verdict.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.gate import policies
from singularity.domain.log.events import CandidateJudged, Figures
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.ranking import is_fitted
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence

MARGIN = 2  # records on which a part must lose more often than it wins; one is an accident
BY_PARTS = "margin of a part"  # the parameter that marks such a verdict
PARAMETERS = policies.PARAMETERS | {BY_PARTS: float(MARGIN), "window": float(policies.WINDOW)}


class CandidatePart(NamedTuple):
    """A workflow as it is and as it is proposed. With neither set, it stands for the ranking."""

    before: Workflow | None = None
    after: Workflow | None = None


class LosingPart(NamedTuple):
    part: CandidatePart
    worse: int  # records on which it did worse than what it would replace
    better: int
    figures: Figures  # on those records
    rival_figures: Figures


class PartsTrial(NamedTuple):
    candidate_figures: Figures
    current_figures: Figures
    losses: list[LosingPart]


def try_parts(
    candidate: Memory, current: Memory, evidence: Evidence, replay: policies.Replay | None = None
) -> PartsTrial:
    """Replay every part. Only merged records judge: what holds on one branch must not refute another's workflow.

    Trials on the same evidence may share a `replay`.
    """
    records = evidence.records
    parts = list(_parts_of(candidate, current, evidence))
    rivals = [put_back(candidate, current, [part]) for part in parts]
    replay = replay or policies.Replay(records, policies.WINDOW)
    ours, theirs, *others = replay.by_record([candidate, current, *rivals])
    is_merged = [not record.unmerged for record in records[-policies.WINDOW :]]
    losses = []
    for part, rival, figures in zip(parts, rivals, others, strict=True):
        window = policies.since_new_convention(candidate, rival, records)
        pairs = [(a, b) for a, b, counts in list(zip(ours, figures, is_merged, strict=True))[-window:] if counts]
        if loss := _loss(part, [(a, b) for a, b in pairs if policies.score(a) != policies.score(b)]):
            losses.append(loss)
    return PartsTrial(policies.total(ours), policies.total(theirs), losses)


def differs(candidate: Memory, current: Memory, evidence: Evidence) -> bool:
    return next(_parts_of(candidate, current, evidence), None) is not None


def was_not_replayed(judged: CandidateJudged) -> bool:
    """Return whether the verdict rests on the claim that no part differs."""
    return BY_PARTS in judged.parameters and judged.parameters.get("window") == 0


def put_back(candidate: Memory, current: Memory, parts: Sequence[CandidatePart]) -> Memory:
    """Return the candidate with these parts as they are in the current version."""
    former = {part.after.id: part.before for part in parts if part.after}
    kept = filter(None, (former.get(workflow.id, workflow) for workflow in candidate.workflows))
    dropped = (part.before for part in parts if part.before and not part.after)
    ranking = candidate.ranking
    if CandidatePart() in parts:  # its tallies, and the threshold that follows from them, are evidence
        ranking = replace(ranking, alone=current.ranking.alone, together=current.ranking.together)
    return replace(candidate, workflows=(*kept, *dropped), ranking=ranking)


def objection_to(loss: LosingPart) -> str:
    before, after = loss.part
    if before and after:
        what = f'a change to "{before.name}"'
    elif workflow := before or after:
        what = f'{"dropping" if before else "the new workflow"} "{workflow.name}"'
    else:
        what = "new weights for leads"
    ours, theirs = loss.figures, loss.rival_figures
    return (
        f"{what}: worse on {loss.worse} recent changes and better on {loss.better} "
        f"(places: {ours.right} right and {ours.wrong} wrong, against {theirs.right} and {theirs.wrong})."
    )


def _parts_of(candidate: Memory, current: Memory, evidence: Evidence) -> Iterator[CandidatePart]:
    """Yield the parts in which the candidate differs from the current version.

    A current workflow that cites a record which no longer stands is ignored, so that it cannot be put back.
    """
    standing = {record.id for record in evidence.records} | evidence.older
    before = {each.id: each for each in current.workflows if standing.issuperset(each.evidence)}
    for workflow in candidate.workflows:
        former = before.pop(workflow.id, None)
        if not former or replace(former, check=workflow.check) != workflow:
            yield CandidatePart(former, workflow)
    yield from (CandidatePart(before=each) for each in before.values())
    ours, theirs = candidate.ranking, current.ranking
    if is_fitted(theirs) and (ours.alone, ours.together) != (theirs.alone, theirs.together):
        yield CandidatePart()


def _loss(part: CandidatePart, pairs: Sequence[tuple[Figures, Figures]]) -> LosingPart | None:
    """Return the part's loss, or None if it has not lost both by `MARGIN` records and in total score.

    `pairs` are the figures with the part and without it, on the records where they score differently.
    """
    worse = sum(policies.score(ours) < policies.score(theirs) for ours, theirs in pairs)
    better = len(pairs) - worse
    ours, theirs = policies.total(each for each, _ in pairs), policies.total(each for _, each in pairs)
    has_lost = worse - better >= MARGIN and policies.score(ours) < policies.score(theirs)
    return LosingPart(part, worse, better, ours, theirs) if has_lost else None
