"""What goes to a team's log, and what is taken from it: which events, with what text."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress

import msgspec

from singularity.domain.commits.branches import Standing, is_gone
from singularity.domain.commits.commit import Commit
from singularity.domain.log.blobs import Blob, blob_of
from singularity.domain.log.envelopes import Envelope, id_of, refs_in, seal
from singularity.domain.log.events import (
    AliasAdded,
    CommandsOffered,
    CommitObserved,
    ErasureAsked,
    Event,
    ItemRetired,
    MemoryImported,
    SubjectMet,
    VersionShared,
)
from singularity.domain.log.identity import Ref
from singularity.domain.memory.habits import Habits
from singularity.domain.memory.memory import Candidate
from singularity.domain.memory.ranking import Ranking
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sharing import validation
from singularity.domain.sharing.offers import Offer

# The offer of a home that has stopped sharing. Any version reads it as an empty one, and passes it on unchanged.
WITHDRAWAL = blob_of({"withdrawn": True})
NO_OFFER = blob_of(Offer())

Texts = Mapping[Ref, bytes]
Fetch = Callable[[Sequence[Ref]], Texts]


def is_admissible(envelope: Envelope, tenant: str) -> bool:
    is_sound = validation.is_id(envelope.subject) and not validation.problem_with_event(envelope.event)
    return envelope.event.shareable and envelope.tenant == tenant and is_sound


def is_for_the_team(envelope: Envelope, offers: Mapping[str, CommandsOffered], workflows: Container[str]) -> bool:
    """Return whether an event of a shared subject is sent. `offers` are the latest, by home.

    Retiring a note only declines it for oneself, so only the retirements of `workflows` are sent.
    """
    event, offer = envelope.event, offers.get(envelope.home)
    if isinstance(event, CommandsOffered):
        return event == offers.get(event.by)
    if is_withdrawal(offer):
        return isinstance(event, ErasureAsked)
    return event.item in workflows if isinstance(event, ItemRetired) else event.shareable


def still_standing(
    envelopes: Iterable[Envelope], erased: Container[str], aliases: Container[str], standings: Mapping[str, Standing]
) -> Iterator[Envelope]:
    """Yield the events that may still be sent: not erased, not another project's alias, and not of a dropped commit."""
    for envelope in envelopes:
        is_anothers = isinstance(envelope.event, AliasAdded) and envelope.event.alias not in aliases
        if not (envelope.id in erased or is_anothers or is_gone(envelope.event, standings)):
            yield envelope


def readdressed(envelope: Envelope, subject: str) -> Envelope:
    """Return the event under the team's id for its subject. One that was logged anew stays distinct from the first."""
    if envelope.subject == subject:
        return envelope
    event, home, tenant, at = envelope.event, envelope.home, envelope.tenant, envelope.at
    salt = "" if envelope.id == id_of(event, home, tenant, envelope.subject, at) else envelope.id
    return seal(event, home=home, tenant=tenant, subject=subject, at=at, salt=salt)


def is_withdrawal(event: Event | None) -> bool:
    return isinstance(event, CommandsOffered) and event.offer == WITHDRAWAL.ref


def next_offer(home: str, offer: Ref, earlier: Iterable[Event]) -> list[Event]:
    """Return the event by which this offer outranks the home's earlier ones, or none if it is the latest already."""
    own = (event for event in earlier if isinstance(event, CommandsOffered) and event.by == home)
    latest = max(own, key=lambda event: event.generation, default=None)
    if offer == (latest.offer if latest else NO_OFFER.ref):
        return []
    return [CommandsOffered(by=home, generation=latest.generation + 1 if latest else 1, offer=offer)]


def is_copied(home: str, received: Iterable[Event], logged: Iterable[Event]) -> bool:
    """Return whether a copy of this home uses its id. The two would replace each other's offers for ever."""
    offers = {event for event in received if isinstance(event, CommandsOffered) and event.by == home}
    return bool(offers and offers.difference(logged))


def withdrawn_offers(
    offers: Mapping[int, CommandsOffered | MemoryImported], gone: Container[str], erased: Mapping[Ref, int]
) -> set[Ref]:
    """Return the offers of the homes that are `gone`, unless they are erased already or someone else offers the same.

    `offers` are by their position in the log, and `erased` gives the position at which a blob was last erased.
    """
    withdrawn, offered = set(), {NO_OFFER.ref, WITHDRAWAL.ref}
    for position, event in offers.items():
        if not (isinstance(event, CommandsOffered) and event.by in gone):
            offered.add(event.offer)
        elif erased.get(event.offer, 0) < position:
            withdrawn.add(event.offer)
    return withdrawn - offered


