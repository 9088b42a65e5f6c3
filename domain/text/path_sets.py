"""Searching a tree's paths, which may be a hundred thousand. Any other collection of paths is gone through whole."""

from bisect import bisect_left
from collections.abc import Collection, Container, Iterable, Iterator, Set
from functools import cached_property
from itertools import compress, islice
from operator import eq


class SortedPaths(Set[str]):
    """A set of paths in their order. A hook asks about so few that bisecting costs less than hashing them all."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.in_order = sorted(paths)
        if any(map(eq, self.in_order, islice(self.in_order, 1, None))):  # git lists a conflict thrice
            self.in_order = list(dict.fromkeys(self.in_order))

    def __contains__(self, path: object) -> bool:
        at = bisect_left(self.in_order, path) if isinstance(path, str) else 0
        return self.in_order[at : at + 1] == [path]

    def __len__(self) -> int:
        return len(self.in_order)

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
