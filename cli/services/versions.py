"""Putting proposals before the gate."""

from collections.abc import Callable, Iterable, Sequence

import msgspec

from singularity.cli.services.subject import Subject, gap_line
from singularity.domain.base.errors import ErasedError
from singularity.domain.gate import policies
from singularity.domain.gate.rounds import Current, build, decide, judge, judge_by_parts
from singularity.domain.log.events import CandidateJudged, Figures, Origin
from singularity.domain.memory.edits import ModelEdit, ModelEdits
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import RESTORED
from singularity.domain.records.evidence import Evidence
from singularity.domain.refine.editing.editor import Editor
from singularity.domain.refine.editing.revising import standing_in, with_edits, without_the_volunteered

Proposer = Callable[[Current, Evidence], Iterable[tuple[Origin, Memory]]]


def current_of(subject: Subject) -> Current:
    history, memory = subject.history, subject.memory()
    records = {record.id for record in subject.evidence(memory).records}
    return Current(subject.id, history.current_candidate, history.generation, memory, records)


def propose(
    subject: Subject, proposer: Proposer, policy: policies.Policy = policies.NO_WORSE, *, keep_edits: bool = True
) -> list[CandidateJudged]:
    """Judge whole proposals. With `keep_edits`, what a model improved in the current version is carried into each."""
    current, evidence = current_of(subject), subject.evidence()
    standing = standing_edits(subject, current.memory) if keep_edits else []
    proposals = ((origin, _prepared(each, standing, evidence)) for origin, each in proposer(current, evidence))
    outcome = judge(proposals, _as_rival(current, evidence), evidence, subject.history.origins, policy)
    subject.append(outcome.events, outcome.blobs)
    return outcome.verdicts


def propose_by_parts(
    subject: Subject, origin: Origin = "learn", make: Callable[[Current, Evidence], Memory] = build
) -> list[CandidateJudged]:
    """Make the next version from all that is new, except the parts that lose in replay."""
    current, evidence = current_of(subject), subject.evidence()
    proposal = _prepared(make(current, evidence), standing_edits(subject, current.memory), evidence)
    outcome = judge_by_parts(origin, proposal, _as_rival(current, evidence), evidence, subject.history.origins)
    subject.append(outcome.events, outcome.blobs)
    return outcome.verdicts


def restore(subject: Subject, at: str) -> bool:
    """Make the memory at AT the next version. Return False if it is in use already."""
    candidate = subject.candidate_at(at)
    if (gap := subject.gap_at(at)) and gap.is_in_text:
        raise ErasedError(f"{gap_line(gap)}\nSo it cannot be restored. Choose a version before or after.")
    if (memory := subject.memory(candidate)) == subject.memory():
        return False
    outcome = decide(memory, current_of(subject), RESTORED, subject.history.origins)
    subject.append(outcome.events, outcome.blobs)
    return True


def standing_edits(subject: Subject, memory: Memory) -> list[ModelEdit]:
    """Return the verified edits by a model that are in force in this memory."""
    answers = subject.store.blobs.load([each.edits for each in subject.history.edits], ModelEdits)
    return standing_in(memory, (edit for answer in answers for edit in answer.verified))


def learn_from_news(subject: Subject) -> list[CandidateJudged]:
    """Propose a version if there are new observations, unless the current one was restored. Return the verdicts."""
    has_news = set(subject.history.observations) - set(subject.memory().evidence)
    return propose_by_parts(subject) if has_news and not subject.history.is_restored else []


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


def _prepared(proposal: Memory, edits: Sequence[ModelEdit], evidence: Evidence) -> Memory:
    return without_the_volunteered(with_edits(proposal, edits, Editor(evidence.records)), evidence.records)


def _as_rival(current: Current, evidence: Evidence) -> Current:
    """Return the current version with volunteered steps optional, so that agents' edits do not win them back."""
    return current._replace(memory=without_the_volunteered(current.memory, evidence.records))


def figures(found: Figures) -> str:
    return f"{found.right} right, {found.wrong} wrong"
