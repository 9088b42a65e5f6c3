"""Git's evidence of whether a session belongs to a repository. See `Repository` in domain/sessions/ownership.py."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from math import inf
from pathlib import Path

from singularity.adapters.git.checkout import Checkout, find_checkout, former_worktree, native
from singularity.adapters.git.history import GitHistory, listed_commits
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.transcripts.fields import absolute
from singularity.domain.sessions.footprint import telling_lines
from singularity.domain.sessions.listed_commits import Listed
from singularity.domain.sessions.ownership import Changed, Whose, WorkTree

MOST_FILES = 100  # in one command line
MOST_COMMITS = 500
COMMIT_ID = re.compile("[0-9a-f]{7,64}")
PATCHES = ("--patch", "--unified=0", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames")


class GitEvidence:
    def __init__(
        self, git: GitHistory, whose: Callable[[Checkout], Whose], has_remote: Callable[[str], bool | None]
    ) -> None:
        """Answer from `git`. `whose` is asked once about each work tree, and about each folder that lies in none."""
        self._root, self._tree = git.root, GitTree(git.root)
        self._deleted = [top for top in git.worktrees() if not os.path.isdir(top)]
        self._whose = cache(lambda top, common_folder: whose(Checkout(top, common_folder)))
        self.has_remote = has_remote
        self.work_tree_at = cache(self._work_tree_at)

    @cached_property
    def paths(self) -> Collection[str]:
        return self._tree.paths

    @cached_property
    def begun(self) -> float:
        if lines(self._root, "rev-parse", "--is-shallow-repository") == ["true"]:
            return 0.0
        roots = lines(self._root, "rev-list", "--max-parents=0", "--timestamp", "HEAD", "--")
        return min((float(root.split()[0]) for root in roots), default=0.0)

    def exists(self, folder: str) -> bool:
        return os.path.isdir(self._on_disk(folder))

    def commit(self, abbreviation: str, top: str = "") -> Listed | None:
        if not COMMIT_ID.fullmatch(abbreviation):
            return None
        asked = ("--no-walk", f"{abbreviation}^{{commit}}")
        return next(iter(listed_commits(self._on_disk(top) if top else self._root, *asked)), None)

    def lines_in(self, paths: Iterable[str]) -> set[str]:
        return telling_lines("\n".join(filter(None, map(self._tree.text, paths))))

    def changed(self, paths: Collection[str], since: float, until: float) -> Changed:
        if not (files := [native(path) for path in sorted(paths)[:MOST_FILES]]):
            return Changed(set(), set())
        span = [f"--max-age={int(since)}", *([f"--min-age={int(until)}"] if until < inf else [])]
        commits = ("--all", "--full-history", "--min-parents=1", f"--max-count={MOST_COMMITS}", *span)
        patch = lines(self._root, "log", *commits, "--format=", *PATCHES, "--", *files)
        patch += lines(self._root, "diff-index", *PATCHES, "HEAD", "--", *files)
        added, removed = ("\n".join(line[1:] for line in patch if line[0] == sign) for sign in "+-")
        return Changed(telling_lines(added), telling_lines(removed))

    def _work_tree_at(self, folder: str) -> WorkTree | None:
        folder = self._on_disk(folder)
        if not os.path.isabs(folder):  # a path of another system
            return None
        checkout = find_checkout(folder)
        if not checkout and self._whose(folder, "") == "excluded":
            return WorkTree(folder, "excluded", 0.0)
        if deleted := next((top for top in self._deleted if Path(folder).is_relative_to(top)), None):
            return WorkTree(deleted, "ours", 0.0)
        if not checkout:
            return None
        whose = self._whose(checkout.root, checkout.common_folder)
        if former := former_worktree(folder, checkout):
            return WorkTree(former, whose, _cloned_at(checkout))
        if whose != "excluded" and not os.path.isdir(folder) and not _has_tracked(checkout, folder):
            return None  # it may have been a repository of its own
        return WorkTree(_as_spelled(checkout.root, folder), whose, _cloned_at(checkout))

    def _on_disk(self, folder: str) -> str:
        """Return the folder as this system names it: on Windows, `/d/src` is `D:/src`."""
        return native(absolute(folder, absolute(self._root)))


def _cloned_at(checkout: Checkout) -> float:
    """Return the time of the oldest entry in the clone's reflog, or infinity without one."""
    try:
        with open(os.path.join(checkout.common_folder, "logs", "HEAD"), "rb") as reflog:
            return float(reflog.readline().partition(b"\t")[0].split()[-2])
    except (OSError, ValueError, IndexError):
        return inf


def _has_tracked(checkout: Checkout, folder: str) -> bool:
    inside = checkout.relative(folder)
    return bool(inside and lines(checkout.root, "rev-list", "--all", "--max-count=1", "--", native(inside)))


def _as_spelled(top: str, folder: str) -> str:
    """Return the top by the name that leads to the folder, which differs if that goes through a link."""
    above = (Path(folder), *Path(folder).parents)
    return next((str(each) for each in above if os.path.realpath(each) == top), top)
