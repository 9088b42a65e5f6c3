"""A tenant's log and blobs, with the projections that follow them."""

import contextlib
import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from singularity.adapters.home.home import Home
from singularity.adapters.store.blobs import BlobStore
from singularity.adapters.store.checkpoints import Checkpointed, State
from singularity.adapters.store.checks import CHECKED, Check, note_check, standing_check
from singularity.adapters.store.databases import check_pages
from singularity.adapters.store.log import EventLog
from singularity.adapters.store.sketches import WithSketches
from singularity.domain.base.errors import SingularityError
from singularity.domain.commits.commit import Commit
from singularity.domain.forgetting.scopes import Forgotten, admitted
from singularity.domain.log.blobs import Blob, Blobs
from singularity.domain.log.envelopes import Envelope, Logged, refs_in, seal
from singularity.domain.log.events import Event
from singularity.domain.sessions.stretch import Stretch
from singularity.projections.catalogue import Catalogue, fold_catalogue
from singularity.projections.history import History, fold_history
from singularity.projections.losses import without_lost
from singularity.projections.records import load_commits

DATABASES = ("log.sqlite", "blobs.sqlite")


class Store:
    def __init__(
        self, home: Home, clock: Callable[[], float] = time.time, *, afresh: bool = False, despite_damage: bool = False
    ) -> None:
        """Open the store. `afresh` ignores checkpoints and folds the whole log; see `EventLog` for the rest."""
        if not home.exists:
            home.configure()
        self.home, self.clock, self._afresh = home, clock, afresh
        self._histories: dict[str, Checkpointed[History]] = {}
        self._sketched: dict[str, WithSketches] = {}
        self._check: Check | None = None
        self._databases = log_path, blobs_path = [home.kept(name) for name in DATABASES]
        # SQLite would take an emptied file for a new one. The blobs' file is made only once the log's has been.
        if os.path.exists(blobs_path) and not (os.path.exists(log_path) and os.path.getsize(log_path)):
            raise SingularityError(
                f"{log_path} is missing or empty. Restore it from a backup, or move its folder away to start again."
            )
        with contextlib.ExitStack() as on_failure:
            self.log = EventLog(log_path, despite_damage=despite_damage)
            on_failure.callback(self.log.close)
            self._catalogue = self._checkpointed("catalogue", Catalogue(), fold_catalogue)
            self.catalogue()  # reads every new event: a log that is too new is refused before anything is written
            self.blobs = BlobStore(blobs_path, kept=(Commit, Stretch))  # a round needs all of these several times
            on_failure.callback(self.blobs.close)
            if afresh:
                self.check()
            on_failure.pop_all()

    def catalogue(self) -> Catalogue:
        return self._catalogue.now()

    def history(self, subject: str) -> History:
        """Return the subject's history, without the events whose text has been set aside as damaged."""
        history, lost = self.logged_history(subject), self.blobs.lost()
        return without_lost(history, lost) if lost else history

    def logged_history(self, subject: str) -> History:
        """Return the subject's history as it was logged, including events whose text is damaged."""
        if subject not in self._histories:
            self._histories[subject] = self._checkpointed(subject, History(), partial(fold_history, subject=subject))
        return self._histories[subject].now()

    def sketched(self, subject: str) -> Blobs:
        """Return the blobs for a reader of all the subject's commits."""
        if subject not in self._sketched:
            path = self.home.cached("checkpoints", f"{subject}.sketches")
            self._sketched[subject] = WithSketches(self.blobs, path, afresh=self._afresh)
        return self._sketched[subject]

    def append(
        self, subject: str, events: Sequence[Event], blobs: Sequence[Blob] = (), *, made_by: str = "", salt: str = ""
    ) -> int:
        """Log the events, and return how many were new. Blobs go first, so that no event ever points at nothing.

        All that enters the log comes through here, so this is where forgotten evidence is kept out.
        """
        stamp = self.sealer(subject, made_by=made_by, salt=salt)
        if events and (scope := self.catalogue().forgotten.get(subject)):
            # Repeating a logged event would bring its erased text back. A forgotten commit passes, to become a stub.
            lost, names = self.blobs.lost(), Forgotten(scope).names
            news = [
                event
                for event in events
                if names(event) or lost.intersection(refs_in(event)) or not self.log.has(stamp(event).id)
            ]
            events, blobs = admitted(scope, news, blobs, partial(self._commits, subject))
        if not events:
            return 0
        self.check()
        self.blobs.store(blobs)
        return self.log.append([stamp(event) for event in events])

    def sealer(self, subject: str, *, made_by: str = "", salt: str = "") -> Callable[[Event], Envelope]:
        """Return a function that seals events. Ids change after a fresh start, as the old ones count as erased."""
        salt += self.catalogue().fresh_starts.get(subject, "")
        home = made_by or self.home.config["id"]
        return partial(seal, home=home, tenant=self.home.tenant, subject=subject, at=self.clock(), salt=salt)

    def check(self) -> Check:
        """Check both databases before the first write, unless an earlier check holds.

        Checkpoints would hide damage to older events.
        """
        if not (self._check or self._afresh):
            self._check = standing_check(self.home.cached(CHECKED), self._databases, self.clock())
        if not self._check:
            for path in self._databases:
                check_pages(path)
            deque(self.log.read(), maxlen=0)  # the page check misses text that overflows a page
            self._check = Check(self.clock())
        return self._check

    def note_blobs_checked(self) -> None:
        """Note that every blob that the log needs is whole, or has been set aside."""
        self._check = replace(self.check(), blobs_until=self._catalogue.position)

    def close(self) -> None:
        with contextlib.suppress(OSError):  # a full or read-only cache must not fail a command
            if not self.log.damaged:
                self._catalogue.save()
                for history in self._histories.values():
                    history.save()
        self.blobs.close()
        self.log.close()
        with contextlib.suppress(OSError):
            if self.blobs.has_met_damage or self.log.damaged:
                os.unlink(self.home.cached(CHECKED))
            elif self._check:
                note_check(self.home.cached(CHECKED), self._databases, self._check)

    def _commits(self, subject: str) -> list[Commit]:
        return load_commits(self.history(subject).observations.values(), self.blobs)

    def _checkpointed(
        self, name: str, empty: State, fold: Callable[[State, Iterable[Logged]], State]
    ) -> Checkpointed[State]:
        return Checkpointed(self.home.cached("checkpoints", name), self.log, empty, fold, afresh=self._afresh)
