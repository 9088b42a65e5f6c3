"""Short descriptions of events, for `log`."""

from msgspec.structs import asdict

from singularity.domain.log.events import Event
from singularity.domain.log.identity import DIGEST_LENGTH, short

MOST_FIELDS = 4


def event_details(event: Event) -> str:
    fields = [(name, value) for name, value in asdict(event).items() if isinstance(value, str | int) and value != ""]
    return " ".join(f"{name}={_shortened(str(value))}" for name, value in fields[:MOST_FIELDS])


def _shortened(value: str) -> str:
    return short(value) if len(value) >= DIGEST_LENGTH else value
