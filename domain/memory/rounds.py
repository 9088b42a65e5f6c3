"""A round of learning: from the evidence to candidates and their verdicts."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.blobs import Blob, blob_of
from singularity.domain.events import CandidateJudged, CandidateProposed, Event, Figures, Origin
from singularity.domain.habits.learn import learn_habits
from singularity.domain.identity import Ref
from singularity.domain.memory import gate
from singularity.domain.memory.evolution import inherited
from singularity.domain.memory.memory import Memory, candidate_blobs
from singularity.domain.memory.replay import fit_ranking
from singularity.domain.records.evidence import Evidence
from singularity.domain.workflows.checks import with_checks
from singularity.domain.workflows.induction import induce, recue
from singularity.domain.workflows.runs import records_of


class Current(NamedTuple):
    subject: str
    candidate: Ref | None
    generation: int
    memory: Memory
    records: Container[str]  # the ids of those that it has learned from

    def cleared(self) -> "Current":
        return self._replace(memory=Memory(routes=self.memory.routes), records=())


class Outcome(NamedTuple):
    events: list[Event]
    blobs: list[Blob]
    verdicts: list[CandidateJudged]


def build(current: Current, evidence: Evidence, only: Sequence[str] = ()) -> Memory:
    """Workflows induced anew, from all records or `only` some. The current version lends its ids and its ranking.

    What `evolve` and `common` have learned stays.
    """
    chosen = {record.id for task in only for record in records_of(task, evidence.records)}
    records = [record for record in evidence.records if record.id in chosen or not only]
    parents = current.memory.workflows
    workflows = inherited(induce(records, current.subject, [w for w in parents if not w.method]), parents, records)
    ranking = fit_ranking(current.memory.ranking, evidence.records, current.records)
    return with_evidence(replace(current.memory, workflows=workflows, ranking=ranking), evidence)


def routine_proposals(current: Current, evidence: Evidence) -> Iterator[tuple[Origin, Memory]]:
    """Boldest first. One bad part must not keep the rest stale, and the last, which only adds evidence, cannot lose."""
    built = build(current, evidence)
    yield "learn", built
    yield "workflows", replace(built, ranking=current.memory.ranking)
    recounted = {workflow.id: workflow for workflow in built.workflows}
    workflows = tuple(recounted.get(workflow.id, workflow) for workflow in current.memory.workflows)
    yield "recount", replace(built, workflows=workflows, ranking=current.memory.ranking)
    yield "evidence", with_evidence(current.memory, evidence)


def with_fresh_cues(current: Current, evidence: Evidence) -> Memory:
    return with_evidence(replace(current.memory, workflows=recue(current.memory.workflows, evidence.records)), evidence)


def with_evidence(memory: Memory, evidence: Evidence) -> Memory:
    """The same workflows and ranking, with the records, checks and habits brought up to date."""
    return replace(
        memory,
        workflows=with_checks(memory.workflows, evidence),
        habits=learn_habits(evidence.stretches, evidence.records, memory.habits),
        evidence=evidence.events,
    )


def decide(memory: Memory, current: Current, decision: str, judged: Container[Ref], generation: int = 0) -> Outcome:
    """The next version without the gate, for one of `points.DECISIONS`.

    If the gate has rejected this very candidate, the version is its child: a verdict is never overturned.
    """
    blobs = candidate_blobs(memory, parent := current.candidate)
    while blobs[-1].ref in judged:
        blobs = candidate_blobs(memory, parent := blobs[-1].ref)
    verdict = CandidateJudged(
        candidate=blobs[-1].ref,
        against=current.candidate,
        accepted=True,
        generation=max(current.generation, generation) + 1,
        policy=decision,
        judge=gate.JUDGE,
        parameters={},
        window=(),
        candidate_figures=Figures(),
        current_figures=Figures(),
    )
    proposed = CandidateProposed(candidate=verdict.candidate, parent=parent, origin=decision)
    return Outcome([proposed, verdict], list(blobs), [verdict])


def judge(
    proposals: Iterable[tuple[Origin, Memory]],
    current: Current,
    evidence: Evidence,
    judged: Container[Ref],
    usual: gate.Policy = gate.NO_WORSE,
) -> Outcome:
    """Put the proposals before the gate in turn, until one is accepted. One that changes nothing is no candidate."""
    outcome = Outcome([], [], [])
    rival: dict[int, Figures] = {}  # by window: the current version does the same against every proposal
    for origin, memory in proposals:
        blobs = candidate_blobs(memory, current.candidate)
        candidate = blobs[-1].ref
        if memory == current.memory or candidate in judged or any(v.candidate == candidate for v in outcome.verdicts):
            continue
        policy = usual.for_judging(memory, current.memory, evidence.records)
        memories = [memory] if policy.window in rival else [memory, current.memory]
        figures = policy.replay(memories, evidence.records, policy.window)
        ours, theirs = figures[0], rival.setdefault(policy.window, figures[-1])
        accepted = policy.accepts(ours, theirs)
        window = tuple(record.id for record in evidence.records[-policy.window :])
        sources = (*window, *(stretch.session for stretch in evidence.stretches))
        objections = blob_of(reasons, sources) if not accepted and (reasons := policy.objections(memory)) else None
        verdict = CandidateJudged(
            candidate=candidate,
            against=current.candidate,
            accepted=accepted,
            generation=current.generation + 1,
            policy=policy.name,
            judge=gate.JUDGE,
            parameters=policy.parameters | {"window": float(policy.window)},
            window=window,
            candidate_figures=ours,
            current_figures=theirs,
            objections=objections.ref if objections else None,
        )
        outcome.events.extend(
            [CandidateProposed(candidate=candidate, parent=current.candidate, origin=origin), verdict]
        )
        outcome.blobs.extend([*blobs, objections] if objections else blobs)
        outcome.verdicts.append(verdict)
        if verdict.accepted:
            break
    return outcome
