"""One subject's history: what was observed, proposed, judged, named and retired. It holds references, never text."""

from collections.abc import Iterable
from typing import assert_never

from msgspec import Struct

from singularity.domain.events import (
    AliasAdded,
    AttemptObserved,
    CandidateJudged,
    CandidateProposed,
    CommitObserved,
    CommitsLinked,
    EditsVerified,
    HandOverGiven,
    ItemRetired,
    LineRemembered,
    Logged,
    ModelAsked,
    Origin,
    RecordAnnotated,
    StretchCommitted,
    StretchObserved,
    SubjectMet,
    VersionTagged,
)
from singularity.domain.identity import Ref
from singularity.domain.memory.points import Verdict, current_among

MOST_HAND_OVERS = 2000

Observation = CommitObserved | CommitsLinked | StretchObserved | StretchCommitted | AttemptObserved | RecordAnnotated


class History(Struct, frozen=True, kw_only=True):
    observations: dict[str, Observation] = {}  # by event id, in the order of the log
    origins: dict[Ref, Origin] = {}
    verdicts: tuple[Verdict, ...] = ()
    tags: dict[Ref, VersionTagged] = {}  # by the name's blob
    remembered: dict[Ref, int] = {}  # this and the next, with their positions
    retired: dict[str, int] = {}
    hand_overs: tuple[HandOverGiven, ...] = ()  # the latest, oldest first
    edits: tuple[EditsVerified, ...] = ()

    @property
    def current(self) -> Verdict | None:
        return current_among(self.verdicts)

    @property
    def current_candidate(self) -> Ref | None:
        return self.current.judged.candidate if self.current else None

    def number_of(self, candidate: Ref | None) -> int | None:
        """Version numbers are local: they count the accepted candidates in this log."""
        versions = [each.judged.candidate for each in self.verdicts if each.judged.accepted]
        return versions.index(candidate) + 1 if candidate in versions else None


def fold_history(history: History, log: Iterable[Logged], subject: str) -> History:
    observations, origins, tags = dict(history.observations), dict(history.origins), dict(history.tags)
    verdicts, remembered, retired = list(history.verdicts), dict(history.remembered), dict(history.retired)
    hand_overs, edits = list(history.hand_overs), list(history.edits)
    for logged in (each for each in log if each.envelope.subject == subject):
        envelope = logged.envelope
        match event := envelope.event:
            case (
                CommitObserved()
                | CommitsLinked()
                | StretchObserved()
                | StretchCommitted()
                | AttemptObserved()
                | RecordAnnotated()
            ):
                observations[envelope.id] = event
            case CandidateProposed():
                origins[event.candidate] = event.origin
            case CandidateJudged():
                verdicts.append(Verdict(logged.position, envelope.at, origins.get(event.candidate, "learn"), event))
            case VersionTagged():
                tags[event.name] = max(tags.get(event.name, event), event, key=lambda e: (e.generation, e.candidate))
            case LineRemembered():
                remembered.setdefault(event.line, logged.position)
            case ItemRetired():
                retired[event.item] = logged.position
            case HandOverGiven():
                hand_overs.append(event)
            case EditsVerified():
                edits.append(event)
            case SubjectMet() | AliasAdded() | ModelAsked():
                pass
            case _:
                assert_never(event)
    return History(
        observations=observations,
        origins=origins,
        verdicts=tuple(verdicts),
        tags=tags,
        remembered=remembered,
        retired=retired,
        hand_overs=tuple(hand_overs[-MOST_HAND_OVERS:]),
        edits=tuple(edits),
    )
