"""The calls that an edit has broken: it removed a function, or changed how many arguments that takes.

An agent finds them by a search or by a failed build, and either is a turn.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from typing import TYPE_CHECKING

from singularity.domain.base.keys import definition_key
from singularity.domain.handover import rendering
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.leads import tuning
from singularity.domain.leads.lexicon import DECLARED, IDENTIFIER
from singularity.domain.text.arguments import arguments_taken, calls_in
from singularity.domain.text.file_kinds import PROGRAMS, kind_of
from singularity.domain.text.paths import file_name, folder_of
from singularity.domain.text.words import squash

if TYPE_CHECKING:
    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings

CALLERS = "callers:"  # before a function's name, the key of this note


def broken_calls(
    path: str, edit: FinishedCall, edited: Iterable[str], said: Container[str], context: Surroundings
) -> Iterator[tuple[str, str]]:
    """Yield a note for each function of the edit that other files still call as it was."""
    before, after = arguments_taken(edit.old), arguments_taken(edit.new)
    stale = {name: before[name] - after.get(name, set()) for name in before if CALLERS + name not in said}
    for name in [name for name in stale if stale[name] and kind_of(path) in PROGRAMS][: tuning.NAMES_SOUGHT]:
        is_gone = not re.search(rf"\b{name}\b", context.edited_text(path))  # or it is a constant now, or imported
        if (is_gone or name in after) and (calls := _calls_of(name, path, stale[name], edited, context)):
            yield CALLERS + name, rendering.still_called(name, calls, is_gone=is_gone)
            yield from ((definition_key(other, name), "") for other in calls)


def _calls_of(
    name: str, home: str, stale: Container[int], edited: Iterable[str], context: Surroundings
) -> dict[str, list[int]]:
    """Return, by file, the lines that give the function a `stale` number of arguments.

    If another file declares the name too, only a call by way of the function's own module surely means it.
    """
    assert context.section_file, "the caller has checked"
    if not (lexicon := RecallFile(context.section_file, context.tree()).lexicon):
        return {}
    declaring, using = (set(lexicon.paths_in(lexicon.entries(kind, squash(name)))) for kind in (DECLARED, IDENTIFIER))
    if not 0 < len(using) <= tuning.MOST_CALLERS:  # a list that is not whole would mislead
        return {}
    others = sorted(path for path in using.union(edited) - {home} if kind_of(path) in PROGRAMS)
    texts = {path: text for path in others if name in (text := context.edited_text(path))}
    namesakes = (declaring - {home}).union(path for path in texts if name in arguments_taken(texts[path]))
    if is_go := home.endswith(".go"):  # there a folder is a module, and a move inside it breaks nothing
        texts = {} if folder_of(home) in map(folder_of, namesakes - declaring) else texts
    module = folder_of(home).rpartition("/")[2] if is_go else file_name(home)
    called = rf"{re.escape(module)}(?:\.|::){name}" if namesakes else name
    lines = {path: [line for line, count in calls_in(text, called) if count in stale] for path, text in texts.items()}
    return {path: sorted(set(lines[path])) for path in lines if lines[path]}
