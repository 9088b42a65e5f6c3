"""A repository's commits, and the observation of each."""

import os

import pygit2
from msgspec.structs import replace

from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.command import CommandObjects
from singularity.adapters.git.library import LibraryObjects, diff_lines
from singularity.adapters.git.port import Objects
from singularity.adapters.git.process import lines
from singularity.domain.records.attribution import Listed
from singularity.domain.records.commit import Commit
from singularity.domain.records.extraction import observe_commit
from singularity.domain.text_files import text_of

LONGEST_BRANCH = 100  # commits
MOST_LISTED = 20_000


def open_objects(checkout: Checkout) -> Objects:
    if not lines(checkout.root, "config", "--local", "--get-regexp", r"^extensions\.(objectformat|refstorage)"):
        try:
            return LibraryObjects(checkout.common_folder)
        except (pygit2.GitError, OSError, ValueError):
            pass
    return CommandObjects(checkout.root)


class GitHistory:
    def __init__(self, checkout: Checkout) -> None:
        self._root = checkout.root
        self._objects = open_objects(checkout)
        self._is_partial = any(
            name.endswith(".promisor")
            for _, _, names in os.walk(os.path.join(checkout.common_folder, "objects", "pack"))
            for name in names
        )

    def mainline(self, most: int) -> list[str]:
        """The first-parent history of the head, oldest first."""
        return lines(self._root, "rev-list", "--first-parent", f"--max-count={most}", "HEAD", "--")[::-1]

    def listed_since(self, since: float) -> list[Listed]:
        """Commits on any branch, oldest first, without reading their content."""
        which = (
            "--exclude=refs/stash",
            "--all",
            "--no-merges",
            f"--max-age={max(int(since), 0)}",
            f"--max-count={MOST_LISTED}",
        )
        fields = lines(
            self._root, "log", *which, "-z", "--no-renames", "--name-only", "--format=%x01%H %ct %at %s", "--"
        )
        listed = []
        for entry in ("\0" + "\0".join(fields)).split("\0\x01")[1:]:
            head, *paths = entry.split("\0")
            commit, at, authored_at, subject = head.split(" ", 3)
            listed.append(
                Listed(
                    commit, float(at or 0), float(authored_at or 0), subject, frozenset(p.lstrip("\n") for p in paths)
                )
            )
        return listed[::-1]

    def resolve(self, abbreviation: str) -> list[str]:
        """The commit whose id begins so, if there is one."""
        return lines(self._root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{abbreviation}^{{commit}}")[
            -1:
        ]

    def worktrees(self) -> list[str]:
        listing = lines(self._root, "worktree", "list", "--porcelain")
        return [line.removeprefix("worktree ") for line in listing if line.startswith("worktree ")]

    def observe(self, commit_id: str) -> Commit | None:
        if (raw := self._objects.commit(commit_id)) is None:
            return None
        absent: list[str] = []

        def read(blob: str) -> str | None:
            data = self._objects.blob(blob)
            if data is None:
                absent.append(blob)
            return None if data is None else text_of(data)

        commit = observe_commit(raw, self._objects.changes(raw), read, diff_lines)
        if absent and (commit.skipped == "empty" or (self._is_partial and not commit.skipped)):
            commit = observe_commit(raw, None, read, diff_lines)  # left for the day when the rest has been fetched
        if len(raw.parents) > 1:
            branch = (f"--max-count={LONGEST_BRANCH}", *raw.parents[1:], f"^{raw.parents[0]}", "--")
            commit = replace(
                commit, merges=tuple(lines(self._root, "rev-list", "--no-merges", "--topo-order", *branch)[::-1])
            )
        return commit

    def close(self) -> None:
        self._objects.close()
