"""Searching a tree's paths, which may be a hundred thousand. Any other collection of paths is gone through whole."""

from bisect import bisect_left
from collections.abc import Collection, Container, Iterable, Iterator
from functools import cached_property
from itertools import compress


class SortedPaths(frozenset[str]):
    """A set of paths that keeps their order too. Going through it in that order is twice as quick as by hash."""

    def __init__(self, paths: list[str]) -> None:
        self.in_order = sorted(paths if len(paths) == len(self) else set(paths))  # git lists a conflict thrice

    def __iter__(self) -> Iterator[str]:
        return iter(self.in_order)

    @cached_property
    def bases(self) -> list[str]:
        return [path.rpartition("/")[2] for path in self.in_order]


def paths_beginning(start: str, paths: Iterable[str]) -> list[str]:
    if not isinstance(paths, SortedPaths):
        return [path for path in paths if path.startswith(start)]
    first = bisect_left(paths.in_order, start)
    return paths.in_order[first : bisect_left(paths.in_order, True, first, key=lambda path: not path.startswith(start))]


def bases_of(paths: Iterable[str]) -> list[str]:
    """Return each path's last part, in the order in which `paths` gives them."""
    return paths.bases if isinstance(paths, SortedPaths) else [path.rpartition("/")[2] for path in paths]


def paths_called(bases: Container[str], paths: Collection[str]) -> list[str]:
    """Return the paths whose last part is one of these."""
    return list(compress(paths, map(bases.__contains__, bases_of(paths)))) if bases else []
