"""Which blobs events point to, through candidates too."""

from collections.abc import Iterable

import msgspec

from singularity.domain.blobs import Blobs
from singularity.domain.events import CandidateProposed, Event, VersionShared, refs_in
from singularity.domain.identity import Ref
from singularity.domain.memory.memory import Candidate


def candidates_in(events: Iterable[Event], blobs: Blobs) -> dict[Ref, Candidate]:
    """A home's own, and a team's. Those that are erased are left out."""
    refs = [ref for each in events if isinstance(each, CandidateProposed | VersionShared) for ref in refs_in(each)]
    return {ref: msgspec.json.decode(data, type=Candidate) for ref, data in blobs.present(refs).items()}


def reachable(events: Iterable[Event], blobs: Blobs) -> set[Ref]:
    events = list(events)
    parts = (ref for candidate in candidates_in(events, blobs).values() for ref in candidate.parts)
    return {*(ref for event in events for ref in refs_in(event)), *parts}
