"""Putting proposals before the gate."""

from collections.abc import Callable, Iterable

from singularity.cli.views.gaps import gap_line
from singularity.cli.wiring import Subject
from singularity.domain.errors import ErasedError
from singularity.domain.events import CandidateJudged, Origin
from singularity.domain.memory import gate
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.points import RESTORED
from singularity.domain.memory.rounds import Current, decide, judge, routine_proposals
from singularity.domain.model.editing.editor import Editor
from singularity.domain.model.editing.edits import Edit, Edits
from singularity.domain.model.editing.revising import standing_in, with_edits, without_the_volunteered
from singularity.domain.records.evidence import Evidence

Proposer = Callable[[Current, Evidence], Iterable[tuple[Origin, Memory]]]


def current_of(subject: Subject) -> Current:
    history, memory = subject.history, subject.memory()
    records = {record.id for record in subject.evidence(memory).records}
    return Current(subject.id, history.current_candidate, history.generation, memory, records)


def propose(
    subject: Subject, proposer: Proposer, policy: gate.Policy = gate.NO_WORSE, *, keep_edits: bool = True
) -> list[CandidateJudged]:
    """With `keep_edits`, what a model improved in the current version is carried into each proposal."""
    history, current, evidence = subject.history, current_of(subject), subject.evidence()
    standing, editor = standing_edits(subject, current.memory) if keep_edits else [], Editor(evidence.records)
    proposals = (
        (origin, without_the_volunteered(with_edits(proposed, standing, editor), evidence.records))
        for origin, proposed in proposer(current, evidence)
    )
    # On both sides: that agents did edit a volunteered file must not win it back its place.
    rival = current._replace(memory=without_the_volunteered(current.memory, evidence.records))
    outcome = judge(proposals, rival, evidence, {each.judged.candidate for each in history.verdicts}, policy)
    subject.append(outcome.events, outcome.blobs)
    return outcome.verdicts


def restore(subject: Subject, at: str) -> bool:
    """Make the memory at AT the next version. False if it is in use already."""
    candidate = subject.candidate_at(at)
    if (gap := subject.gap_at(at)) and gap.is_in_text:
        raise ErasedError(f"{gap_line(gap)}\nSo it cannot be restored. Choose a version before or after.")
    if (memory := subject.memory(candidate)) == subject.memory():
        return False
    outcome = decide(memory, current_of(subject), RESTORED, subject.history.origins)
    subject.append(outcome.events, outcome.blobs)
    return True


def standing_edits(subject: Subject, memory: Memory) -> list[Edit]:
    answers = subject.store.blobs.load([each.edits for each in subject.history.edits], Edits)
    return standing_in(memory, (edit for answer in answers for edit in answer.verified))


def learn_from_news(subject: Subject) -> list[CandidateJudged]:
    has_news = set(subject.history.observations) - set(subject.memory().evidence)
    return propose(subject, routine_proposals) if has_news and not subject.history.is_restored else []
