"""A repository's commits, and the observation of each."""

from collections.abc import Sequence, Set
from functools import lru_cache

import pygit2
from msgspec.structs import replace

from singularity.adapters.git.aliases import LATEST_COMMITS
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.objects import AbsentObjectError, CommandObjects, LibraryObjects, Objects, diff_lines
from singularity.adapters.git.process import lines
from singularity.domain.commits.commit import Commit
from singularity.domain.commits.extraction import observe_commit
from singularity.domain.sessions.listed_commits import Listed

RECENT_TEXTS = 16
LONGEST_BRANCH = 100  # commits
MOST_LISTED = 20_000


def open_objects(checkout: Checkout) -> Objects:
    if not lines(checkout.root, "config", "--local", "--get-regexp", r"^extensions\.(objectformat|refstorage)"):
        try:
            return LibraryObjects(checkout.common_folder)
        except (pygit2.GitError, OSError, ValueError):
            pass
    return CommandObjects(checkout.root)


def listed_commits(folder: str, *which: str, user: Set[str] = frozenset()) -> list[Listed]:
    """Return the commits that `git log` lists for these arguments. `user` holds the user's name and address."""
    form = "--format=%x01%H %ct %at %an%x02%ae%x02%s"
    fields = lines(folder, "log", "-z", "--no-renames", "--name-only", form, *which, "--")
    listed = []
    for entry in ("\0" + "\0".join(fields)).split("\0\x01")[1:]:
        head, *paths = entry.split("\0")
        commit, at, authored_at, rest = head.split(" ", 3)
        *author, subject = rest.split("\x02", 2)
        by_another = bool(user) and user.isdisjoint(map(str.lower, author))
        changed = frozenset(path.lstrip("\n") for path in paths)
        listed.append(Listed(commit, float(at or 0), float(authored_at or 0), subject, changed, by_another))
    return listed


class GitHistory:
    def __init__(self, checkout: Checkout) -> None:
        self.root, self._checkout = checkout.root, checkout
        self._objects = open_objects(checkout)
        self._read = lru_cache(RECENT_TEXTS)(self._objects.text)  # what one commit wrote, a later one starts from

    def mainline(self, most: int, earlier: Sequence[str] = ()) -> list[str]:
        """Return the latest `most` commits of HEAD's first-parent history, oldest first.

        An `earlier` answer spares most of the walk, if the head has only gone on from it.
        """
        latest = self.mainline(LATEST_COMMITS) if len(earlier) >= most and not self._checkout.is_shallow else []
        if latest and earlier[-1] in latest:
            return [*earlier[:-1], *latest[latest.index(earlier[-1]) :]][-most:]
        return lines(self.root, "rev-list", "--first-parent", f"--max-count={most}", "HEAD", "--")[::-1]

    def listed_since(self, since: float) -> list[Listed]:
        """Return the non-merge commits on any branch since that time, oldest first, without reading their content."""
        which = (
            "--exclude=refs/stash",
            "--all",
            "--no-merges",
            f"--max-age={max(int(since), 0)}",
            f"--max-count={MOST_LISTED}",
        )
        user = {value.lower() for key in ("user.name", "user.email") for value in lines(self.root, "config", key)}
        return listed_commits(self.root, *which, user=user)[::-1]

    def resolve(self, abbreviation: str) -> list[str]:
        """Return a list with the full id of the abbreviated commit, or an empty one."""
        return lines(self.root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{abbreviation}^{{commit}}")[
            -1:
        ]

    def worktrees(self) -> list[str]:
        listing = lines(self.root, "worktree", "list", "--porcelain")
        return [line.removeprefix("worktree ") for line in listing if line.startswith("worktree ")]

    def observe(self, commit_id: str) -> Commit | None:
        if (raw := self._objects.commit(commit_id)) is None:
            return None
        try:
            commit = observe_commit(raw, self._objects.changes(raw), self._read, diff_lines)
        except AbsentObjectError:  # left for the day when the rest has been fetched
            commit = observe_commit(raw, None, self._read, diff_lines)
        if len(raw.parents) < 2 or commit.skipped == "unreadable":
            return commit
        branch = (f"--max-count={LONGEST_BRANCH}", *raw.parents[1:], f"^{raw.parents[0]}", "--")
        merged = lines(self.root, "rev-list", "--no-merges", "--topo-order", *branch)
        return replace(commit, merges=tuple(reversed(merged)))

    def close(self) -> None:
        self._objects.close()
