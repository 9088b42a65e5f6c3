"""The event log, on eventsourcing's recorder layer. Each event is version 0 of a stream named by its id."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from uuid import UUID

from eventsourcing.persistence import ApplicationRecorder, IntegrityError, Notification, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore

from singularity.adapters.store.databases import LOCK_SECONDS, explained, opened
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.envelopes import Envelope, Logged, tag_of
from singularity.domain.log.stored_events import DamagedEventError, decode, encode

PAGE = 5000
RAW_PAGE = """
SELECT rowid, CAST(originator_id AS BLOB), CAST(topic AS BLOB), CAST(state AS BLOB) FROM stored_events
WHERE rowid > ? ORDER BY rowid LIMIT ?
"""
COPY_TO_DAMAGED = "INSERT INTO damaged_events SELECT rowid, topic, state FROM stored_events WHERE rowid = ?"


class RecordedLog(ABC):
    """What a home's log and a team's have in common. Positions rise in the order of commits, and may have gaps."""

    _recorder: ApplicationRecorder

    def append(self, envelopes: Sequence[Envelope]) -> int:
        """Add the events that are not there yet, in one transaction if all are new, and return how many."""
        stored = [StoredEvent(UUID(each.id), 0, tag_of(each.event), encode(each)) for each in envelopes]
        with self._explained():
            return len(stored) if self._inserted(stored) else sum(self._inserted([each]) for each in stored)

    def read(self, after: int = 0) -> Iterator[Logged]:
        with self._explained():
            yield from (Logged(each.id, decode(each.topic, each.state)) for each in self.rows(after))

    def rows(self, after: int = 0, tags: Sequence[str] = ()) -> Iterator[Notification]:
        """Yield the undecoded rows after a position; with `tags`, only the rows that have one of them."""
        with self._explained():
            while page := self._recorder.select_notifications(after + 1, PAGE, topics=tags):
                yield from page
                after = page[-1].id

    def has(self, event: str) -> bool:
        with self._explained():
            return bool(self._recorder.select_events(UUID(event)))

    def id_at(self, position: int) -> str:
        """Return the id of the event at a position, or "". It ties a checkpoint to the log it was made from."""
        with self._explained():
            found = self._recorder.select_notifications(position, 1, stop=position)
        return UUID(str(found[0].originator_id)).hex if found else ""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _explained(self) -> AbstractContextManager[None]:
        """Return a context that turns the database's errors into ours."""

    def _inserted(self, stored: Sequence[StoredEvent]) -> bool:
        try:
            self._recorder.insert_events(stored)
        except IntegrityError:
            return False
        return True


class EventLog(RecordedLog):
    """A home's log, in SQLite."""

    def __init__(self, path: str, *, despite_damage: bool = False) -> None:
        """Open the log. With `despite_damage`, note damaged events in `damaged` and read what is left of them."""
        self._path, self._despite_damage = path, despite_damage
        self.damaged: dict[int, str] = {}  # their tags, by position
        opened(path, self._connect)

    def read(self, after: int = 0) -> Iterator[Logged]:
        for position, name, topic, state in self._raw_rows(after):
            tag = topic.decode(errors="replace")
            try:
                yield Logged(position, _envelope_in(name, tag, state))
            except DamagedEventError as damage:
                if not self._despite_damage:
                    raise SingularityError(
                        f"Event {position} in {self._path} is damaged, so nothing was changed.\n"
                        "Restore a backup, or go on without it: `singularity rebuild --skip-damaged`."
                    ) from None
                self.damaged[position] = tag
                if damage.envelope:
                    yield Logged(position, damage.envelope)

    def set_aside(self, positions: Sequence[int]) -> None:
        """Move these rows to a table of their own, where no fold reads them."""
        rows = [(position,) for position in positions]
        with self._explained(), closing(sqlite3.connect(self._path, timeout=LOCK_SECONDS)) as database, database:
            database.execute("REINDEX stored_events")  # a row whose id is damaged could not be deleted
            database.execute("CREATE TABLE IF NOT EXISTS damaged_events (position INTEGER, topic TEXT, state BLOB)")
            database.executemany(COPY_TO_DAMAGED, rows)
            database.executemany("DELETE FROM stored_events WHERE rowid = ?", rows)

    def close(self) -> None:
        self._store.close()

    def _raw_rows(self, after: int) -> Iterator[tuple[int, bytes, bytes, bytes]]:
        """Yield rows without the recorder, which fails a whole page for one damaged id or tag and names no row."""
        while True:
            with self._explained(), self._store.transaction(commit=False) as cursor:
                cursor.execute(RAW_PAGE, [after, PAGE])
                page = [(row[0], row[1] or b"", row[2] or b"", row[3] or b"") for row in cursor.fetchall()]
            yield from page
            if len(page) < PAGE:
                return
            after = page[-1][0]

    def _connect(self) -> None:
        """Connect with a new datastore each time: one that has failed to connect never gives up its writer's lock."""
        self._store = SQLiteDatastore(Path(self._path).as_uri(), lock_timeout=LOCK_SECONDS)
        self._recorder = recorder = SQLiteApplicationRecorder(self._store)
        try:
            recorder.create_table()
        except BaseException:
            self.close()
            raise

    def _explained(self) -> AbstractContextManager[None]:
        return explained(self._path)


def _envelope_in(name: bytes, tag: str, state: bytes) -> Envelope:
    envelope = decode(tag, state)
    if envelope.id.encode() != name:
        raise DamagedEventError(envelope)
    return envelope
