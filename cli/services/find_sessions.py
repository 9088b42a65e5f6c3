"""Finding out which of this machine's sessions are a subject's, and why the others are not."""

import os
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from singularity.adapters import transcripts
from singularity.adapters.cache.clones import cached_signs, match_among
from singularity.adapters.git.checkout import Checkout, find_checkout, former_worktree
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.process import lines
from singularity.adapters.git.session_evidence import GitEvidence
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.diagnostics import logger
from singularity.adapters.transcripts.shell import split
from singularity.cli.services.subject import Subject
from singularity.domain.log.subjects import signs_from
from singularity.domain.sessions.footprint import Footprint, footprint_of
from singularity.domain.sessions.ownership import (
    PassedOver,
    Tie,
    Whose,
    likeliest_top,
    tie_by_folder,
    tie_by_work,
    tops_by_neighbours,
)
from singularity.domain.sessions.transcript import Opened


class Source(NamedTuple):
    transcript: Path
    root: str  # of the work tree that the session ran in, as the session knew it


class SessionFinder:
    def __init__(self, subject: Subject, checkout: Checkout, git: GitHistory) -> None:
        self._subject, self._checkout, self._git = subject, checkout, git
        self._home, self._known = subject.store.home, subject.store.catalogue().known()
        self.other_clones: dict[str, Checkout] = {}  # a commit that was never pushed is only there
        self._passed_over: dict[Path, PassedOver] = {}

    def everywhere(self) -> list[Source]:
        """Return the subject's sessions among all that the agents keep."""
        return self._sort_out(transcripts.discover(os.environ, on_unreadable=self._note_unreadable))

    def among(self, paths: Iterable[Path]) -> list[Source]:
        """Return the subject's sessions among these transcripts."""
        return self._sort_out(transcripts.describe(paths, on_unreadable=self._note_unreadable))

    def passed_over_besides(self, taken: Iterable[Source]) -> list[PassedOver]:
        """Return the sessions that were passed over, except those `taken` because a hook or the user named them."""
        paths = {source.transcript for source in taken}
        return [session for path, session in self._passed_over.items() if path not in paths]

    def _sort_out(self, sessions: Iterable[transcripts.FoundTranscript]) -> list[Source]:
        """Return the subject's sessions, oldest first so that originals precede forks, and note the rest."""
        if not (oldest_first := sorted(sessions, key=lambda found: found.mtime)):
            return []
        untied: list[Footprint] = []
        ties, beginnings = {}, defaultdict(list)
        with self._subject.store.progress.bar("Finding sessions", len(oldest_first)) as advance:
            for found in oldest_first:
                ties[found] = tie = self._tie(found, untied)
                if tie.top:
                    beginnings[tie.top].append(found.began)
                advance(1)
            adopted = tops_by_neighbours(untied, beginnings, self._evidence)
        sources = []
        for found, tie in ties.items():
            if tie.passed_over and found.session not in adopted:
                self._passed_over[found.path] = PassedOver(tie.passed_over, str(found.path), found.cwd)
            else:
                sources.append(Source(found.path, tie.top or adopted[found.session]))
        return sources

    def _tie(self, found: transcripts.FoundTranscript, untied: list[Footprint]) -> Tie:
        """Return what ties the session to the subject. If neither folder nor work decides, add it to `untied`."""
        try:
            by_folder = tie_by_folder(found.cwd, found.began, self._evidence)
            if by_folder and not (by_folder.passed_over == "other" and self._may_have_come_over(found)):
                return by_folder
            footprint = footprint_of(transcripts.read(found.path), split)
            tie = tie_by_work(footprint, self._evidence)
        except Exception:  # one transcript must never stop all learning here
            logger(self._home).exception("placing a session failed", transcript=str(found.path))
            return Tie(passed_over="unreadable")
        if tie.passed_over and not by_folder:
            untied.append(footprint)
        return tie

    def _may_have_come_over(self, found: transcripts.FoundTranscript) -> bool:
        """Return whether a session of another repository is worth parsing: it began above this one, or names it."""
        top = Path(self._checkout.root)
        names = [f"{parent}{slash}{top.name}" for parent in (top.parent.name, "..") for slash in ("/", r"\\")]
        return top.is_relative_to(found.cwd) or transcripts.mentions(found.path, names)

    @cached_property
    def _evidence(self) -> GitEvidence:
        return GitEvidence(self._git, self._whose, self._has_remote)

    def _whose(self, checkout: Checkout) -> Whose:
        if self._home.excludes(checkout):
            return "excluded"
        if not (checkout.common_folder and is_clone_of(self._subject, checkout)):
            return "other"
        if checkout.common_folder != self._checkout.common_folder:
            self.other_clones[checkout.common_folder] = checkout
        return "ours"

    def _has_remote(self, address: str) -> bool | None:
        known = self._known[self._subject.id]
        roots = [root for clone in known.clones for root in clone.roots]
        if not (address and roots and (signs := signs_from(roots, [("origin", address)])).remotes):
            return None
        return not set(signs.links).isdisjoint(known.aliases) or (False if self._has_any_remote else None)

    @cached_property
    def _has_any_remote(self) -> bool:
        return bool(lines(self._checkout.root, "remote"))

    def _note_unreadable(self, path: Path) -> None:
        self._passed_over[path] = PassedOver("unreadable", str(path))


def is_clone_of(subject: Subject, checkout: Checkout) -> bool:
    """Return whether a work tree is the subject's. A project with a remote is not that of a template without one."""
    signs = cached_signs(subject.store.home, checkout)
    if not (signs and (match := match_among(subject.store.catalogue().known(), checkout, signs))):
        return False
    return match.subject == subject.id and match.by != "past" and not (match.by == "root" and signs.remotes)


def source_of(transcript: Path, checkout: Checkout) -> Source:
    """Return the source of a transcript that the user gives as this repository's, perhaps from another machine."""
    cwd = opening_of(transcript).cwd
    own = checkout_still_at(cwd)
    if own and Path(own.root) not in Path(checkout.root).parents:
        return Source(transcript, former_worktree(cwd, own) or own.root)
    footprint = footprint_of(transcripts.read(transcript), split)
    return Source(transcript, likeliest_top(footprint, GitTree(checkout.root).paths, checkout.root))


def checkout_still_at(folder: str) -> Checkout | None:
    """Return the work tree that a session's folder is in, or None.

    A folder that is gone counts only as a former worktree, since it may have been a repository of its own.
    """
    checkout = find_checkout(folder) if os.path.isabs(folder) else None
    return checkout if checkout and (os.path.isdir(folder) or former_worktree(folder, checkout)) else None


def opening_of(transcript: Path) -> Opened:
    opened = next(iter(transcripts.read(transcript)))
    assert isinstance(opened, Opened)
    return opened
