"""The lines that hold a value which a task wants changed, as in "from 30s to 90s"."""

import re
from collections import Counter
from collections.abc import Container, Mapping, Sequence, Set
from itertools import takewhile
from math import log

from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import FEW_LINES, NEAR_THE_BEST
from singularity.domain.places.entries import headers_of
from singularity.domain.text.file_kinds import INLINE_TESTS
from singularity.domain.text.member_names import names_within
from singularity.domain.text.others_files import written_for_the_change
from singularity.domain.text.paths import file_name
from singularity.domain.text.task import Task
from singularity.domain.text.words import VAGUE, terms

MOST_FILES = 40  # that are searched; a value that more hold says nothing
MOST_IN_A_FILE = 40  # lines that are weighed
MOST_LINES = 8  # that are shown

_VALUE = r"""(?:`([^`\n]{2,80})`|"([^"\n]{2,80})"|'([^'\n]{2,80})'|([^\s"'`]*[\d+/#_=][^\s"'`]*?))"""
_CHANGES = (
    rf"\bfrom {_VALUE},? (?:to|into) \S",
    rf"\binstead of {_VALUE}[.,;]?(?:\s|$)",
    rf"\breplace {_VALUE} (?:with|by) ",
)

LinesByFile = dict[str, list[int]]  # from 0


def old_value_in(task: Task) -> str:
    """Return the value that the task says is there now, or "". A plain word must be in quotation marks to count."""
    if task.is_plan or not any(word in task.text.lower() for word in ("from ", "instead of ", "replace ")):
        return ""
    found = next(filter(None, (re.search(each, task.text, re.IGNORECASE) for each in _CHANGES)), None)
    return next(filter(None, found.groups())) if found else ""


def lines_holding(value: str, task: Task, tree: Tree, today: TreeLookup) -> LinesByFile:
    """Return the few lines that have the value as a whole. A bare number counts only beside a word of the task.

    Where several things have the value, only those count whose path, blocks and line have most of the task's words.
    """
    paths = written_for_the_change(tree.files_holding(value), tree.paths) if len(value) > 1 else []
    whole = re.compile(rf"(?<![\w+.]){re.escape(value)}(?![\w+]|\.\d)")
    words = set(terms(task.wanted.partition(". ")[0])) - VAGUE - set(terms(value))
    needs_a_word = not any(map(str.isalpha, value))
    held: dict[tuple[str, int], set[str]] = {}
    for path, outline in filter(None, map(today.file, paths if len(paths) <= MOST_FILES else ())):
        having = [at for at, line in enumerate(without_tests(outline.lines)) if value in line and whole.search(line)]
        for at in having[:MOST_IN_A_FILE]:
            around = (outline.lines[each] for each in (*headers_of(outline, at), max(at - 1, 0), at))
            said = words.intersection(terms(" ".join([file_name(path), *around])))
            if not needs_a_word or not words.isdisjoint(terms(" ".join(outline.lines[max(at - 1, 0) : at + 1]))):
                held[path, at] = said
    found: LinesByFile = {}
    for path, at in _of_the_task(held):
        found.setdefault(path, []).append(at)
    return found


def _of_the_task(held: Mapping[tuple[str, int], Set[str]]) -> list[tuple[str, int]]:
    """Return all the lines if they are few, and else those with most of the task's words, rare ones counting more."""
    if len(held) <= FEW_LINES:
        return list(held)
    counts = Counter(word for said in held.values() for word in said)
    scores = {line: sum(log(1 + len(held) / counts[word]) for word in said) for line, said in held.items()}
    best = max(scores.values())
    kept = [line for line, score in scores.items() if score >= NEAR_THE_BEST * best]
    return kept if len(kept) <= MOST_LINES else []


def member_at(lines: Mapping[str, Sequence[int]], value: str, keys: Container[str], today: TreeLookup) -> str:
    """Return the key of the member that most of these lines with the value are about, or "".

    A line is about a member that it names, or else that the line above it names, or else its file.
    """
    named: list[str] = []
    for path, numbers in lines.items():
        text = file[1].lines if (file := today.file(path)) else []
        for at in numbers:
            around = (*reversed(text[max(at - 1, 0) : at + 1]), file_name(path))
            named += next(filter(None, (_keys_in(line.replace(value, " "), keys) for line in around)), [])
    best = max(named, key=lambda key: (named.count(key), len(key)), default="")
    return best if 2 * named.count(best) > sum(map(len, lines.values())) else ""


def without_tests(lines: Sequence[str]) -> list[str]:
    """Return a file's lines up to the tests that it holds at its end."""
    return list(takewhile(lambda line: not line.startswith(INLINE_TESTS), lines))


def _keys_in(line: str, keys: Container[str]) -> list[str]:
    return list(dict.fromkeys(key for token in re.findall(r"\w+", line) for _, _, key in names_within(token, keys)))
