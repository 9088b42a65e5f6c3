"""One subject's history: what was observed, proposed, judged, named and retired. It holds references, never text."""

from collections.abc import Iterable
from copy import copy
from math import inf
from typing import assert_never

from msgspec import Struct
from msgspec.structs import astuple, replace

from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import (
    AliasAdded,
    AttemptObserved,
    CandidateJudged,
    CandidateProposed,
    CloneMet,
    CommandsAnswered,
    CommandsOffered,
    CommitObserved,
    CommitsLinked,
    CommitsLocated,
    CommitStubbed,
    EditsVerified,
    ErasureAsked,
    EvidenceForgotten,
    HandOverGiven,
    ItemCorrected,
    ItemRetired,
    LearningResumed,
    LineRemembered,
    MemoryImported,
    ModelAsked,
    Origin,
    ProjectParted,
    RecordAnnotated,
    RetirementChanged,
    SharingChosen,
    StretchCommitted,
    StretchObserved,
    SubjectMet,
    TeamJoined,
    TreeSurveyed,
    VersionAgreed,
    VersionShared,
    VersionTagged,
)
from singularity.domain.log.identity import Ref
from singularity.domain.memory.revisions import FORGOTTEN, RESTORED, Verdict, current_among

MOST_HAND_OVERS = 2000

Observation = (
    CommitObserved
    | CommitStubbed
    | CommitsLinked
    | CommitsLocated
    | TreeSurveyed
    | StretchObserved
    | StretchCommitted
    | AttemptObserved
    | RecordAnnotated
)


class PastRetirement(Struct, frozen=True):
    item: str
    since: int  # positions in the log
    until: int


class History(Struct):
    """The state of one subject, folded from its events.

    Only `fold_history` changes one, and only its own copy. Every number in a dict is a position in the log.
    """

    observations: dict[str, Observation] = {}  # by event id, in the order of the log
    origins: dict[Ref, Origin] = {}
    verdicts: tuple[Verdict, ...] = ()
    tags: dict[Ref, VersionTagged] = {}  # by the name's blob
    remembered: dict[Ref, int] = {}
    retired: dict[str, int] = {}
    past_retirements: tuple[PastRetirement, ...] = ()  # that were undone
    corrections: tuple[tuple[int, ItemCorrected], ...] = ()
    hand_overs: tuple[HandOverGiven, ...] = ()  # the latest, oldest first
    edits: tuple[EditsVerified, ...] = ()
    observed_until: int = 0
    erased: dict[str, int] = {}  # the ids of observations that were forgotten
    erased_blobs: dict[Ref, int] = {}
    lost: frozenset[Ref] = frozenset()  # damaged blobs; no event names them, see `losses.without_lost`
    erasures_asked: tuple[ErasureAsked, ...] = ()  # since the last tombstone, so not yet carried out here
    shared: tuple[VersionShared, ...] = ()
    agreed: VersionAgreed | None = None
    offers: dict[int, CommandsOffered | MemoryImported] = {}
    confirmed: dict[str, int] = {}
    declined: dict[str, int] = {}

    @property
    def current(self) -> Verdict | None:
        return current_among(self.verdicts)

    @property
    def current_candidate(self) -> Ref | None:
        return self.current.judged.candidate if self.current else None

    @property
    def generation(self) -> int:
        return self.current.judged.generation if self.current else 0

    @property
    def is_restored(self) -> bool:
        """Return whether the user restored a version and nothing was observed since. Learning must not undo that."""
        chosen = current_among([each for each in self.verdicts if each.judged.policy != FORGOTTEN])
        return bool(chosen and chosen.judged.policy == RESTORED and chosen.position > self.observed_until)

    @property
    def taken_in(self) -> list[str]:
        """Return a cache key that changes whenever the confirmed part of others' offers may have changed."""
        return [*self.confirmed, *(each.offer for each in self.offers.values())] if self.confirmed else []

    @property
    def chosen(self) -> list[str]:
        """Return a cache key that changes whenever the user retires or corrects something."""
        return [*self.retired, *(f"{item} {each.correction}" for item, (_, each) in self.corrections_at().items())]

    def corrections_at(self, until: float = inf) -> dict[str, tuple[int, ItemCorrected]]:
        """Return the corrections in force at a log position, by item, each with its own position."""
        latest = {each.item: (at, each) for at, each in self.corrections if at <= until}
        return {item: (at, each) for item, (at, each) in latest.items() if each.correction}

    def retired_at(self, until: float) -> dict[str, int]:
        undone = {each.item: each.since for each in self.past_retirements if each.since <= until < each.until}
        return undone | {item: position for item, position in self.retired.items() if position <= until}

    def number_of(self, candidate: Ref | None) -> int | None:
        """Return the candidate's version number, or None.

        Numbers are local: they count this log's accepted candidates.
        """
        versions = [each.judged.candidate for each in self.verdicts if each.judged.accepted]
        return versions.index(candidate) + 1 if candidate in versions else None


