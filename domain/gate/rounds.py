"""A round of learning: from the evidence to candidates and their verdicts."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.gate import parts, policies
from singularity.domain.gate.evolution import inherited
from singularity.domain.gate.replay import fit_ranking
from singularity.domain.habits.learn import learn_habits
from singularity.domain.log.blobs import Blob, blob_of
from singularity.domain.log.events import CandidateJudged, CandidateProposed, Event, Figures, Origin
from singularity.domain.log.identity import Ref
from singularity.domain.memory.memory import Memory, candidate_blobs
from singularity.domain.memory.ranking import Ranking, is_fitted
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import once_a_task
from singularity.domain.workflows.checks import with_checks
from singularity.domain.workflows.cures import with_cures
from singularity.domain.workflows.induction import induce, recue
from singularity.domain.workflows.lifetime import outliving
from singularity.domain.workflows.news import can_change_workflows
from singularity.domain.workflows.runs import records_of
from singularity.domain.workflows.tuning import LONG_HISTORY

MOST_WAITING = 10  # records; with so many, everything is induced and fitted again


class Current(NamedTuple):
    subject: str
    candidate: Ref | None
    generation: int
    memory: Memory
    records: Container[str]  # the ids of the records that it has learned from

    def cleared(self) -> "Current":
        return self._replace(memory=Memory(routes=self.memory.routes), records=())


class RoundOutcome(NamedTuple):
    events: list[Event]
    blobs: list[Blob]
    verdicts: list[CandidateJudged]


def build(current: Current, evidence: Evidence, only: Sequence[str] = ()) -> Memory:
    """Return a memory with workflows induced anew, from all records or from those of the tasks in `only`.

    The current version supplies ids and the ranking to go on from. What `evolve` and `common` have learned stays.
    """
    chosen = {record.id for task in only for record in records_of(task, evidence.records)}
    records = [record for record in evidence.records if record.id in chosen or not only]
    parents = current.memory.workflows
    induced = induce(records, current.subject, [w for w in parents if not w.method], evidence.survey.families)
    workflows = inherited(with_cures(induced, evidence), parents, records)
    if not only:
        workflows += tuple(outliving(parents, workflows, evidence))
    ranking = next_ranking(current, evidence)
    return with_evidence(replace(current.memory, workflows=workflows, ranking=ranking, waiting=()), evidence)


def with_news(current: Current, evidence: Evidence, learned: Evidence) -> Memory:
    """Return the memory with what `evidence` has beyond what it has `learned` from, and with no needless work.

    Records, checks and habits never wait, nor does a workflow that the news can change. In a young memory nothing does.
    """
    memory = current.memory
    waiting = tuple(each.id for each in evidence.records if each.id not in current.records or each.id in memory.waiting)
    is_due = is_young(evidence) or len(waiting) >= MOST_WAITING or not is_fitted(memory.ranking)
    if is_due or can_change_workflows(memory.workflows, learned, evidence):
        return build(current, evidence)
    return with_evidence(replace(memory, waiting=waiting), evidence)


def and_unfitted(proposal: Memory, current: Current) -> list[Memory]:
    """Return the proposal, and if it was fitted on records that waited, next the same with today's weights.

    A proposal that is judged whole must not fall for those weights alone.
    """
    is_refitted = current.memory.waiting and not proposal.waiting
    return [proposal, parts.put_back(proposal, current.memory, [parts.CandidatePart()])] if is_refitted else [proposal]


def is_young(evidence: Evidence) -> bool:
    return len(evidence.records) < LONG_HISTORY


def next_ranking(current: Current, evidence: Evidence) -> Ranking:
    """Return the ranking that `build` proposes. It needs no survey, and is kept, so it may be asked for ahead."""
    fitted = {record.id for record in evidence.records if record.id in current.records} - set(current.memory.waiting)
    return fit_ranking(current.memory.ranking, once_a_task(evidence.records), fitted)


def with_fresh_cues(current: Current, evidence: Evidence) -> Memory:
    return with_evidence(replace(current.memory, workflows=recue(current.memory.workflows, evidence.records)), evidence)


def with_evidence(memory: Memory, evidence: Evidence) -> Memory:
    """Return the memory with its records, checks and habits brought up to date, and the same steps and ranking."""
    return replace(
        memory,
        workflows=with_checks(memory.workflows, evidence),
        habits=learn_habits(evidence.stretches, evidence.records, memory.habits),
        evidence=evidence.events,
    )


def decide(
    memory: Memory, current: Current, decision: str, judged: Container[Ref], generation: int = 0
) -> RoundOutcome:
    """Accept a memory as the next version without the gate. `decision` is one of `points.DECISIONS`."""
    outcome = RoundOutcome([], [], [])
    ruling = _Ruling(True, decision, {}, (), Figures(), Figures())
    _note(outcome, decision, memory, current._replace(generation=max(current.generation, generation)), judged, ruling)
    return outcome


def judge(
    proposals: Iterable[tuple[Origin, Memory]],
    current: Current,
    evidence: Evidence,
    judged: Container[Ref],
    usual: policies.Policy = policies.NO_WORSE,
) -> RoundOutcome:
    """Put whole proposals before the gate in turn, until one is accepted. One that changes nothing is no candidate."""
    outcome = RoundOutcome([], [], [])
    for origin, memory in proposals:
        candidate = candidate_blobs(memory, current.candidate)[-1].ref
        if memory == current.memory or candidate in judged or any(v.candidate == candidate for v in outcome.verdicts):
            continue
        policy = usual.for_judging(memory, current.memory, evidence.records)
        ours, theirs = policy.replay([memory, current.memory], evidence.records, policy.window)
        accepted = policy.accepts(ours, theirs)
        parameters, window = policy.parameters | {"window": float(policy.window)}, window_of(evidence, policy.window)
        objections = None if accepted else _objections(policy.objections(memory), memory, window, evidence)
        ruling = _Ruling(accepted, policy.name, parameters, window, ours, theirs, objections)
        _note(outcome, origin, memory, current, (), ruling)
        if accepted:
            break
    return outcome


def judge_by_parts(
    origin: Origin, memory: Memory, current: Current, evidence: Evidence, judged: Container[Ref]
) -> RoundOutcome:
    """Judge a proposal, and after a rejection judge it without the parts that lost, until none does.

    Each rejection leaves fewer parts, and a candidate without any is accepted. So what is new always ends in a version.
    """
    outcome, window = RoundOutcome([], [], []), window_of(evidence, policies.WINDOW)
    replay = policies.Replay(evidence.records, policies.WINDOW)
    while memory != current.memory:
        ours, theirs, losses = parts.try_parts(memory, current.memory, evidence, replay)
        objections = _objections(list(map(parts.objection_to, losses)), memory, window, evidence)
        ruling = _Ruling(not losses, policies.NO_WORSE.name, parts.PARAMETERS, window, ours, theirs, objections)
        _note(outcome, origin, memory, current, judged, ruling)
        if not losses:
            break
        memory = parts.put_back(memory, current.memory, [loss.part for loss in losses])
        memory = replace(memory, workflows=with_checks(memory.workflows, evidence))
    return outcome


def accept_unchanged(memory: Memory, current: Current, judged: Container[Ref]) -> RoundOutcome:
    """Accept a memory that differs from the current version in no part, without the replay that could only agree."""
    outcome, parameters = RoundOutcome([], [], []), parts.PARAMETERS | {"window": 0.0}
    ruling = _Ruling(True, policies.NO_WORSE.name, parameters, (), Figures(), Figures())
    _note(outcome, "learn", memory, current, judged, ruling)
    return outcome


def window_of(evidence: Evidence, records: int) -> tuple[str, ...]:
    return tuple(record.id for record in evidence.records[-records:]) if records else ()


class _Ruling(NamedTuple):
    accepted: bool
    policy: str
    parameters: dict[str, float]
    window: tuple[str, ...]
    candidate_figures: Figures
    current_figures: Figures
    objections: Blob | None = None


def _note(
    outcome: RoundOutcome, origin: Origin, memory: Memory, current: Current, judged: Container[Ref], ruling: _Ruling
) -> None:
    """Add a candidate and its verdict to the outcome.

    No verdict is overturned, so a candidate that was already `judged` is proposed as its own child, under a new hash.
    """
    blobs = candidate_blobs(memory, parent := current.candidate)
    while blobs[-1].ref in judged:
        blobs = candidate_blobs(memory, parent := blobs[-1].ref)
    verdict = CandidateJudged(
        candidate=blobs[-1].ref,
        against=current.candidate,
        accepted=ruling.accepted,
        generation=current.generation + 1,
        policy=ruling.policy,
        judge=policies.JUDGE,
        parameters=ruling.parameters,
        window=ruling.window,
        candidate_figures=ruling.candidate_figures,
        current_figures=ruling.current_figures,
        objections=ruling.objections.ref if ruling.objections else None,
    )
    outcome.events.extend([CandidateProposed(candidate=verdict.candidate, parent=parent, origin=origin), verdict])
    outcome.blobs.extend([*blobs, ruling.objections] if ruling.objections else blobs)
    outcome.verdicts.append(verdict)


def _objections(reasons: list[str], memory: Memory, window: Sequence[str], evidence: Evidence) -> Blob | None:
    """Return the reasons as a blob, or None. They name workflows, so those workflows' records are sources too."""
    cited = (record for workflow in memory.workflows for record in workflow.evidence)
    sources = dict.fromkeys([*window, *cited, *(stretch.session for stretch in evidence.stretches)])
    return blob_of(reasons, sources) if reasons else None
