"""The functions and classes of one file, scored by how much of a task each has."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Set
from itertools import chain
from math import sqrt
from typing import NamedTuple

from singularity.domain.leads import tuning
from singularity.domain.leads.occurrences import lines_at
from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.words import squash

# No keyword announces a method. It has a brace at the end of its line, or else a modifier and no semicolon.
BEFORE_A_METHOD = (
    r"(?!(?:if|for|while|switch|return|catch|else)\b|(?:with|go|defer|match) )(?:[\w<>\[\]*&,?]++ ){0,3}+\*?"
)
AFTER_A_MODIFIER = r"(?:(?<=public )|(?<=private )|(?<=protected )|(?<=static )|(?<=async )|(?<=override ))"
_DECLARATION = re.compile(
    r"\n[ \t]{0,8}+(?=\w++[ (<>\[\]*&,].)(?!if \()"  # this only passes over most other lines sooner
    r"(?:(?:export|default|pub(?:\(\w+\))?|public|private|protected|static|final|async|override) )*+"
    r"(?:(?:def|class|function|func|fun|fn|interface|struct|enum|trait) (?:\([^)\n]*\) |self\.)?(\w+)"
    r"|(?:const |let )?+(\w++) = (?:async )?\([^\n]*+(?<=[{(])"
    r"|(?:(?<=public )|(?<=private ))(\w++) = \w++\((?=\n|$)"  # a method inside a wrapper
    rf"|(?:{AFTER_A_MODIFIER}(?![^;\n]*;)|(?=[^;\n]*+(?<=\{{))){BEFORE_A_METHOD}(\w++)\()"
)
_IN_PYTHON = re.compile(r"\n[ \t]{0,8}+(?:def|class|async def) (\w+)")  # a docstring may read like other code
_CALL = re.compile(r"\s*(?:await )?\w+\((?:.*=> |.*\bfunction ?\([^)]*\) |[^)]*)\{\s*")  # given a function or an object
_TYPE = re.compile(r"\s*(?:export )?type (\w+)")


class Definition(NamedTuple):
    name: str
    first: int  # line, from 0
    last: int  # the one before the next definition
    peak: int  # the line with most of the task
    score: float
    is_named: bool  # the task has its name


def declared_on(line: str) -> str:
    """Return the name of the function, class or type that a line of code declares, or ""."""
    found = not _CALL.fullmatch(line) and (_DECLARATION.match(f"\n{line.rstrip()}") or _TYPE.match(line))
    return found[found.lastindex or 0] if found else ""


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