def fold_history(history: History, log: Iterable[Logged], subject: str) -> History:
    history = History(*map(copy, astuple(history)))
    for logged in (each for each in log if each.envelope.subject == subject):
        position = logged.position
        match event := logged.envelope.event:
            case (
                CommitObserved()
                | CommitStubbed()
                | CommitsLinked()
                | StretchObserved()
                | StretchCommitted()
                | AttemptObserved()
                | RecordAnnotated()
            ):
                history.observations[logged.envelope.id] = event
                history.observed_until = position
            case CommitsLocated() | TreeSurveyed():  # no new work, so it does not end a `restore`
                history.observations[logged.envelope.id] = event
            case CandidateProposed():
                history.origins[event.candidate] = event.origin
            case CandidateJudged():
                origin = history.origins.get(event.candidate, "learn")
                history.verdicts += (Verdict(position, logged.envelope.at, origin, event),)
            case VersionTagged():
                rivals = history.tags.get(event.name, event), event
                history.tags[event.name] = max(rivals, key=lambda each: (each.generation, each.candidate))
            case LineRemembered():
                history.remembered.setdefault(event.line, position)
            case ItemRetired():
                history.retired[event.item] = position
            case RetirementChanged():
                if event.is_retired:
                    history.retired[event.item] = position
                elif event.item in history.retired:
                    history.past_retirements += (PastRetirement(event.item, history.retired.pop(event.item), position),)
            case ItemCorrected():
                history.corrections += ((position, event),)
            case HandOverGiven():
                history.hand_overs = (*history.hand_overs, event)[-MOST_HAND_OVERS:]
            case EditsVerified():
                history.edits += (event,)
            case EvidenceForgotten():
                history = after_erasing(history, event, position)
            case ErasureAsked():
                history.erasures_asked += (event,)
            case VersionShared():
                history.shared += (event,)
            case VersionAgreed():
                history.agreed = event
            case CommandsOffered() | MemoryImported():
                history.offers[position] = event
            case CommandsAnswered():
                history.confirmed = dict.fromkeys(event.confirmed, position) | history.confirmed
                history.declined |= dict.fromkeys(event.declined, position)
            case SubjectMet() | AliasAdded() | ModelAsked() | LearningResumed():
                pass
            case CloneMet() | ProjectParted() | SharingChosen() | TeamJoined():
                pass  # the catalogue has them
            case _:
                assert_never(event)
    return history


def after_erasing(history: History, tombstone: EvidenceForgotten, position: int) -> History:
    """Return the history without its references to erased text. Candidates and offers stay, to show the gap."""
    erased, gone = history.erased | dict.fromkeys(tombstone.events, position), set(tombstone.blobs)
    whole = tombstone.scope.repository  # then also drop references to blobs that stay for another subject
    verdicts = (
        each._replace(judged=replace(each.judged, objections=None)) if whole or each.judged.objections in gone else each
        for each in history.verdicts
    )
    lasting = History(retired=history.retired, past_retirements=history.past_retirements, origins=history.origins)
    withdrawn = max((each.generation for each in history.shared if each.version in gone), default=0)
    return replace(
        lasting if whole else history,
        observations={name: event for name, event in history.observations.items() if name not in erased},
        verdicts=tuple(verdicts),
        remembered={line: at for line, at in history.remembered.items() if not (whole or line in gone)},
        corrections=tuple((at, each) for at, each in history.corrections if not (whole or each.correction in gone)),
        hand_overs=tuple(each for each in history.hand_overs if not (whole or each.hand_over in gone)),
        edits=tuple(each for each in history.edits if not (whole or each.edits in gone)),
        erased=erased,
        erased_blobs=history.erased_blobs | dict.fromkeys(tombstone.blobs, position),
        erasures_asked=(),
        # An older shared version does not take the place of a withdrawn one.
        shared=tuple(each for each in history.shared if not whole and each.generation > withdrawn),
    )
