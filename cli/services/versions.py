"""Putting proposals before the gate."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Concatenate, ParamSpec

import msgspec

from singularity.cli.services.observe_tree import observe_tree, repays_a_worker
from singularity.cli.services.subject import Subject, gap_line
from singularity.domain.base.errors import ErasedError
from singularity.domain.gate.rounds import Current, RoundOutcome, decide, next_ranking
from singularity.domain.log.events import AttemptObserved, CandidateJudged, Figures
from singularity.domain.memory.edits import ModelEdit, ModelEdits
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import RESTORED
from singularity.domain.refine.editing.revising import standing_in
from singularity.domain.refine.proposals import Basis, from_news
from singularity.projections.memory import corrections_back_to

P = ParamSpec("P")


def current_of(subject: Subject) -> Current:
    """Return the current version, with the records that it has learned from."""
    history, memory = subject.history, subject.memory()
    records = {record.id for record in subject.evidence(memory).records}
    return Current(subject.id, history.current_candidate, history.generation, memory, records)


def propose(
    subject: Subject, round_: Callable[Concatenate[Basis, P], RoundOutcome], *args: P.args, **kwargs: P.kwargs
) -> list[CandidateJudged]:
    """Run one of the rounds in `domain.refine.proposals` on the subject, log its outcome, and return the verdicts."""
    current = current_of(subject)
    basis = Basis(current, subject.evidence(), subject.history.origins, standing_edits(subject, current.memory))
    outcome = round_(basis, *args, **kwargs)
    subject.append(outcome.events, outcome.blobs)
    return outcome.verdicts


def restore(subject: Subject, at: str) -> bool:
    """Make the memory at AT the next version, with the user's edits of that time. Return False if it is in use."""
    candidate = subject.candidate_at(at)
    if (gap := subject.gap_at(at)) and gap.is_in_text:
        raise ErasedError(f"{gap_line(gap)}\nSo it cannot be restored. Choose a version before or after.")
    edits = corrections_back_to(subject.history, subject.position_at(at))
    subject.append(edits)
    if (memory := subject.memory(candidate)) == subject.memory():
        return bool(edits)
    outcome = decide(memory, current_of(subject), RESTORED, subject.history.origins)
    subject.append(outcome.events, outcome.blobs)
    return True


def standing_edits(subject: Subject, memory: Memory) -> list[ModelEdit]:
    """Return the verified edits by a model that are in force in this memory."""
    answers = subject.store.blobs.load([each.edits for each in subject.history.edits], ModelEdits)
    return standing_in(memory, (edit for answer in answers for edit in answer.verified))


def learn_from_news(subject: Subject, meanwhile: AbstractContextManager[None] | None = None) -> list[CandidateJudged]:
    """Propose a version if there are new observations, unless the current one was restored. Return the verdicts.

    `meanwhile` is entered for the proposal, which leaves a core idle. The survey before it does not.
    """
    if not subject.history.is_restored:
        is_first = not subject.history.current_candidate and repays_a_worker(subject)  # only then is there much to fit
        observe_tree(subject, (lambda: next_ranking(current_of(subject), subject.evidence())) if is_first else None)
    memory = subject.memory()
    if subject.history.is_restored or subject.history.observations.keys() <= set(memory.evidence):
        return []
    with meanwhile or nullcontext():
        return propose(subject, from_news, subject.evidence(memory))


def learn_from_runs(subject: Subject) -> None:
    """Propose a version if eval runs were recorded since the current one. Their routes are picked by its workflows."""
    learned = set(subject.memory().evidence)
    news = (event for name, event in subject.history.observations.items() if name not in learned)
    if any(isinstance(event, AttemptObserved) for event in news):
        learn_from_news(subject)


def reasons_against(subject: Subject, verdicts: Iterable[CandidateJudged]) -> list[str]:
    """Return what these verdicts rejected and why, each as the end of a sentence."""
    reasons = []
    for verdict in (each for each in verdicts if not each.accepted):
        ours, theirs = figures(verdict.candidate_figures), figures(verdict.current_figures)
        origin = subject.history.origins[verdict.candidate]
        in_figures = f'a revision from `{origin}`, by the policy "{verdict.policy}": {ours}, against {theirs}.'
        stored = subject.store.blobs.present([verdict.objections] if verdict.objections else [])
        reasons += msgspec.json.decode(stored.popitem()[1], type=list[str]) if stored else [in_figures]
    return list(dict.fromkeys(reasons))


def figures(found: Figures) -> str:
    return f"{found.right} right, {found.wrong} wrong"
