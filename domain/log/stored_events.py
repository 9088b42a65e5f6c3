"""An event as bytes: JSON whose last key is a checksum of all that precedes it.

Events that were stored without a checksum are checked against their ids, which are digests of their main fields.
"""

import zlib
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from singularity.domain.base.errors import SingularityError
from singularity.domain.log.envelopes import TAGS, Envelope, id_of, type_of
from singularity.domain.log.events import LineRemembered

Upcast = Callable[[dict[str, Any]], dict[str, Any]]
UPCASTS: Mapping[str, Upcast] = {}  # from an outdated tag to the function that gives the next version

_ENDING = b',"crc":"%08x"}'
_ENDING_LENGTH = len(_ENDING % 0)
_ENDING_WITHOUT_CHECKSUM = b"}}"
_DECODER = msgspec.json.Decoder(Envelope)


class DamagedEventError(msgspec.DecodeError):
    """The bytes are not those that were written. `envelope` is what they say now, if they can be read at all."""

    def __init__(self, envelope: Envelope | None = None) -> None:
        super().__init__("an event is not as it was written")
        self.envelope = envelope


def encode(envelope: Envelope) -> bytes:
    """Return the stored form. A program that knows no checksum reads it too, so a team can upgrade one by one."""
    body = msgspec.json.encode(envelope)[:-1]
    return body + _ENDING % zlib.crc32(body)


def decode(tag: str, data: bytes, upcasts: Mapping[str, Upcast] = UPCASTS) -> Envelope:
    """Return the event that was stored under `tag`, in its current version, or raise `DamagedEventError`."""
    is_known = tag in TAGS or tag in upcasts
    try:
        envelope = _upcast(tag, data, upcasts) if tag in upcasts else _DECODER.decode(data)
    except (ValueError, KeyError, TypeError):
        raise (DamagedEventError() if is_known else _too_new(tag)) from None
    if tag not in upcasts and tag.rpartition(".")[0] != type_of(envelope.event):
        raise DamagedEventError(envelope)
    if not is_known:
        raise _too_new(tag)
    if data.endswith(_ENDING_WITHOUT_CHECKSUM):
        is_whole = tag in upcasts or _fits_its_id(envelope)
    else:
        is_whole = data.endswith(_ENDING % zlib.crc32(data[:-_ENDING_LENGTH]))
    if not is_whole:
        raise DamagedEventError(envelope)
    return envelope


def _upcast(tag: str, data: bytes, upcasts: Mapping[str, Upcast]) -> Envelope:
    stored = msgspec.json.decode(data)
    while tag in upcasts:
        stored["event"] = upcasts[tag](stored["event"])
        tag = stored["event"]["type"]
    return msgspec.convert(stored, Envelope)


def _fits_its_id(envelope: Envelope) -> bool:
    """Return whether the envelope's id is the one that its contents give.

    The id of a repeatable event is a digest of all its fields, so it cannot be checked once its type gains a field.
    """
    event = envelope.event
    if event.once is None and not isinstance(event, LineRemembered):
        return True
    return envelope.id == id_of(event, envelope.home, envelope.tenant, envelope.subject, envelope.at)


def _too_new(tag: str) -> SingularityError:
    return SingularityError(
        f"This memory was written by a newer Singularity (it holds '{tag}' events). Upgrade; nothing was changed."
    )
