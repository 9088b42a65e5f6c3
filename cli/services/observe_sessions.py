"""Observing a subject's sessions."""

import os
from collections.abc import Container, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from singularity.adapters import transcripts
from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.diagnostics import logger
from singularity.adapters.transcripts.shell import split
from singularity.cli.services.find_sessions import SessionFinder, Source, opening_of
from singularity.cli.services.observe_commits import observe_commits
from singularity.cli.services.subject import Subject
from singularity.domain.base.errors import SingularityError
from singularity.domain.forgetting.copied_prompts import muted
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import StretchCommitted, StretchObserved
from singularity.domain.records.attribution import commit_by_subject, commits_of, makers_of
from singularity.domain.sessions.consulted import HelperFinder, HelpersOf
from singularity.domain.sessions.footprint import only_turns_in
from singularity.domain.sessions.listed_commits import CLOCK_SLACK
from singularity.domain.sessions.observe import emptied_after, observe
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.stretch import OBSERVER_VERSION, Stretch
from singularity.projections.records import load_stretches, standing_stretches

MOST_UNCOMMITTED = 200  # the latest stretches whose commits are still looked for


class Sessions:
    """An observer of one subject's sessions."""

    def __init__(self, subject: Subject, checkout: Checkout, git: GitHistory) -> None:
        self._subject, self._checkout, self._git = subject, checkout, git
        self.finder = SessionFinder(subject, checkout, git)
        self.read = 0
        self.unreadable: list[str] = []
        self.stretches: list[Stretch] = []  # of the transcripts that were read

    def take_in(self, sources: Sequence[Source], *, again: bool = False) -> None:
        """Observe the sources, and again any sessions that an older observer read.

        A transcript that has not changed since it was last read is passed over, unless `again`.
        """
        home, name = self._subject.store.home, os.path.join("transcripts", f"{self._subject.id}.json")
        marks = read_cached(home, name) if self._subject.history.observations else {}
        outdated = self._outdated_sessions()
        sought_name = os.path.join("transcripts", f"{self._subject.id}.sought.json")
        sought = {"observer": OBSERVER_VERSION, "sessions": sorted(outdated)}
        if outdated and read_cached(home, sought_name) != sought:  # expired ones are not sought at every round
            found = [*self._transcripts_of(outdated, marks), *sources]
            sources = list({source.transcript: source for source in found}.values())
        stamps = {source: stamp for source in sources if (stamp := _stamp(source.transcript))}
        changed = [source for source, stamp in stamps.items() if again or marks.get(str(source.transcript)) != stamp]
        marks |= {str(source.transcript): stamps[source] for source in self._observe(changed)}
        with ExitStack() as opened:
            others = [opened.enter_context(closing(GitHistory(clone))) for clone in self.finder.other_clones.values()]
            attribute(self._subject, self.stretches, [self._git, *others])
        # Last, so that a run which is killed on the way is made again in full.
        write_cached(home, name, {path: stamp for path, stamp in marks.items() if transcripts.extent(Path(path))})
        if outdated:
            write_cached(home, sought_name, sought | {"sessions": sorted(self._outdated_sessions())})

    def _outdated_sessions(self) -> set[str]:
        standing = standing_stretches(self._subject.history.observations.values()).values()
        return {event.session for event in standing if event.extractor < OBSERVER_VERSION}

    def _transcripts_of(self, sessions: Container[str], read_before: Iterable[str]) -> list[Source]:
        """Return the sources of these sessions that are still where their agent keeps them or where they were read."""
        found = [*transcripts.discover(os.environ), *transcripts.describe(map(Path, read_before))]
        return self.finder.among({each.path for each in found if each.session in sessions})

    def _observe(self, sources: Sequence[Source]) -> list[Source]:
        """Log the sources' stretches, and return the sources that need not be read again."""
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
        with store.progress.bar("Reading sessions", len(sources)) as advance:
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
                    self._log([*stretches, *emptied_after(stretches, stored)])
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


def _stretches(
    source: Source, worktrees: Sequence[str], holders: dict[str, str], forgotten: Container[str], helpers_of: HelpersOf
) -> list[Stretch]:
    session = opening_of(source.transcript).session
    copied = {digest for digest, holder in holders.items() if holder != session}
    roots = [source.root, *worktrees]
    entries = muted(only_turns_in(Roots(roots), transcripts.read(source.transcript), split), forgotten)
    return observe(entries, roots, split, copied, helpers_of)


def _stamp(transcript: Path) -> list[int] | None:
    there = transcripts.extent(transcript)
    return [OBSERVER_VERSION, *there] if there else None


def attribute(subject: Subject, fresh: Sequence[Stretch], clones: Sequence[GitHistory]) -> None:
    """Link the `fresh` stretches, and earlier unlinked ones, to their commits. A commit id beats any similarity."""
    linked = committed_stretches(subject)
    stored = load_stretches(subject.history.observations.values(), subject.store.blobs)
    waiting = [each for each in stored if (each.edited or each.commit) and (each.session, each.index) not in linked]
    pending = list(dict.fromkeys([*waiting[-MOST_UNCOMMITTED:], *fresh]))
    for git in clones:
        named = {each: git.resolve(each.commit.sha) if each.commit and each.commit.sha else [] for each in pending}
        pending = _link(subject, git, named)
    makers = makers_of(stored)
    for git in clones:
        if pending := [each for each in pending if each.edited or each.commit]:
            listed = git.listed_since(min(each.start for each in pending) - CLOCK_SLACK)
            pending = _link(subject, git, {each: commits_of(each, listed, makers) for each in pending})
    # Listing all of history is slow, and a later round would find no more in it.
    quiet = [each for each in pending if each.commit and not each.commit.sha and each in fresh]
    for git in clones:
        if quiet:
            listed = git.listed_since(0)
            quiet = _link(subject, git, {each: commit_by_subject(each, listed) for each in quiet})


def committed_stretches(subject: Subject) -> set[tuple[str, int]]:
    """Return the session and index of each stretch that is linked to a commit."""
    observations = subject.history.observations.values()
    return {(event.session, event.index) for event in observations if isinstance(event, StretchCommitted)}


def _link(subject: Subject, git: GitHistory, found: dict[Stretch, list[str]]) -> list[Stretch]:
    """Observe the commits that were found and log their links. Return the stretches that have none."""
    events = [
        StretchCommitted(session=stretch.session, index=stretch.index, commit=commit)
        for stretch, commits in found.items()
        for commit in commits
    ]
    observe_commits(subject, git, [event.commit for event in events])
    subject.append(events)
    return [stretch for stretch, commits in found.items() if not commits]
