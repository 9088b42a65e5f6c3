"""The event log, on eventsourcing's recorder layer. Each event is version 0 of a stream named by its id."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from uuid import UUID

from eventsourcing.persistence import ApplicationRecorder, IntegrityError, Notification, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore

from singularity.adapters.databases import LOCK_SECONDS, explained, opened
from singularity.domain import events
from singularity.domain.events import Envelope, Logged

PAGE = 5000


class RecordedLog(ABC):
    """What a home's log and a team's have in common. Positions rise in the order of commits, and may have gaps."""

    _recorder: ApplicationRecorder

    def append(self, envelopes: Sequence[Envelope]) -> int:
        """Add those that are not there yet, in one transaction if none is, and say how many."""
        stored = [StoredEvent(UUID(each.id), 0, events.tag_of(each.event), events.encode(each)) for each in envelopes]
        with self._explained():
            return len(stored) if self._inserted(stored) else sum(self._inserted([each]) for each in stored)

    def read(self, after: int = 0) -> Iterator[Logged]:
        with self._explained():
            yield from (Logged(each.id, events.decode(each.topic, each.state)) for each in self.rows(after))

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

    def __init__(self, path: str) -> None:
        self._path = path
        opened(path, self._connect)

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
