"""Which blobs events point to, directly or through candidates."""

from collections.abc import Iterable, Sequence

import msgspec

from singularity.domain.log.blobs import Blobs
from singularity.domain.log.envelopes import Envelope, refs_in
from singularity.domain.log.events import CandidateProposed, Event, EvidenceForgotten, VersionShared
from singularity.domain.log.identity import Ref
from singularity.domain.memory.memory import Candidate


def candidates_in(events: Iterable[Event], blobs: Blobs) -> dict[Ref, Candidate]:
    """Load the candidates that these events propose or share, except erased ones."""
    refs = [ref for each in events if isinstance(each, CandidateProposed | VersionShared) for ref in refs_in(each)]
    return {ref: msgspec.json.decode(data, type=Candidate) for ref, data in blobs.present(refs).items()}


def standing(log: Sequence[Envelope]) -> list[Event]:
    """Return the events that no tombstone has erased, and whose text is therefore still needed."""
    erased: set[str] = set()
    left: set[str] = set()
    events: list[Event] = []
    for envelope in reversed(log):
        if isinstance(event := envelope.event, EvidenceForgotten):
            erased.update(event.events)
            left.update([envelope.subject] if event.scope.repository else ())
        elif envelope.id not in erased and envelope.subject not in left:
            events.append(event)
    return events


def reachable(events: Iterable[Event], blobs: Blobs) -> set[Ref]:
    """Return the blobs that the events point to, with the parts of their candidates."""
    events = list(events)
    parts = (ref for candidate in candidates_in(events, blobs).values() for ref in candidate.parts)
    return {*(ref for event in events for ref in refs_in(event)), *parts}
