"""The calls that an edit has broken: it removed a function, or changed how many arguments that takes.

An agent finds them by a search or by a failed build, and either is a turn.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.base.keys import definition_key
from singularity.domain.handover import rendering
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.leads import tuning
from singularity.domain.leads.lexicon import DECLARED, IDENTIFIER
from singularity.domain.text.arguments import arguments_taken, calls_in, stands_alone, times_declared
from singularity.domain.text.file_kinds import PROGRAMS, kind_of
from singularity.domain.text.paths import file_name, folder_of
from singularity.domain.text.words import squash

if TYPE_CHECKING:
    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings

CALLERS = "callers:"  # before a function's name, the key of this note
SCRIPTS = frozenset({"astro", "js", "svelte", "ts", "vue"})  # kinds of file that call one another


class _Function(NamedTuple):
    name: str
    home: str  # its file
    stale: Container[int]  # the numbers of arguments that it no longer takes
    stands_alone: bool  # it is no method

    @property
    def is_go(self) -> bool:
        """Return whether it is written in Go, where a folder is a module, and a capital exports a name."""
        return self.home.endswith(".go")

    def is_visible_in(self, path: str) -> bool:
        if self.is_go and not self.name[0].isupper() and folder_of(path) != folder_of(self.home):
            return False
        kinds = {kind_of(path), kind_of(self.home)}
        return len(kinds) == 1 or kinds <= SCRIPTS

    def called(self, *, has_namesakes: bool) -> str:
        """Return the pattern of its calls. If it has namesakes, only one by way of its own module surely means it."""
        folder = folder_of(self.home).rpartition("/")[2]
        module = folder if self.is_go else file_name(self.home)
        if has_namesakes:
            return rf"{re.escape(module)}(?:\.|::){self.name}"
        if not self.stands_alone or self.is_go:  # a module of Go need not have its folder's name
            return self.name
        return rf"(?:(?i:{re.escape(module)}|{re.escape(folder or module)})\.|(?<![^.]\.)){self.name}"


def broken_calls(
    path: str, edit: FinishedCall, edited: Iterable[str], said: Container[str], context: Surroundings
) -> Iterator[tuple[str, str]]:
    """Yield a note for each function of the edit that other files still call as it was."""
    before = arguments_taken(edit.old) if kind_of(path) in PROGRAMS else {}
    after, text = arguments_taken(edit.new), context.edited_text(path) if before else ""
    changed = [name for name in before if before[name] - after.get(name, set()) and CALLERS + name not in said]
    if not (changed and context.section_file):
        return
    recall_file = RecallFile(context.section_file, context.tree())
    for name in changed[: tuning.NAMES_SOUGHT]:
        is_gone = not re.search(rf"\b{name}\b", text)  # or it is a constant now, or imported
        # The edit may show only a part of the new head, or one of several that have the name.
        now = after if name in after and times_declared(name, text) == 1 else arguments_taken(text)
        stale = before[name] - now.get(name, set())
        if not (stale and (is_gone or name in now)) or _wraps_a_namesake(name, f"{edit.old}\n{text}"):
            continue
        function = _Function(name, path, stale, stands_alone(name, edit.old if is_gone else text))
        was_surely_there = not is_gone or len(edit.paths) == 1
        if calls := _calls_of(function, edited, recall_file, context, was_surely_there=was_surely_there):
            yield CALLERS + name, rendering.still_called(name, calls, gone_from=path if is_gone else "")
            yield from ((definition_key(other, name), "") for other in calls)


def _wraps_a_namesake(name: str, code: str) -> bool:
    """Return whether a field has a method of this name too, as `contains_key`. Only types tell their calls apart."""
    return bool(re.search(rf"\bself\.\w+\.{name}\(", code))


def _calls_of(
    function: _Function,
    edited: Iterable[str],
    recall_file: RecallFile,
    context: Surroundings,
    *,
    was_surely_there: bool,
) -> dict[str, list[int]]:
    """Return, by file, the lines that give the function a stale number of arguments.

    A patch of several files does not say which of them lost the function, so then the lexicon must have seen it there.
    """
    if not (lexicon := recall_file.lexicon):
        return {}
    name, home = function.name, function.home
    declaring, using = (set(lexicon.paths_in(lexicon.entries(kind, squash(name)))) for kind in (DECLARED, IDENTIFIER))
    if not 0 < len(using) <= tuning.MOST_CALLERS:  # a list that is not whole would mislead
        return {}
    if not (was_surely_there or home in declaring):
        return {}
    others = sorted(path for path in using.union(edited) - {home} if function.is_visible_in(path))
    texts = {path: text for path in others if name in (text := context.edited_text(path))}
    namesakes = (declaring - {home}).union(path for path in texts if name in arguments_taken(texts[path]))
    if function.is_go and folder_of(home) in map(folder_of, namesakes - declaring):  # it has moved inside its module
        return {}
    called = function.called(has_namesakes=bool(namesakes))
    lines = {path: {at for at, count in calls_in(texts[path], called) if count in function.stale} for path in texts}
    return {path: sorted(lines[path]) for path in lines if lines[path]}
