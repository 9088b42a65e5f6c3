"""Where a task's words stand in one file, and the blocks that are named by them."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, count
from operator import add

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
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, split, stem


def occurrences_in(code: str, task: Task) -> Iterator[tuple[str, int, set[int]]]:
    """Yield each word or run of words of the task that the code has in any spelling.

    Each comes squashed, with its number of words and the lines that it is on.
    """
    # As bytes, because one wide character makes a whole string several times slower to search.
    text = code.encode(errors="replace").lower().translate(None, b"_- \t")
    starts = list(map(add, accumulate(map(len, text.split(b"\n")), initial=0), count()))
    words, found = split(" , ".join([*task.quotes, task.wanted])), dict[str, list[int]]()
    for first in (at for at, word in enumerate(words) if word not in STOP_WORDS):
        for last in range(first, min(first + LONGEST_NAME, len(words))):
            name = stem("".join(words[first : last + 1]))
            if name not in found and len(name) >= SHORTEST_NAME and words[last] not in STOP_WORDS:
                if len(found) >= MOST_SEARCHES:
                    return
                found[name] = _offsets(text, name.encode(errors="replace"))
                if 0 < len(found[name]) <= MOST_MENTIONS:
                    yield name, last - first + 1, {bisect_right(starts, at) - 1 for at in found[name]}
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
        indentation = line[: len(line) - len(line.lstrip())]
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
