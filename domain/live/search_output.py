"""Reading what a search printed, in the layouts of grep, ripgrep and the agents' own tools."""

import re
from collections.abc import Collection, Sequence
from posixpath import normpath
from typing import NamedTuple

from singularity.domain.leads import tuning
from singularity.domain.live.looks import Look

_A_FILE = re.compile(r"(?:File: )?((?:[A-Za-z]:)?[^:]+):?")
_A_HIT = re.compile(r"(?: *Line )?(?:(?P<path>(?:[A-Za-z]:)?[^\s:]+\.\w+):)?(?:L?(?P<number>\d{1,9}):)?(?P<line>.*)")
_CONTEXT = re.compile(r"(?:(?:[A-Za-z]:)?[^\s:]+\.\w+-)?L?\d+-")


class Hit(NamedTuple):
    path: str  # none if it is no tracked file, or the output does not tell which
    number: int  # of its line, from 1; 0 if that was not printed
    line: str  # without the space around it

    def among(self, lines: Sequence[str]) -> int | None:
        """Return which of the file's lines it is, from 0. Without the right number, it must be the only such line."""
        if 0 < self.number <= len(lines) and lines[self.number - 1].strip() == self.line:
            return self.number - 1
        same = [at for at, line in enumerate(lines) if self.line in line and line.strip() == self.line]
        return same[0] if len(same) == 1 else None


class Printed(NamedTuple):
    files: list[str]  # that stand in a row of their own
    hits: list[Hit]


def read_output(output: str, words: Collection[str], look: Look, paths: Collection[str]) -> Printed:
    """Return the files that are listed, and the lines that have one of the `words`, which are in lower case."""
    found = Printed([], [])
    current = look.searched[0] if len(look.searched) == 1 and look.searched[0] in paths else ""  # it is not printed
    for row in output.splitlines():
        if len(row) > tuning.LONGEST_HIT or _CONTEXT.match(row):
            continue
        alone = _A_FILE.fullmatch(row.strip())
        if alone and (path := _printed_as(alone[1], look.folder, paths)):
            found.files.append(current := path)
        elif (hit := _A_HIT.match(row)) and any(map(hit["line"].lower().__contains__, words)):
            path = _printed_as(hit["path"], look.folder, paths) if hit["path"] else current
            found.hits.append(Hit(path, int(hit["number"] or 0), hit["line"].strip()))
    return found


def _printed_as(printed: str, folder: str, paths: Collection[str]) -> str:
    """Return the file that was printed by its path from the search's folder, from the top, or from above that."""
    parts = printed.replace("\\", "/").split("/")
    readings = [normpath("/".join([folder or ".", *parts])), *("/".join(parts[at:]) for at in range(len(parts)))]
    return next((path for path in readings if path in paths), "")
