"""The functions and classes of one file, scored by how much of a task each has."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Set
from itertools import chain
from math import sqrt
from typing import NamedTuple

from singularity.domain.leads import tuning
from singularity.domain.leads.heads import FUNCTION_OR_CLASS, METHOD, MODIFIERS
from singularity.domain.leads.occurrences import lines_at
from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.words import squash

_DECLARATION = re.compile(
    r"\n[ \t]{0,8}+(?=\w++[ (<>\[\]*&,.])(?!if \()"  # this only passes over most other lines sooner
    rf"{MODIFIERS}(?:{FUNCTION_OR_CLASS}|{METHOD}"
    r"|(?!(?:if|for|while|switch|catch)\b)(\w++)\([^;\n]*+(?<=\{))"  # a call with a block, such as a test
)
_IN_PYTHON = re.compile(r"\n[ \t]{0,8}+(?:def|class|async def) (\w+)")  # a docstring may read like other code


class Definition(NamedTuple):
    name: str
    first: int  # line, from 0
    last: int  # the one before the next definition
    peak: int  # the line with most of the task
    score: float
    is_named: bool  # the task has its name


def definitions_in(path: str, text: str, weights: Mapping[str, float], names: Set[str]) -> list[Definition]:
    """Return the file's definitions that have any of the words, the best first, by BM25.

    `weights` are those of the task's stems, and `names` its identifiers, squashed. A word in a name counts as several.
    """
    code, heads, line, at = "\n" + text.replace("\r", ""), [(0, "")], 0, 0
    for found in (_IN_PYTHON if kind_of(path) == "py" else _DECLARATION).finditer(code):
        line, at = line + code.count("\n", at, found.start()), found.start()
        heads.append((line, found[found.lastindex or 0]))
    # As bytes, because one wide character makes a whole string several times slower to search.
    letters = text.encode(errors="replace").lower().replace(b"_", b"").rstrip()
    offsets = {word: _offsets(letters, word.encode(errors="replace")) for word in weights}
    line_at = lines_at(letters, chain.from_iterable(offsets.values()))
    bounds = [first for first, _ in heads]
    by_line: dict[int, float] = defaultdict(float)
    ends = [*(first - 1 for first, _ in heads[1:]), letters.count(b"\n")]
    scores: dict[int, float] = defaultdict(float)
    for word, weight in weights.items():
        lines = [line_at[each] for each in offsets[word]]
        for each in set(lines):
            by_line[each] += weight / sqrt(len(lines))
        for number, times in Counter(bisect_right(bounds, each) - 1 for each in lines).items():
            first, name = heads[number]
            times += tuning.IN_THE_NAME * (word in name.lower())
            length = 1 - tuning.BY_LENGTH + tuning.BY_LENGTH * (ends[number] - first + 1) / tuning.USUAL_DEFINITION
            scores[number] += weight * times / (times + tuning.SATURATION * length)
    peaks = {bisect_right(bounds, each) - 1: each for each in sorted(by_line, key=by_line.__getitem__)}
    return [
        Definition(heads[n][1], bounds[n], ends[n], peaks[n], scores[n], bool(names) and squash(heads[n][1]) in names)
        for n in sorted(scores, key=lambda number: -scores[number])
    ]


def _offsets(text: bytes, word: bytes) -> list[int]:
    found: list[int] = []
    at = text.find(word)
    while at >= 0 and len(found) < tuning.MOST_MENTIONS:
        found.append(at)
        at = text.find(word, at + len(word))
    return found
