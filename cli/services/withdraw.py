"""Taking back from a team's database what this home has sent of a repository."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from singularity.cli.services.forget import carry_out, plan
from singularity.cli.services.subject import Subject
from singularity.domain.forgetting.scopes import Forgotten
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.envelopes import Envelope, refs_in
from singularity.domain.log.events import CommandsOffered, ForgottenScope
from singularity.domain.sharing import team_events
from singularity.domain.sharing.offers import Offer
from singularity.projections.offers import latest_offers
from singularity.projections.references import reachable

if TYPE_CHECKING:
    from singularity.adapters.store.team import TeamLog


def note_withdrawal(subject: Subject, on_the_server: Sequence[Envelope]) -> None:
    """Log an empty offer that outranks this home's others. It tells teammates to drop those, and to relay nothing."""
    home = subject.store.home.config["id"]
    events = [*subject.history.offers.values(), *(each.event for each in on_the_server)]
    offers = [each for each in events if isinstance(each, CommandsOffered) and each.by == home]
    latest = max(offers, key=lambda each: each.generation, default=None)
    if not team_events.is_withdrawal(latest):
        offer, generation = team_events.WITHDRAWAL, latest.generation + 1 if latest else 1
        subject.append([CommandsOffered(by=home, generation=generation, offer=offer.ref)], [offer])


def to_take_back(subject: Subject, on_the_server: Sequence[Envelope]) -> list[Envelope]:
    """Return the subject's events on the server that this home sent and must take back.

    That is all of them once it has stopped sharing, and until then what it has forgotten or another project has taken.
    """
    store, home = subject.store, subject.store.home.config["id"]
    sent = [each for each in on_the_server if team_events.goes_with(home, each)]
    if not sent or store.catalogue().state_of(subject.id) == "withdrawn":
        return sent
    forgotten = Forgotten(subject.forgotten)
    erased = subject.history.erased_blobs.keys() & {ref for each in sent for ref in refs_in(each.event)}
    erased -= store.blobs.present(list(erased)).keys()
    return [each for each in sent if forgotten.names(each.event) or not erased.isdisjoint(refs_in(each.event))]


def take_back(team: "TeamLog", subject: Subject, events: Sequence[Envelope], everything: Sequence[Envelope]) -> None:
    """Delete these events on the server, and the subject's text that none of the rest of `everything` there needs.

    That includes text which an interrupted sync has left without its event.
    """
    store, ids = subject.store, {each.id for each in events}
    logged = (each.envelope for each in store.log.read())
    sendable = (each.event for each in logged if each.subject == subject.id and each.event.shareable)
    known = reachable(sendable, store.blobs) | subject.history.erased_blobs.keys()
    texts = team_events.texts_of((each.event for each in events), team.present) | (known & team.refs())
    needed = team_events.texts_of((each.event for each in everything if each.id not in ids), team.present)
    team.delete(ids, texts - needed)


def drop_withdrawn_notes(subject: Subject) -> None:
    """Erase the notes of each teammate who has stopped sharing, unless someone else offers the same."""
    history = subject.history
    gone = {home for home, offer in latest_offers(history).items() if team_events.is_withdrawal(offer)}
    gone.discard(subject.store.home.config["id"])
    withdrawn, offered = set(), {blob_of(Offer()).ref, team_events.WITHDRAWAL.ref}
    for position, event in history.offers.items():
        if not (isinstance(event, CommandsOffered) and event.by in gone):
            offered.add(event.offer)
        elif history.erased_blobs.get(event.offer, 0) < position:
            withdrawn.add(event.offer)
    if withdrawn - offered and (erasing := plan(subject, ForgottenScope(), withdrawn - offered)).is_due:
        carry_out(erasing, tell_the_team=False)
