"""Where a task's words stand in one file, and the blocks that are named by them."""

from collections.abc import Iterable, Iterator, Sequence

from singularity.domain.leads.tuning import (
    LONGEST_BLOCK,
    LONGEST_NAME,
    MOST_MENTIONS,
    MOST_SEARCHES,
    SHALLOW,
    SHORTEST_NAME,
)
from singularity.domain.places.finder import Span
from singularity.domain.places.outline import Outline
from singularity.domain.text.indentation import indentation_of
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, split, stem


def occurrences_in(outline: Outline, task: Task) -> list[tuple[str, int, set[int]]]:
    """Return each word or run of words of the task that the file has in any spelling.

    Each comes squashed, with its number of words and the lines that it is on.
    """
    text = outline.lowered.translate(None, b"_- \t")
    found = list(_runs_in(text, split(" , ".join([*task.quotes, task.wanted]))))
    line_at = lines_at(text, (at for _, _, offsets in found for at in offsets))
    return [(name, length, {line_at[at] for at in offsets}) for name, length, offsets in found]


def lines_at(text: bytes, offsets: Iterable[int]) -> dict[int, int]:
    """Return the line that each offset is on, from 0. Counting the breaks is far quicker than splitting at them."""
    lines, line, counted = {}, 0, 0
    for at in sorted(offsets):
        line, counted = line + text.count(b"\n", counted, at), at
        lines[at] = line
    return lines


def _runs_in(text: bytes, words: Sequence[str]) -> Iterator[tuple[str, int, list[int]]]:
    found: dict[str, list[int]] = {}
    for first in (at for at, word in enumerate(words) if word not in STOP_WORDS):
        for last in range(first, min(first + LONGEST_NAME, len(words))):
            name = stem("".join(words[first : last + 1]))
            if name not in found and len(name) >= SHORTEST_NAME and words[last] not in STOP_WORDS:
                if len(found) >= MOST_SEARCHES:
                    return
                found[name] = _offsets(text, name.encode(errors="replace"))
                if 0 < len(found[name]) <= MOST_MENTIONS:
                    yield name, last - first + 1, found[name]
            if found.get(name) == []:  # then no longer run is there either
                break


def block_opened_at(outline: Outline, at: int) -> Span | None:
    """Return the span of the block that this line opens, or None.

    This is rough but quick, because it is called for hundreds of lines in a busy file.
    """
    line, following = outline.lines[at], enumerate(outline.lines[at + 1 : at + LONGEST_BLOCK], at)
    if outline.is_document:
        is_header, ends = line.startswith("#"), (before for before, each in following if each.startswith("#"))
    else:
        indentation = indentation_of(line)
        inside = tuple(indentation + each for each in " \t)")
        is_header = len(indentation.expandtabs(SHALLOW)) <= SHALLOW and line.endswith(("{", ":", "("))
        ends = (before for before, each in following if each and not each.startswith(inside))
    return (at, next(ends, min(at + LONGEST_BLOCK, len(outline.lines)) - 1)) if is_header else None


def _offsets(text: bytes, name: bytes) -> list[int]:
    """Return the offsets of the name in the text, up to one more than `MOST_MENTIONS`."""
    found: list[int] = []
    at = text.find(name)
    while at >= 0 and len(found) <= MOST_MENTIONS:
        found.append(at)
        at = text.find(name, at + len(name))
    return found
