"""An event with its identity and its place in a log, and the names of the types of event."""

from typing import get_args

from msgspec import Struct

from singularity.domain.base.errors import UsageError
from singularity.domain.log.events import Event
from singularity.domain.log.identity import Ref, digest
from singularity.domain.text.words import squash


class Envelope(Struct, frozen=True, kw_only=True):
    """An event with its global identity. Two logs are joined by the union of their envelopes, by id."""

    id: str
    home: str
    tenant: str
    subject: str
    at: float
    event: Event


class Logged(Struct, frozen=True):
    position: int  # local to one log, rising, and with gaps on some databases
    envelope: Envelope


def tag_of(event: Event | type[Event]) -> str:
    return str(event.__struct_config__.tag)


def type_of(event: Event | type[Event]) -> str:
    """Return the event's tag without its version."""
    return tag_of(event).rpartition(".")[0]


def refs_in(event: Event) -> list[Ref]:
    return [ref for field in event.text if (ref := getattr(event, field))]


TAGS = frozenset(map(tag_of, get_args(Event)))
TYPES = sorted(map(type_of, get_args(Event)))


def type_named(text: str) -> str:
    """Return the event type that the text names in any spelling: `CommitObserved` is "commit-observed"."""
    if not (found := [each for each in TYPES if squash(each) == squash(text)]):
        raise UsageError(f"'{text}' is no type of event. These are: {', '.join(TYPES)}.")
    return found[0]


def seal(event: Event, *, home: str, tenant: str, subject: str, at: float, salt: str = "") -> Envelope:
    """Wrap the event in an envelope with its id. A `salt` lets an event that happens only once be logged again."""
    name = id_of(event, home, tenant, subject, at)
    name = digest(name, salt) if salt else name
    return Envelope(id=name, home=home, tenant=tenant, subject=subject, at=at, event=event)


def id_of(event: Event, home: str, tenant: str, subject: str, at: float) -> str:
    """Return the event's id. An event that happens only once has the same id whenever and wherever it is seen."""
    key = [home, at, event] if event.once is None else [getattr(event, field) for field in event.once]
    return digest(tenant, subject, type_of(event), *key)
