"""The lines that hold a value which a task wants changed, as in "from 30s to 90s"."""

import re
from collections.abc import Container, Mapping, Sequence

from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.text.member_names import names_within
from singularity.domain.text.others_files import written_for_the_change
from singularity.domain.text.task import Task
from singularity.domain.text.words import VAGUE, terms

MOST_FILES = 20  # that are searched; a value that more hold says nothing
MOST_LINES = 8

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
    """Return the few lines that have the value as a whole. A bare number counts only beside a word of the task."""
    paths = written_for_the_change(tree.files_holding(value), tree.paths) if len(value) > 1 else []
    whole = re.compile(rf"(?<![\w+.]){re.escape(value)}(?![\w+]|\.\d)")
    words = set(terms(task.wanted)) - VAGUE - set(terms(value))
    needs_a_word = not any(map(str.isalpha, value))
    found: LinesByFile = {}
    for path in paths if len(paths) <= MOST_FILES else ():
        lines = file[1].lines if (file := today.file(path)) else []
        held = (at for at, line in enumerate(lines) if value in line and whole.search(line))
        if kept := [at for at in held if not (needs_a_word and words.isdisjoint(terms(lines[at])))]:
            found[path] = kept
    return found if sum(map(len, found.values())) <= MOST_LINES else {}


def member_at(lines: Mapping[str, Sequence[int]], keys: Container[str], today: TreeLookup) -> str:
    """Return the key of the member that these lines, or those just above them, name most; or ""."""
    named = [
        key
        for path, numbers in lines.items()
        if (file := today.file(path))
        for at in numbers
        for token in re.findall(r"\w+", " ".join(file[1].lines[max(at - 1, 0) : at + 1]))
        for _, _, key in names_within(token, keys)
    ]
    return max(named, key=lambda key: (named.count(key), len(key)), default="")
