"""Projections kept on disk, so that a fold goes on from where it stopped. Losing one costs only time."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from singularity.adapters.cache.sealed import read_sealed, write_sealed
from singularity.adapters.store.log import EventLog
from singularity.domain.log.envelopes import TAGS, Logged
from singularity.domain.log.identity import digest

State = TypeVar("State")
FOLDS = 6  # raised whenever a fold or its state changes
# With the tags, since a newer program's checkpoint would carry this one past events that it must refuse.
CODE_VERSION = digest(FOLDS, *sorted(TAGS))


class _Checkpoint(Struct, Generic[State], frozen=True):
    code_version: str
    position: int
    event: str  # the id of the one at that position
    state: State


class Checkpointed(Generic[State]):
    def __init__(
        self, path: str, log: EventLog, empty: State, fold: Callable[[State, Iterable[Logged]], State], *, afresh: bool
    ) -> None:
        """Resume from the checkpoint at `path`. With `afresh`, ignore it and fold the whole log."""
        self._path, self._log, self._fold = path, log, fold
        self._latest = (None if afresh else self._load(type(empty))) or _Checkpoint(CODE_VERSION, 0, "", empty)
        self._saved = self._latest.position

    @property
    def position(self) -> int:
        """Return the position of the last event that has been folded in."""
        return self._latest.position

    def now(self) -> State:
        """Fold in any new events, and return the state."""
        if news := list(self._log.read(self._latest.position)):
            state = self._fold(self._latest.state, news)
            self._latest = _Checkpoint(CODE_VERSION, news[-1].position, news[-1].envelope.id, state)
        return self._latest.state

    def save(self) -> None:
        if self._latest.position != self._saved:
            write_sealed(self._path, self._latest)
            self._saved = self._latest.position

    def _load(self, kind: type[State]) -> _Checkpoint[State] | None:
        found = read_sealed(self._path, _Checkpoint[kind])  # type: ignore[valid-type]
        is_usable = found and found.code_version == CODE_VERSION and self._log.id_at(found.position) == found.event
        return found if is_usable else None
