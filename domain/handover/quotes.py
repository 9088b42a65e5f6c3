"""Quoting today's lines exactly, and sharing a hand-over's room among the quotes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from singularity.domain.places.outline import Outline
from singularity.domain.text.quoting import visible
from singularity.domain.text.redaction import quotable

LONGEST_LINE = 400  # characters; a longer one is data, and is left out rather than cut
MARGIN = 7  # bytes that a quoted line takes for its number
FEWEST_LINES = 3  # of a quote that is cut; fewer show nothing

Lines = list[tuple[int, str]]  # each with its number, from 1


class Quote(NamedTuple):
    """Lines that are worth quoting as far as there is room."""

    outline: Outline
    lines: Sequence[int]  # from 0, the most needed first
    weight: float  # its share of the room, against other quotes
    spare: int = 0  # how many of its last lines are quoted only if all else fits


def exactly(outline: Outline, lines: Iterable[int]) -> Lines:
    """Return the lines in file order, as they are but for secrets and for characters that cannot be seen."""
    there = (at for at in sorted(set(lines)) if 0 <= at < len(outline.lines) and len(outline.lines[at]) <= LONGEST_LINE)
    return [(at + 1, visible(quotable(outline.path, outline.lines, at))) for at in there]


def share_out(quotes: Sequence[Quote], room: int) -> list[Sequence[int]]:
    """Return the lines of each quote that fit in `room` bytes.

    What a short quote does not need goes to the others, and what all leave goes to their spare lines.
    """
    totals = [list(accumulate((_cost(quote.outline.lines[at]) for at in quote.lines), initial=0)) for quote in quotes]
    needed = [len(quote.lines) - quote.spare for quote in quotes]
    counts = [0] * len(quotes)
    wanted = (number for number, quote in enumerate(quotes) if quote.weight > 0)
    order = sorted(wanted, key=lambda each: totals[each][needed[each]] / quotes[each].weight)
    for turn, number in enumerate(order):
        share = room * quotes[number].weight / sum(quotes[each].weight for each in order[turn:])
        counts[number] = _fitting(totals[number][: needed[number] + 1], share)
        room -= totals[number][counts[number]]
    for number in sorted(order, key=lambda each: -quotes[each].weight):
        room += totals[number][counts[number]]
        counts[number] = max(_fitting(totals[number], room), counts[number])
        room -= totals[number][counts[number]]
    return [quote.lines[:count] for quote, count in zip(quotes, counts, strict=True)]


def _fitting(totals: Sequence[int], room: float) -> int:
    count = bisect_right(totals, room) - 1
    return count if count >= min(FEWEST_LINES, len(totals) - 1) else 0


def _cost(line: str) -> int:
    return len(line.encode(errors="replace")) + MARGIN if len(line) <= LONGEST_LINE else 0
