"""Observing sessions, and finding the commits that hold their work."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from singularity.adapters import transcripts
from singularity.adapters.git.checkout import Checkout, find_checkout, former_worktree
from singularity.adapters.git.history import GitHistory
from singularity.adapters.recall_files import cached_aliases, read_cached, write_cached
from singularity.adapters.shell import split
from singularity.cli.jobs.commits import observe_commits
from singularity.cli.output import progress
from singularity.cli.wiring import Subject
from singularity.domain.blobs import blob_of
from singularity.domain.errors import SingularityError
from singularity.domain.events import StretchCommitted, StretchObserved
from singularity.domain.records.attribution import CLOCK_SLACK, commits_of
from singularity.domain.sessions.observe import observe
from singularity.domain.sessions.stretch import OBSERVER_VERSION, Stretch
from singularity.domain.sessions.transcript import Opened
from singularity.domain.subjects import subject_among
from singularity.projections.records import load_stretches

MOST_UNCOMMITTED = 200  # the latest stretches whose commits are still looked for


class Source(NamedTuple):
    transcript: Path
    root: str  # of the work tree that the session ran in


class Sessions:
    """The sessions of one subject."""

    def __init__(self, subject: Subject, git: GitHistory) -> None:
        self._subject, self._git = subject, git
        self.read = 0
        self.unreadable: list[str] = []
        self.stretches: list[Stretch] = []  # of the transcripts that were read

    def past(self) -> Iterator[Source]:
        """The transcripts of every clone and worktree of the subject, oldest first, so that originals precede forks."""
        store = self._subject.store
        known = store.catalogue().subjects
        for found in sorted(transcripts.discover(os.environ), key=lambda found: found.mtime):
            checkout = find_checkout(found.cwd) if found.cwd else None
            if checkout and subject_among(cached_aliases(store.home, checkout), known) == self._subject.id:
                yield Source(found.path, former_worktree(found.cwd, checkout) or checkout.root)

    def observe(self, sources: Sequence[Source], *, again: bool = False) -> None:
        """A transcript that has not changed since it was last read is passed over, unless `again`."""
        store, name = self._subject.store, os.path.join("transcripts", f"{self._subject.id}.json")
        marks = read_cached(store.home, name) if self._subject.history.observations else {}
        stamped = [(source, stamp) for source in sources if (stamp := _stamp(source.transcript))]
        changed = [(source, stamp) for source, stamp in stamped if again or marks.get(str(source.transcript)) != stamp]
        if not changed:
            return
        stored = load_stretches(self._subject.history.observations.values(), store.blobs)
        holders = {digest: stretch.session for stretch in stored for digest in stretch.digests}
        worktrees = self._git.worktrees()
        with progress("Reading sessions", len(changed)) as advance:
            for source, stamp in changed:
                try:
                    stretches = _stretches(source, worktrees, holders)
                except (SingularityError, OSError) as error:
                    self.unreadable.append(str(error))
                else:
                    self._log(stretches)
                    holders |= {digest: stretch.session for stretch in stretches for digest in stretch.digests}
                marks[str(source.transcript)] = stamp
                advance(1)
        write_cached(store.home, name, {path: stamp for path, stamp in marks.items() if os.path.exists(path)})

    def attribute(self) -> None:
        """Link stretches to commits: those just read, and those whose work had not been committed before."""
        observations = self._subject.history.observations.values()
        linked = {(event.session, event.index) for event in observations if isinstance(event, StretchCommitted)}
        stored = load_stretches(observations, self._subject.store.blobs)
        waiting = [each for each in stored if (each.edited or each.commit) and (each.session, each.index) not in linked]
        pending = dict.fromkeys([*waiting[-MOST_UNCOMMITTED:], *self.stretches])
        listed = self._git.listed_since(min(each.start for each in pending) - CLOCK_SLACK) if pending else []
        events = [
            StretchCommitted(session=stretch.session, index=stretch.index, commit=commit)
            for stretch in pending
            for commit in self._named_by(stretch) or commits_of(stretch, listed)
        ]
        observe_commits(self._subject, self._git, [event.commit for event in events])
        self._subject.append(events)

    def _named_by(self, stretch: Stretch) -> list[str]:
        return self._git.resolve(stretch.commit.sha) if stretch.commit and stretch.commit.sha else []

    def _log(self, stretches: Sequence[Stretch]) -> None:
        blobs = [blob_of(stretch, [stretch.session]) for stretch in stretches]
        events = [
            StretchObserved(
                session=stretch.session, index=stretch.index, extractor=OBSERVER_VERSION, observation=blob.ref
            )
            for stretch, blob in zip(stretches, blobs, strict=True)
        ]
        self._subject.append(events, blobs)
        self.stretches += stretches
        self.read += 1


def source_of(transcript: Path, checkout: Checkout) -> Source:
    """A transcript from another machine names a folder that is not here, which is taken for the repository's top."""
    cwd = opening_of(transcript).cwd
    own = find_checkout(cwd) if cwd else None
    return Source(transcript, (former_worktree(cwd, own) or own.root) if own else cwd or checkout.root)


def opening_of(transcript: Path) -> Opened:
    opened = next(iter(transcripts.read(transcript)))
    assert isinstance(opened, Opened)
    return opened


def _stretches(source: Source, worktrees: Sequence[str], holders: dict[str, str]) -> list[Stretch]:
    session = opening_of(source.transcript).session
    copied = {digest for digest, holder in holders.items() if holder != session}
    return observe(transcripts.read(source.transcript), [source.root, *worktrees], split, copied)


def _stamp(transcript: Path) -> list[int] | None:
    try:
        status = transcript.stat()
    except OSError:
        return None
    return [OBSERVER_VERSION, status.st_size, status.st_mtime_ns]
