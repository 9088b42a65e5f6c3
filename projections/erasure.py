"""Planning an erasure: which events and blobs its tombstone must name, and the version that follows it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from singularity.domain.forgetting.copied_prompts import prompts_in, without_copied_prompts
from singularity.domain.forgetting.derived_text import DerivedText
from singularity.domain.forgetting.relearning import notes_lost, relearned
from singularity.domain.forgetting.scopes import Forgotten, joined
from singularity.domain.forgetting.stubs import is_stub, stubs_of
from singularity.domain.gate.rounds import Current, decide
from singularity.domain.log.blobs import Blob, Blobs, WithUnsaved, blob_of
from singularity.domain.log.envelopes import Envelope, refs_in
from singularity.domain.log.events import (
    AttemptObserved,
    CommandsOffered,
    CommitObserved,
    CommitStubbed,
    ErasureAsked,
    Event,
    EvidenceForgotten,
    ForgottenScope,
    HandOverGiven,
    ItemCorrected,
    LearningResumed,
    LineRemembered,
    MemoryImported,
    RecordAnnotated,
    StretchObserved,
    SubjectMet,
    TreeSurveyed,
    VersionShared,
    VersionTagged,
)
from singularity.domain.log.identity import Ref
from singularity.domain.memory.edits import ModelEdits
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import FORGOTTEN
from singularity.domain.sessions.stretch import Stretch
from singularity.projections.history import History, Observation, after_erasing
from singularity.projections.losses import without_lost
from singularity.projections.records import evidence_of, load_commits, standing_stretches
from singularity.projections.references import candidates_in, reachable

Source = (
    CommitObserved
    | CommitStubbed
    | LearningResumed
    | StretchObserved
    | AttemptObserved
    | LineRemembered
    | VersionTagged
    | SubjectMet
)


class ErasurePlan(NamedTuple):
    is_due: bool  # whether it erases or bars anything new
    tombstone: EvidenceForgotten
    for_the_team: list[ErasureAsked]
    events: list[Event]  # the next version, and what takes the place of erased observations
    blobs: list[Blob]


class Erasure:
    """The events and blobs that must be erased to forget a scope.

    All text belongs to a `Source` event or is derived from one. A source is erased if the scope names it, and derived
    text if it quotes what is forgotten.
    """

    def __init__(
        self,
        scope: ForgottenScope,
        log: Sequence[Envelope],
        history: History,
        blobs: Blobs,
        drawn: Set[Ref],
        home: str,
        lost: Mapping[Ref, str],
        unclean: Set[Ref] = frozenset(),
    ) -> None:
        """Work out the erasure from the subject's `log` in this `home`.

        `drawn` are blobs that are known to quote what is forgotten.
        `history` is as it was logged, and `lost` gives what can still be read of each damaged blob.
        `unclean` blobs hold secrets: they go with their events, whatever the scope.
        """
        self._unclean = unclean
        self._scope, self._history, self._blobs, self._lost = scope, history, blobs, lost
        self._readable = list(without_lost(history, lost.keys()).observations.values())
        self._forgotten = Forgotten(scope)
        self._events = events = [each.event for each in log]
        self._with_copied_prompts = self._blanked_copies()
        self.stubs = self._stubs()
        named = [each for each in events if self._names(each)]
        since = next((at for at, each in enumerate(events) if self._names(each)), len(events))
        self._suspects = [e.event for at, e in enumerate(log) if self._is_suspect(e.event, e.home == home, at > since)]
        gone = _refs(each for each in named if isinstance(each, Source))
        self._kept = (_refs(each for each in events if isinstance(each, Source)) - gone) | _refs(self.stubs)
        remaining = [
            *self._values(self._kept).values(),
            *self._with_copied_prompts.values(),
            *(msgspec.json.decode(blob.data) for blob in self.stubs.values()),
        ]
        forgotten = [*self._values(gone).values(), *(lost[ref] for ref in gone & lost.keys())]
        self._traces = DerivedText(forgotten, remaining, {*self._forgotten.records, *scope.sessions})
        self._candidates = candidates_in(self._suspects, blobs)
        worded = {ref for each in self._candidates.values() for ref in each.worded}
        self._derived = self._values((_refs(self._suspects) - self._candidates.keys()) | worded)
        self._named = _refs(named) | drawn | unclean

    def plan(
        self,
        current: Current,
        history: History,
        barred: ForgottenScope,
        elsewhere: Set[Ref],
        seal: Callable[[Event], Envelope],
    ) -> ErasurePlan:
        """Return all that must be logged. `barred` was forgotten before, and other subjects use blobs `elsewhere`."""
        scope = self._scope
        memory = Memory() if scope.repository else self._relearned(current, history, seal)
        outcome = decide(memory, current, FORGOTTEN, history.origins)
        self._traces.clear(replace(memory, evidence=()))
        tombstone = self._tombstone({blob.ref for blob in outcome.blobs} | elsewhere)
        tombstone = replace(tombstone, scope=replace(scope, notes=notes_lost(current.memory, memory)))
        is_due = bool(tombstone.events or tombstone.blobs) or joined(barred, tombstone.scope) != barred
        events, blobs = self._replacements()
        if memory != current.memory or scope.repository:
            events, blobs = [*outcome.events, *events], [*outcome.blobs, *blobs]
        return ErasurePlan(is_due, tombstone, self._of_the_team(tombstone), events, blobs)

    def _relearned(self, current: Current, history: History, seal: Callable[[Event], Envelope]) -> Memory:
        if not (tombstone := self._tombstone()).events:
            return current.memory
        remaining = after_erasing(history, tombstone, 0)
        stubs = {seal(event).id: event for event in self.stubs if event not in remaining.observations.values()}
        remaining = replace(remaining, observations=remaining.observations | stubs)
        blobs = WithUnsaved(self._blobs, self.stubs.values())
        pinned = [name for name in (*current.memory.evidence, *stubs) if name in remaining.observations]
        edits = blobs.load([event.edits for event in remaining.edits], ModelEdits)
        return relearned(current, evidence_of(remaining, blobs, pinned), self._traces, edits)

    def _tombstone(self, in_use: Set[Ref] = frozenset()) -> EvidenceForgotten:
        """Return the event that names every observation and blob to erase.

        Blobs are shared by content, so those `in_use` by the next version or another subject must stay.
        """
        doomed = (
            self._named | {ref for ref, value in self._derived.items() if self._traces.are_in(value)}
        ) - self._kept
        doomed |= reachable(self._events, self._blobs) if self._scope.repository else set(self._stale_versions(doomed))
        observations = self._history.observations.items()
        return EvidenceForgotten(
            scope=self._scope,
            events=tuple(name for name, event in observations if self._takes(event, doomed)),
            blobs=tuple(sorted({*self._blobs.present(list(doomed)), *(doomed & self._lost.keys())} - in_use)),
        )

    def _of_the_team(self, tombstone: EvidenceForgotten) -> list[ErasureAsked]:
        """Return the request that the team erase the shareable part too, if there is one.

        Forgetting a whole repository only leaves the team, which must not lose its memory for that.
        """
        shareable = [event for event in self._events if event.shareable and not isinstance(event, SubjectMet)]
        blobs = tuple(sorted(reachable(shareable, self._blobs).intersection(tombstone.blobs)))
        commits = {e.commit for e in self._events if isinstance(e, CommitObserved) and self._forgotten.names(e)}
        is_due = (commits or blobs) and not self._scope.repository
        return (
            [ErasureAsked(commits=tuple(sorted(commits)), patches=self._scope.patches, blobs=blobs)] if is_due else []
        )

    def _replacements(self) -> tuple[list[Event], list[Blob]]:
        """Return stubs for forgotten commits, and blanked forms of stretches erased only for copying a prompt."""
        standing = [
            each
            for each in standing_stretches(self._history.observations.values()).values()
            if each in self._with_copied_prompts
        ]
        blobs = [blob_of(self._with_copied_prompts[each], [each.session]) for each in standing]
        blanked = [replace(each, observation=blob.ref) for each, blob in zip(standing, blobs, strict=True)]
        return [*blanked, *self.stubs], [*blobs, *self.stubs.values()]

    def _is_suspect(self, event: Event, is_ours: bool, came_after: bool) -> bool:
        """Return whether the event's text may be derived from what is forgotten.

        Teammates' text comes from their own evidence, of which only commits can be ours as well.
        """
        match event:
            case VersionShared():
                return is_ours or bool(self._scope.commits)
            case CommandsOffered():
                return is_ours
            case MemoryImported() | ItemCorrected(is_own=True):
                return False
            case HandOverGiven():  # it may name a file of the work tree before any commit does
                return True
            case _:
                return came_after and not isinstance(event, Source)

    def _stubs(self) -> dict[CommitStubbed, Blob]:
        """Return every stub that remains afterwards.

        Earlier ones are rebuilt, as fewer records may need their moves.
        """
        commits = [] if self._scope.repository else load_commits(self._readable, self._blobs)
        return stubs_of([each for each in commits if is_stub(each) or each.id in self._forgotten.commits], commits)

    def _names(self, event: Event) -> bool:
        if not self._unclean.isdisjoint(refs_in(event)):
            return True
        if isinstance(event, CommitStubbed):
            return event not in self.stubs
        return self._forgotten.names(event) or (
            isinstance(event, StretchObserved) and event in self._with_copied_prompts
        )

    def _blanked_copies(self) -> dict[StretchObserved, Stretch]:
        events = [each for each in self._readable if isinstance(each, StretchObserved)]
        stretches = dict(zip(events, self._blobs.load([each.observation for each in events], Stretch), strict=True))
        prompts = prompts_in(stretches.pop(each) for each in events if self._forgotten.names(each))
        return {
            e: blanked for e, each in stretches.items() if (blanked := without_copied_prompts(each, prompts)) != each
        }

    def _takes(self, event: Observation, doomed: Set[Ref]) -> bool:
        is_derived = isinstance(event, RecordAnnotated | TreeSurveyed) and not doomed.isdisjoint(refs_in(event))
        return self._scope.repository or is_derived or self._names(event)

    def _stale_versions(self, doomed: Set[Ref]) -> Iterable[Ref]:
        """Yield the shared versions that lose a part or a record. A team's version is used whole or not at all."""
        for ref in {each.version for each in self._suspects if isinstance(each, VersionShared)}:
            if version := self._candidates.get(ref):
                records = (each for chunk in self._values(version.evidence).values() for each in chunk)
                if not (doomed.isdisjoint(version.parts) and self._forgotten.records.isdisjoint(records)):
                    yield ref

    def _values(self, refs: Collection[Ref]) -> dict[Ref, Any]:
        return {ref: msgspec.json.decode(data) for ref, data in self._blobs.present(list(refs)).items()}


def may_be_asked_for(events: Iterable[Event], blobs: Blobs) -> set[Ref]:
    """Return the blobs that teammates may ask to erase: shared versions and offers, never this home's own text."""
    foreign = [each for each in events if isinstance(each, VersionShared | CommandsOffered)]
    return _refs(foreign) | {ref for each in candidates_in(foreign, blobs).values() for ref in each.workflows}


def _refs(events: Iterable[Event]) -> set[Ref]:
    return {ref for event in events for ref in refs_in(event)}
