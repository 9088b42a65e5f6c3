"""Reading what a search printed, in the layouts of grep, ripgrep and the agents' own tools."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from fnmatch import fnmatchcase
from posixpath import join, normpath
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.leads import tuning
from singularity.domain.places.outline import lines_of
from singularity.domain.text.path_sets import paths_beginning

if TYPE_CHECKING:
    from singularity.domain.handover.tree_lookup import Tree
    from singularity.domain.live.looks import Look

_A_FILE = re.compile(r"(?:File: )?((?:[A-Za-z]:)?[^:]+):?")
_A_HIT = re.compile(r"(?: *Line )?(?:(?P<path>(?:[A-Za-z]:)?[^\s:]+\.\w+):)?(?:L?(?P<number>\d{1,9}):)?(?P<line>.*)")
_CONTEXT = re.compile(r"(?:(?:[A-Za-z]:)?[^\s:]+\.\w+-)?L?\d+-")
_ABSOLUTE = re.compile(r"(?:[A-Za-z]:)?/")


class Hit(NamedTuple):
    paths: Sequence[str]  # the tracked files that it may be in: several, if its own was not printed
    number: int  # of its line, from 1; 0 if that was not printed
    line: str  # without the space around it

    def place_in(self, tree: Tree) -> tuple[str, int] | None:
        """Return its file and its line from 0, if only one fits."""
        places = []
        for path in self.paths:
            lines = lines_of(tree.text(path) or "")
            numbers = range(len(lines))[self.number - 1 : self.number] if self.number else range(len(lines))
            places += [(path, at) for at in numbers if lines[at].strip() == self.line]
        return places[0] if len(places) == 1 else None


class Printed(NamedTuple):
    files: list[str]  # that stand in a row of their own
    hits: list[Hit]
    has_context: bool  # lines around the hits


def read_output(
    output: str, words: Collection[str], look: Look, paths: Collection[str], relative: Callable[[str], str | None]
) -> Printed:
    """Return the files that are listed, and the lines that have one of the `words`, which are in lower case."""

    def tracked(printed: str) -> list[str]:
        """Return the file at an absolute path, or at one from where the search ran or from the folder that it had."""
        printed = printed.replace("\\", "/")
        starts = (look.folder, *look.searched[:1])
        readings = [relative(printed)] if _ABSOLUTE.match(printed) else [normpath(join(at, printed)) for at in starts]
        return [path for path in readings if path and path in paths][:1]

    files: list[str] = []
    hits, has_context, current = [], False, _files_among(look.searched, paths)
    for row in (row for row in output.splitlines() if len(row) <= tuning.LONGEST_HIT):
        if (alone := _A_FILE.fullmatch(row.strip())) and (file := tracked(alone[1])):
            files += (current := file)
        elif _CONTEXT.match(row):
            has_context = True
        elif (hit := _A_HIT.match(row)) and any(map(hit["line"].lower().__contains__, words)):
            own = tracked(hit["path"]) if hit["path"] else current
            hits.append(Hit(own, int(hit["number"] or 0), hit["line"].strip()))
    return Printed(files, hits, has_context)


def _files_among(searched: Sequence[str], paths: Collection[str]) -> list[str]:
    """Return the files that a search was given, if they are few. A search of one does not print its path."""
    files = [each for each in searched if each in paths]
    for pattern in (each for each in searched if "*" in each):
        files += (path for path in paths_beginning(pattern.partition("*")[0], paths) if fnmatchcase(path, pattern))
    return sorted(set(files)) if len(files) <= tuning.SUSPECTS else []
