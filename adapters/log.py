"""The event log, on eventsourcing's recorder layer. Each event is version 0 of a stream named by its id."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from uuid import UUID

from eventsourcing.persistence import IntegrityError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore

from singularity.adapters.databases import LOCK_SECONDS, explained, opened
from singularity.domain import events
from singularity.domain.events import Envelope, Logged

PAGE = 5000


class EventLog:
    def __init__(self, path: str) -> None:
        self._path = path
        opened(path, self._connect)

    def _connect(self) -> None:
        """Each try needs a new datastore: one that has failed to connect never gives up its writer's lock."""
        self._store = SQLiteDatastore(Path(self._path).as_uri(), lock_timeout=LOCK_SECONDS)
        self._recorder = SQLiteApplicationRecorder(self._store)
        try:
            self._recorder.create_table()
        except BaseException:
            self.close()
            raise

    def append(self, envelopes: Sequence[Envelope]) -> int:
        """Add those that are not there yet, in one transaction if none is, and say how many."""
        stored = [StoredEvent(UUID(each.id), 0, events.tag_of(each.event), events.encode(each)) for each in envelopes]
        with explained(self._path):
            return len(stored) if self._inserted(stored) else sum(self._inserted([each]) for each in stored)

    def read(self, after: int = 0) -> Iterator[Logged]:
        with explained(self._path):
            while page := self._recorder.select_notifications(after + 1, PAGE):
                yield from (Logged(each.id, events.decode(each.topic, each.state)) for each in page)
                after = page[-1].id

    def id_at(self, position: int) -> str:
        """The id of the event at a position, or "": a checkpoint is good only for the log that it was made from."""
        with explained(self._path):
            found = self._recorder.select_notifications(position, 1, stop=position)
        return UUID(str(found[0].originator_id)).hex if found else ""

    def close(self) -> None:
        self._store.close()

    def _inserted(self, stored: Sequence[StoredEvent]) -> bool:
        try:
            self._recorder.insert_events(stored)
        except IntegrityError:
            return False
        return True
