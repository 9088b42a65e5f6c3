"""The event log, on eventsourcing's recorder layer. Each event is version 0 of a stream named by its id."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from uuid import UUID

from eventsourcing.persistence import ApplicationRecorder, IntegrityError, Notification, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore

from singularity.adapters.databases import LOCK_SECONDS, explained, opened
from singularity.domain.errors import SingularityError
from singularity.domain.events import Envelope, Logged, tag_of
from singularity.domain.stored_events import DamagedEventError, decode, encode

PAGE = 5000
COPY_TO_DAMAGED = "INSERT INTO damaged_events SELECT rowid, topic, state FROM stored_events WHERE rowid = ?"


class RecordedLog(ABC):
    """What a home's log and a team's have in common. Positions rise in the order of commits, and may have gaps."""

    _recorder: ApplicationRecorder

    def append(self, envelopes: Sequence[Envelope]) -> int:
        """Add those that are not there yet, in one transaction if none is, and say how many."""
        stored = [StoredEvent(UUID(each.id), 0, tag_of(each.event), encode(each)) for each in envelopes]
        with self._explained():
            return len(stored) if self._inserted(stored) else sum(self._inserted([each]) for each in stored)

    def rows(self, after: int = 0, tags: Sequence[str] = ()) -> Iterator[Notification]:
        """Undecoded; with `tags`, only those."""
        with self._explained():
            while page := self._recorder.select_notifications(after + 1, PAGE, topics=tags):
                yield from page
                after = page[-1].id

    def has(self, event: str) -> bool:
        with self._explained():
            return bool(self._recorder.select_events(UUID(event)))

    def id_at(self, position: int) -> str:
        """The id of the event at a position, or "": a checkpoint is good only for the log that it was made from."""
        with self._explained():
            found = self._recorder.select_notifications(position, 1, stop=position)
        return UUID(str(found[0].originator_id)).hex if found else ""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _explained(self) -> AbstractContextManager[None]:
        """Turns the database's failures into ours."""

    def _inserted(self, stored: Sequence[StoredEvent]) -> bool:
        try:
            self._recorder.insert_events(stored)
        except IntegrityError:
            return False
        return True


class EventLog(RecordedLog):
    """A home's, in SQLite."""

    def __init__(self, path: str, *, despite_damage: bool = False) -> None:
        """With `despite_damage`, a damaged event is noted in `damaged` and read as far as it can be, not refused."""
        self._path, self._despite_damage = path, despite_damage
        self.damaged: dict[int, str] = {}  # their tags, by position
        opened(path, self._connect)

    def read(self, after: int = 0) -> Iterator[Logged]:
        for row in self.rows(after):
            try:
                yield Logged(row.id, _envelope_in(row))
            except DamagedEventError as damage:
                if not self._despite_damage:
                    raise SingularityError(
                        f"Event {row.id} in {self._path} is damaged, so nothing was changed.\n"
                        "Restore a backup, or go on without it: `singularity rebuild --skip-damaged`."
                    ) from None
                self.damaged[row.id] = row.topic
                if damage.envelope:
                    yield Logged(row.id, damage.envelope)

    def set_aside(self, positions: Sequence[int]) -> None:
        """Move these rows to a table of their own, where no fold reads them."""
        rows = [(position,) for position in positions]
        with self._explained(), closing(sqlite3.connect(self._path, timeout=LOCK_SECONDS)) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS damaged_events (position INTEGER, topic TEXT, state BLOB)")
            database.executemany(COPY_TO_DAMAGED, rows)
            database.executemany("DELETE FROM stored_events WHERE rowid = ?", rows)

    def close(self) -> None:
        self._store.close()

    def _connect(self) -> None:
        """Each try needs a new datastore: one that has failed to connect never gives up its writer's lock."""
        self._store = SQLiteDatastore(Path(self._path).as_uri(), lock_timeout=LOCK_SECONDS)
        self._recorder = recorder = SQLiteApplicationRecorder(self._store)
        try:
            recorder.create_table()
        except BaseException:
            self.close()
            raise

    def _explained(self) -> AbstractContextManager[None]:
        return explained(self._path)


def _envelope_in(row: Notification) -> Envelope:
    state: bytes | str = row.state  # one bit of a row's header tells a blob from a text
    envelope = decode(row.topic, state.encode() if isinstance(state, str) else state)
    if envelope.id != str(row.originator_id).replace("-", ""):
        raise DamagedEventError(envelope)
    return envelope
