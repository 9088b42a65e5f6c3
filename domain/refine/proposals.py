"""What each kind of round puts before the gate, and by which policy. Each returns the events and blobs to log."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.gate import parts, policies
from singularity.domain.gate.evolution import Revisions, evolved
from singularity.domain.gate.rounds import (
    Current,
    RoundOutcome,
    accept_unchanged,
    build,
    is_young,
    judge,
    judge_by_parts,
    with_news,
)
from singularity.domain.log.events import Origin
from singularity.domain.log.identity import Ref
from singularity.domain.memory.edits import ModelEdit
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.refine.auditing import BORROWED
from singularity.domain.refine.editing.editor import Editor
from singularity.domain.refine.editing.revising import REWORDED, with_edits, without_the_volunteered, wording_among
from singularity.domain.workflows.methods import with_method
from singularity.domain.workflows.runs import GuidedRun


class Basis(NamedTuple):
    """What a round starts from."""

    current: Current
    evidence: Evidence
    judged: Collection[Ref]  # the candidates that have a verdict
    edits: Sequence[ModelEdit]  # by a model, and in force in the current version

    def prepared(self, proposal: Memory) -> Memory:
        """Return the proposal with a model's edits carried over, and with volunteered steps optional."""
        records = self.evidence.records
        return without_the_volunteered(with_edits(proposal, self.edits, Editor(records)), records)

    def rival(self) -> Current:
        """Return the current version with volunteered steps optional, so that agents' edits do not win them back."""
        return self.current._replace(memory=without_the_volunteered(self.current.memory, self.evidence.records))


class ComparedRuns(NamedTuple):
    """Runs compared with what they were shown, and the revisions that follow."""

    runs: list[GuidedRun]
    revisions: Revisions
    evidence: Evidence  # with the records of the runs, if those are another home's
    borrowed: int = 0  # runs from another home, which this log alone cannot replay

    @property
    def policy(self) -> policies.Policy:
        """Return the policy "better", over the records since the first run of a revised workflow."""
        first = next((run for run in self.runs if not run.workflows.isdisjoint(self.revisions)), None)
        policy = policies.BETTER.since(first.record, self.evidence.records) if first else policies.BETTER
        return policy._replace(parameters=policy.parameters | {BORROWED: self.borrowed}) if self.borrowed else policy


def by_parts(
    basis: Basis, origin: Origin = "learn", make: Callable[[Current, Evidence], Memory] = build
) -> RoundOutcome:
    """Make the next version from all that is new, except the parts that lose in replay."""
    proposal = basis.prepared(make(basis.current, basis.evidence))
    return judge_by_parts(origin, proposal, basis.rival(), basis.evidence, basis.judged)


def from_news(basis: Basis, learned: Evidence) -> RoundOutcome:
    """Make the next version from what is new since the current one `learned`, with work in proportion to that."""
    evidence, rival = basis.evidence, basis.rival()
    proposal = basis.prepared(with_news(basis.current, evidence, learned))
    if is_young(evidence) or parts.differs(proposal, rival.memory, evidence):
        return judge_by_parts("learn", proposal, rival, evidence, basis.judged)
    return accept_unchanged(proposal, rival, basis.judged)


def whole(
    basis: Basis,
    proposer: Callable[[Current, Evidence], Iterable[tuple[Origin, Memory]]],
    policy: policies.Policy = policies.NO_WORSE,
    *,
    keep_edits: bool = True,
) -> RoundOutcome:
    """Judge whole proposals until one is accepted. With `keep_edits`, a model's edits are carried into each."""
    basis = basis if keep_edits else basis._replace(edits=[])
    proposals = ((origin, basis.prepared(memory)) for origin, memory in proposer(basis.current, basis.evidence))
    return judge(proposals, basis.rival(), basis.evidence, basis.judged, policy)


def from_runs(basis: Basis, compared: ComparedRuns) -> RoundOutcome:
    """Judge the revisions that runs suggest. Revising writes cues anew, so a model's edits of those are made again."""
    records, cues = compared.evidence.records, [edit for edit in basis.edits if edit.what in ("cue", "no cue")]
    revised = (with_edits(m, cues, Editor(records)) for m in evolved(basis.current.memory, compared.revisions, records))
    return judge((("evolve", m) for m in revised), basis.current, compared.evidence, basis.judged, compared.policy)


def with_a_method(basis: Basis, method: Workflow) -> RoundOutcome:
    """Judge the current version with a method added. A method only says what to read, so reading is scored too."""
    proposal = replace(basis.current.memory, workflows=with_method(basis.current.memory.workflows, method))
    return judge([("common", proposal)], basis.current, basis.evidence, basis.judged, policies.NO_WORSE_WITH_READING)


def from_a_model(basis: Basis, edited: Memory, edits: Sequence[ModelEdit]) -> RoundOutcome:
    """Judge a memory with a model's `edits`. Edits of substance must replay better, or only the wording is judged."""
    wording, first = wording_among(edits), RoundOutcome([], [], [])
    if len(wording) < len(edits):
        first = whole(basis, lambda *_: [("model", edited)], policies.BETTER, keep_edits=False)
    if not wording or any(verdict.accepted for verdict in first.verdicts):
        return first
    basis = basis._replace(judged={*basis.judged, *(verdict.candidate for verdict in first.verdicts)})
    reworded = with_edits(basis.current.memory, wording, Editor(basis.evidence.records))
    second = whole(basis, lambda *_: [("model", reworded)], REWORDED, keep_edits=False)
    return RoundOutcome(first.events + second.events, first.blobs + second.blobs, first.verdicts + second.verdicts)