def texts_to_delete(
    going: Sequence[Envelope], on_the_server: Iterable[Envelope], ours: Set[Ref], fetch: Fetch
) -> set[Ref]:
    """Return the texts of the `going` events and those that are `ours`, except what other events on the server need."""
    ids = {envelope.id for envelope in going}
    needed = texts_of((envelope.event for envelope in on_the_server if envelope.id not in ids), fetch)
    return texts_of((envelope.event for envelope in going), fetch).union(ours) - needed


def takes_back(event: Event) -> bool:
    """Return whether the event removes something, and so is sent also for a subject that is no longer shared."""
    return isinstance(event, ErasureAsked) or is_withdrawal(event)


def goes_with(home: str, envelope: Envelope) -> bool:
    """Return whether an event is deleted when this home withdraws. Aliases stay: teammates find the subject by them."""
    return envelope.home == home and not (takes_back(envelope.event) or isinstance(envelope.event, AliasAdded))


def texts_of(events: Iterable[Event], fetch: Fetch) -> set[Ref]:
    """Return the blobs that a team's events point to, with the parts of those versions that can be read."""
    events = list(events)
    refs = {ref for event in events for ref in refs_in(event)}
    for data in fetch([event.version for event in events if isinstance(event, VersionShared)]).values():
        with suppress(msgspec.MsgspecError):
            refs.update(msgspec.json.decode(data, type=Candidate).parts)
    return refs


def news_among(envelopes: Sequence[Envelope], fetch: Fetch) -> tuple[list[tuple[Envelope, list[Blob]]], int]:
    """Return the events worth storing, in order and with their blobs, and the number that were invalid.

    Of a subject's versions, and of one home's offers, only the last that is whole matters.
    """
    taken: dict[int, list[Blob]] = {}
    settled, unsound = set(), 0
    for at, envelope in sorted(enumerate(envelopes), key=lambda each: _rank(each[1].event), reverse=True):
        if (line := _line_of(envelope) or at) not in settled:
            try:
                if (blobs := _blobs_for(envelope.event, fetch)) is not None:
                    taken[at] = blobs
                    settled.add(line)
            except ValueError:
                unsound += 1
    return [(envelopes[at], taken[at]) for at in sorted(taken)], unsound


def _line_of(envelope: Envelope) -> tuple[str, ...]:
    match envelope.event:
        case VersionShared():
            return (envelope.subject,)
        case CommandsOffered(by=home):
            return envelope.subject, home
        case _:
            return ()


def _rank(event: Event) -> tuple[int, list[Ref]]:
    return (event.generation if isinstance(event, VersionShared | CommandsOffered) else 0), refs_in(event)


def _blobs_for(event: Event, fetch: Fetch) -> list[Blob] | None:
    """Return the event's blobs, or None if any has been erased. Raise `ValueError` if any is invalid."""
    texts = dict(fetch(refs := refs_in(event)))
    try:
        if isinstance(event, VersionShared) and texts:
            refs += msgspec.json.decode(texts[event.version], type=Candidate).parts
            texts |= fetch(refs)
        if not texts.keys() >= set(refs):
            return None
        problem = _problem_with(event, texts)
    except msgspec.MsgspecError as error:
        problem = str(error)
    if problem:
        raise ValueError(problem)
    sources = (event.commit[:ID_LENGTH],) if isinstance(event, CommitObserved) else ()
    return [Blob(ref, texts[ref], sources) for ref in dict.fromkeys(refs)]


def _problem_with(event: Event, texts: Texts) -> str:
    decode = msgspec.json.decode
    match event:
        case SubjectMet():
            decode(texts[event.name], type=str)
        case CommandsOffered():
            decode(texts[event.offer], type=Offer)
        case CommitObserved():
            commit = decode(texts[event.observation], type=Commit)
            return validation.problem_with_commit(commit) if commit.id == event.commit else "it is another commit's"
        case VersionShared():
            version = decode(texts[event.version], type=Candidate)
            for chunk in version.evidence:
                decode(texts[chunk], type=list[str])
            problems = [
                "it holds commands" if version.routes or decode(texts[version.habits], type=Habits) != Habits() else "",
                validation.problem_with_ranking(decode(texts[version.ranking], type=Ranking)),
                *(validation.problem_with_workflow(decode(texts[ref], type=Workflow)) for ref in version.workflows),
            ]
            return max(problems)
    return ""
