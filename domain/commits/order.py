"""The order in which commits were made."""

from collections.abc import Sequence
from typing import TypeVar

from singularity.domain.commits.commit import Commit
from singularity.domain.commits.sketch import Sketch

C = TypeVar("C", Commit, Sketch)


def oldest_first(commits: Sequence[C]) -> list[C]:
    """Sort commits by time, but never before a parent: a rebase makes many in one second, and clocks can be wrong."""
    waiting = {commit.id: commit for commit in commits}
    ordered: list[C] = []
    for commit in sorted(commits, key=lambda commit: commit.at):
        line = [waiting.pop(commit.id)] if commit.id in waiting else []
        if waiting.keys().isdisjoint(commit.parents):  # as is usual
            ordered += line
            continue
        while line:
            if parent := next((each for each in line[-1].parents if each in waiting), None):
                line.append(waiting.pop(parent))
            else:
                ordered.append(line.pop())
    return ordered
