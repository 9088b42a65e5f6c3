"""What other homes offer."""

from math import inf

from singularity.domain.log.blobs import Blobs
from singularity.domain.log.events import CommandsOffered, MemoryImported
from singularity.domain.sharing.offers import Item, Offer
from singularity.projections.history import History


def offered(history: History, blobs: Blobs, until: float = inf, *, but_by: str = "") -> list[Item]:
    """Return the items of every import and of each teammate's latest offer, newest first."""
    standing: dict[str, tuple[int, CommandsOffered | MemoryImported]] = {}
    for position, event in history.offers.items():
        source = event.by if isinstance(event, CommandsOffered) else event.content
        if position <= until and source != but_by:
            standing[source] = position, event
    newest_first = sorted(standing.values(), key=lambda each: -each[0])
    refs = [event.offer for position, event in newest_first if history.erased_blobs.get(event.offer, 0) < position]
    return [
        item for offer in blobs.load([ref for ref in refs if ref not in history.lost], Offer) for item in offer.items
    ]


def latest_offers(history: History) -> dict[str, CommandsOffered]:
    """Return each home's latest offer, by the home's id."""
    offers = (each for each in history.offers.values() if isinstance(each, CommandsOffered))
    return {each.by: each for each in sorted(offers, key=lambda each: each.generation)}
