"""Putting proposals before the gate."""

from collections.abc import Callable, Iterable

from singularity.cli.wiring import Subject
from singularity.domain.events import CandidateJudged, Origin
from singularity.domain.memory import gate
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.rounds import Current, judge, routine_proposals
from singularity.domain.model.editing.editor import Editor
from singularity.domain.model.editing.edits import Edit, Edits
from singularity.domain.model.editing.revising import standing_in, with_edits, without_the_volunteered
from singularity.domain.records.evidence import Evidence

Proposer = Callable[[Current, Evidence], Iterable[tuple[Origin, Memory]]]


def propose(
    subject: Subject, proposer: Proposer, policy: gate.Policy = gate.NO_WORSE, *, keep_edits: bool = True
) -> list[CandidateJudged]:
    """With `keep_edits`, what a model improved in the current version is carried into each proposal."""
    history, memory = subject.history, subject.memory()
    generation = history.current.judged.generation if history.current else 0
    current = Current(
        subject.id, history.current_candidate, generation, memory, {r.id for r in subject.evidence(memory).records}
    )
    evidence = subject.evidence()
    standing, editor = standing_edits(subject, memory) if keep_edits else [], Editor(evidence.records)
    proposals = (
        (origin, without_the_volunteered(with_edits(proposed, standing, editor), evidence.records))
        for origin, proposed in proposer(current, evidence)
    )
    # On both sides: that agents did edit a volunteered file must not win it back its place.
    rival = current._replace(memory=without_the_volunteered(memory, evidence.records))
    outcome = judge(proposals, rival, evidence, {each.judged.candidate for each in history.verdicts}, policy)
    subject.append(outcome.events, outcome.blobs)
    return outcome.verdicts


def standing_edits(subject: Subject, memory: Memory) -> list[Edit]:
    answers = subject.store.blobs.load([each.edits for each in subject.history.edits], Edits)
    return standing_in(memory, (edit for answer in answers for edit in answer.verified))


def learn_from_news(subject: Subject) -> list[CandidateJudged]:
    has_news = set(subject.history.observations) - set(subject.memory().evidence)
    return propose(subject, routine_proposals) if has_news else []
