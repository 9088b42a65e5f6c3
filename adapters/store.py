"""A tenant's log and blobs, with the projections that follow them."""

import contextlib
import shutil
import time
from collections.abc import Callable, Sequence
from functools import partial

from singularity.adapters.blobs import BlobStore
from singularity.adapters.checkpoints import Checkpointed
from singularity.adapters.home import Home
from singularity.adapters.log import EventLog
from singularity.domain.blobs import Blob
from singularity.domain.events import Event, seal
from singularity.projections.catalogue import Catalogue, fold_catalogue
from singularity.projections.history import History, fold_history


class Store:
    def __init__(self, home: Home, clock: Callable[[], float] = time.time, *, afresh: bool = False) -> None:
        if afresh:
            shutil.rmtree(home.cached("checkpoints"), ignore_errors=True)
        if not home.exists:
            home.configure()
        self.home, self.clock = home, clock
        self.log = EventLog(home.kept("log.sqlite"))
        self._catalogue = Checkpointed(home.cached("checkpoints", "catalogue"), self.log, Catalogue(), fold_catalogue)
        self._catalogue.now()  # reads every new event: a log that is too new is refused before anything is written
        self._histories: dict[str, Checkpointed[History]] = {}
        self.blobs = BlobStore(home.kept("blobs.sqlite"))

    def catalogue(self) -> Catalogue:
        return self._catalogue.now()

    def history(self, subject: str) -> History:
        if subject not in self._histories:
            fold = partial(fold_history, subject=subject)
            self._histories[subject] = Checkpointed(self.home.cached("checkpoints", subject), self.log, History(), fold)
        return self._histories[subject].now()

    def append(self, subject: str, events: Sequence[Event], blobs: Sequence[Blob] = ()) -> int:
        """The number of events that were new. Blobs go first, so that no event ever points at nothing."""
        if not events:
            return 0
        self.catalogue()
        self.blobs.store(blobs)
        stamp = partial(seal, home=self.home.config["id"], tenant=self.home.tenant, subject=subject, at=self.clock())
        return self.log.append([stamp(event) for event in events])

    def close(self) -> None:
        with contextlib.suppress(OSError):  # a full or read-only cache must not fail a command
            self._catalogue.save()
            for history in self._histories.values():
                history.save()
        self.blobs.close()
        self.log.close()
