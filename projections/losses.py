"""What damaged blobs have taken from a history."""

from collections.abc import Iterable, Mapping, Set

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.log.blobs import Blobs
from singularity.domain.log.envelopes import Envelope, Logged, refs_in
from singularity.domain.log.events import CommitObserved, Event, StretchObserved, TreeSurveyed
from singularity.domain.log.identity import Ref
from singularity.projections.history import History
from singularity.projections.references import reachable


class Loss(Struct, frozen=True):
    blob: Ref
    position: int
    event: Event  # the latest that points to it
    remains: str  # what can still be read of it


def losses_in(log: Iterable[Logged], blobs: Blobs, refs: Set[Ref], remains: Mapping[Ref, str]) -> list[Loss]:
    """Return a loss for each of the `refs` that an event points to, unless its evidence was observed anew."""
    losses: dict[object, Loss] = {}
    for logged in log:
        event = logged.envelope.event
        evidence = _observed_in(logged.envelope)
        losses.pop(evidence, None)
        for ref in sorted(reachable([event], blobs) & refs):
            losses[evidence or ref] = Loss(ref, logged.position, event, remains.get(ref, ""))
    return list(losses.values())


def _observed_in(envelope: Envelope) -> tuple[object, ...]:
    """Return what an observation shares with those that supersede it. Other events give an empty tuple."""
    match envelope.event:
        case CommitObserved(commit=commit):
            return envelope.subject, commit
        case StretchObserved(session=session, index=index):
            return envelope.subject, session, index
        case TreeSurveyed():
            return (envelope.subject,)
        case _:
            return ()


def without_lost(history: History, lost: Set[Ref]) -> History:
    """Leave out the events whose text is `lost`. No event records this, so each counts again once its text is back."""
    verdicts = (
        verdict._replace(judged=replace(verdict.judged, objections=None))
        if verdict.judged.objections in lost
        else verdict
        for verdict in history.verdicts
    )
    return replace(
        history,
        observations={name: event for name, event in history.observations.items() if lost.isdisjoint(refs_in(event))},
        verdicts=tuple(verdicts),
        tags={name: event for name, event in history.tags.items() if name not in lost},
        corrections=tuple((at, each) for at, each in history.corrections if each.correction not in lost),
        remembered={line: position for line, position in history.remembered.items() if line not in lost},
        hand_overs=tuple(event for event in history.hand_overs if event.hand_over not in lost),
        edits=tuple(event for event in history.edits if event.edits not in lost),
        lost=frozenset(lost),
    )
