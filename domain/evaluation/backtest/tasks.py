"""Which past commits serve as tasks, and how much history memory may know for each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from singularity.domain.commits.commit import Commit
from singularity.domain.commits.exclusions import is_generated, is_ignored

T = TypeVar("T")

MOST_FILES = 12  # that a task edits
MOST_FILES_IF_CHOSEN = 25  # if the user's pattern chose the commit, and so vouches that it is one task
FIRST_LESSONS = 50  # changes that are only learned from; in a short history, the older half

_CHORE = re.compile(
    r"^(?:build|bump|chore|ci|docs?|merge|release|revert|style|version)\b"
    r"|^v?\d+\.\d|^update (?:changelog|dependenc)|\(deps",
    re.IGNORECASE,
)


class PastTask(NamedTuple):
    commit: Commit
    known: int  # how many of the mainline's commits, from the oldest, were there when work on it began


def is_scored(path: str) -> bool:
    """Return whether a file counts in scores. Nobody has to find a file that a tool writes, or the changelog."""
    return not (is_ignored(path) or is_generated(path) or path.rpartition("/")[2].lower().startswith("changelog"))


def past_tasks(mainline: Sequence[str], commits: Mapping[str, Commit], most_files: int) -> list[PastTask]:
    """Return the commits that can serve as tasks, oldest first.

    An untitled merge states no task, so its branch's commits are used, each knowing the history up to the branch point.
    """
    known = {commit: number + 1 for number, commit in enumerate(mainline)}
    tasks = []
    for commit in _changes(mainline, commits):
        if commit.parents and commit.parents[0] in known:
            known.setdefault(commit.id, known[commit.parents[0]])
            edited = sum(file.action == "edit" and is_scored(file.path) for file in commit.files)
            if 0 < edited <= most_files and commit.subject and not _CHORE.search(commit.subject):
                tasks.append(PastTask(commit, known[commit.parents[0]]))
    return sorted(tasks, key=lambda task: task.known)


def chosen(tasks: Sequence[PastTask], most: int, pattern: re.Pattern[str] | None) -> list[PastTask]:
    """Return up to `most` of the latest tasks that match the pattern. The oldest tasks are only learned from."""
    later = tasks[min(FIRST_LESSONS, (len(tasks) + 1) // 2) :]
    return [task for task in later if not pattern or pattern.search(task.commit.subject)][-most:]


def in_rounds(items: Sequence[T], rounds: int) -> list[Sequence[T]]:
    """Split the items into consecutive runs of nearly equal length. Memory learns before each run."""
    rounds = min(rounds, len(items))
    return [items[len(items) * number // rounds : len(items) * (number + 1) // rounds] for number in range(rounds)]


def branches_of(mainline: Sequence[str], commits: Mapping[str, Commit]) -> list[str]:
    """Return the commits that learning reads in place of the merges that teach nothing themselves."""
    merges = (commits[each] for each in mainline if each in commits and commits[each].skipped)
    return [merged for merge in merges for merged in merge.merges]


def _changes(mainline: Sequence[str], commits: Mapping[str, Commit]) -> Iterator[Commit]:
    for commit in (commits[each] for each in mainline if each in commits):
        yield from (commits[each] for each in commit.merges if commit.skipped == "merge" and each in commits)
        yield commit
