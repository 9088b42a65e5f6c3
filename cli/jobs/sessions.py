"""Finding a subject's sessions, and observing them."""

import os
from collections.abc import Container, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from singularity.adapters import transcripts
from singularity.adapters.diagnostics import logger
from singularity.adapters.git.checkout import Checkout, find_checkout, former_worktree
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.tree import GitTree
from singularity.adapters.recall_files import cached_aliases, read_cached, write_cached
from singularity.adapters.shell import split
from singularity.cli.jobs.attributing import attribute
from singularity.cli.output import progress
from singularity.cli.wiring import Subject
from singularity.domain.blobs import blob_of
from singularity.domain.errors import SingularityError
from singularity.domain.events import StretchObserved
from singularity.domain.forgetting.echoes import muted
from singularity.domain.sessions.consulted import HelperFinder, HelpersOf
from singularity.domain.sessions.observe import observe
from singularity.domain.sessions.stretch import OBSERVER_VERSION, Stretch
from singularity.domain.sessions.transcript import Opened
from singularity.domain.subjects import subject_among
from singularity.projections.records import load_stretches


class Source(NamedTuple):
    transcript: Path
    root: str  # of the work tree that the session ran in


class Sessions:
    """The sessions of one subject."""

    def __init__(self, subject: Subject, checkout: Checkout, git: GitHistory) -> None:
        self._subject, self._checkout, self._git = subject, checkout, git
        self._other_clones: dict[str, Checkout] = {}  # a commit that was never pushed is only there
        self.read = 0
        self.unreadable: list[str] = []
        self.stretches: list[Stretch] = []  # of the transcripts that were read

    def past(self) -> Iterator[Source]:
        """The transcripts of every clone and worktree of the subject, oldest first, so that originals precede forks."""
        store = self._subject.store
        known = store.catalogue().subjects
        deleted = [root for root in self._git.worktrees() if not os.path.isdir(root)]
        for found in sorted(transcripts.discover(os.environ), key=lambda found: found.mtime):
            checkout = find_checkout(found.cwd) if found.cwd else None
            if root := next((root for root in deleted if Path(found.cwd).is_relative_to(root)), None):
                yield Source(found.path, root)
            elif checkout and subject_among(cached_aliases(store.home, checkout), known) == self._subject.id:
                if store.home.excludes(checkout):
                    continue
                if checkout.common_folder != self._checkout.common_folder:
                    self._other_clones[checkout.common_folder] = checkout
                yield Source(found.path, former_worktree(found.cwd, checkout) or checkout.root)

    def take_in(self, sources: Sequence[Source], *, again: bool = False) -> None:
        """A transcript that has not changed since it was last read is passed over, unless `again`."""
        home, name = self._subject.store.home, os.path.join("transcripts", f"{self._subject.id}.json")
        marks = read_cached(home, name) if self._subject.history.observations else {}
        stamps = {source: stamp for source in sources if (stamp := _stamp(source.transcript))}
        changed = [source for source, stamp in stamps.items() if again or marks.get(str(source.transcript)) != stamp]
        marks |= {str(source.transcript): stamps[source] for source in self._observe(changed)}
        with ExitStack() as opened:
            others = [opened.enter_context(closing(GitHistory(clone))) for clone in self._other_clones.values()]
            attribute(self._subject, self.stretches, [self._git, *others])
        # Last, so that a run which is killed on the way is made again in full.
        write_cached(home, name, {path: stamp for path, stamp in marks.items() if os.path.exists(path)})

    def _observe(self, sources: Sequence[Source]) -> list[Source]:
        """Returns those that need not be read again."""
        if not sources:
            return []
        store = self._subject.store
        stored = load_stretches(self._subject.history.observations.values(), store.blobs)
        holders = {digest: stretch.session for stretch in stored for digest in stretch.digests}
        holders |= (forgotten := dict(self._subject.forgotten.turns))
        worktrees = self._git.worktrees()
        tree = GitTree(self._checkout.root)
        helpers_of = HelperFinder(lambda: tree.paths, tree.text)
        done = []
        with progress("Reading sessions", len(sources)) as advance:
            for source in sources:
                try:
                    stretches = _stretches(source, worktrees, holders, forgotten, helpers_of)
                except SingularityError as error:
                    self.unreadable.append(str(error))
                    done.append(source)
                except Exception as error:  # one transcript must never stop all learning here
                    logger(store.home).exception("reading a transcript failed", transcript=str(source.transcript))
                    self.unreadable.append(f"{source.transcript} could not be read: {error}")
                else:
                    self._log(stretches)
                    holders |= {digest: stretch.session for stretch in stretches for digest in stretch.digests}
                    done.append(source)
                advance(1)
        return done

    def _log(self, stretches: Sequence[Stretch]) -> None:
        blobs = [blob_of(stretch, [stretch.session]) for stretch in stretches]
        events = [
            StretchObserved(
                session=stretch.session, index=stretch.index, extractor=OBSERVER_VERSION, observation=blob.ref
            )
            for stretch, blob in zip(stretches, blobs, strict=True)
        ]
        self._subject.append(events, blobs)
        admitted = self._subject.store.blobs.present([blob.ref for blob in blobs])  # the rest is forgotten
        self.stretches += [stretch for stretch, blob in zip(stretches, blobs, strict=True) if blob.ref in admitted]
        self.read += bool(admitted) or not stretches


def source_of(transcript: Path, checkout: Checkout) -> Source:
    """A transcript from another machine names a folder that is not here, which is taken for the repository's top."""
    cwd = opening_of(transcript).cwd
    own = find_checkout(cwd) if cwd else None
    return Source(transcript, (former_worktree(cwd, own) or own.root) if own else cwd or checkout.root)


def opening_of(transcript: Path) -> Opened:
    opened = next(iter(transcripts.read(transcript)))
    assert isinstance(opened, Opened)
    return opened


def _stretches(
    source: Source, worktrees: Sequence[str], holders: dict[str, str], forgotten: Container[str], helpers_of: HelpersOf
) -> list[Stretch]:
    session = opening_of(source.transcript).session
    copied = {digest for digest, holder in holders.items() if holder != session}
    entries = muted(transcripts.read(source.transcript), forgotten)
    return observe(entries, [source.root, *worktrees], split, copied, helpers_of)


def _stamp(transcript: Path) -> list[int] | None:
    try:
        status = transcript.stat()
    except OSError:
        return None
    return [OBSERVER_VERSION, status.st_size, status.st_mtime_ns]
