"""Choosing the few ranges of a file that are worth reading: those where an edit is likely enough for their length."""

import re
from collections.abc import Sequence
from itertools import accumulate
from operator import sub

from singularity.domain.handover.line_scores import chances_by_cell, shares_of
from singularity.domain.handover.recall_file import PastEdit
from singularity.domain.handover.tuning import (
    AT_THE_TOP,
    CELL,
    FEWEST_TASKS,
    LENGTHS,
    NEARLY_ALL,
    NEIGHBOURS,
    PARAGRAPH,
    PRICE,
    TEMPER,
    WORTH_A_LOOK,
)
from singularity.domain.leads.signals import Signals
from singularity.domain.places.finder import Span
from singularity.domain.places.outline import Outline

_PROSE = ("md", "mdx", "rst", "txt", "adoc", "")
_RELEASE = r"(?:[#=]+ |Version |Release )?\[?v?\d+\.\d+"


def likely_ranges(
    outline: Outline,
    edits: Sequence[PastEdit],
    signals: Signals,
    most: int,
    within: Span | None = None,
    chance: float = 1.0,
) -> list[Span]:
    """Return up to `most` ranges where an edit is likely, in file order. `chance` is that of editing the file."""
    first, last = within or _open_part(outline, edits)
    odds = [each**TEMPER for each in chances_by_cell(outline, edits, signals)[first // CELL : last // CELL + 1]]
    shares = shares_of(odds)
    price = min(PRICE / chance, max(shares) / 2)
    gains = [share - price for share in shares]
    ranges: list[Span] = []
    for _ in range(most):
        start, end = _best_run(gains)
        if ranges and (sum(gains[start:end]) < 0 or chance * sum(shares[start:end]) < WORTH_A_LOOK):
            break
        gains[start:end] = [-1.0] * (end - start)
        top = first // CELL * CELL
        ranges.append(_snapped(outline, (top + start * CELL, top + end * CELL - 1), (first, last)))
    return _joined(ranges)


def _best_run(gains: Sequence[float]) -> Span:
    """Return the run of cells with the highest total gain, as its first cell and the one after its last."""
    totals = list(accumulate(gains, initial=0.0))
    runs = []
    for length in {min(length, len(gains)) for length in LENGTHS}:
        sums = list(map(sub, totals[length:], totals))
        runs.append((best := max(sums), sums.index(best), length))
    _, start, length = max(runs)
    return start, start + length


def _snapped(outline: Outline, span: Span, bounds: Span) -> Span:
    """Widen a range to the nearest empty lines if they are close, then trim the empty lines from its ends."""
    lines, start, end = outline.lines, max(span[0], bounds[0]), min(span[1], bounds[1])
    above = range(start, max(start - PARAGRAPH, bounds[0]) - 1, -1)
    below = range(end, min(end + PARAGRAPH, bounds[1]) + 1)
    start = next((at for at in above if at == bounds[0] or not lines[at].strip()), start)
    end = next((at for at in below if at == bounds[1] or not lines[at].strip()), end)
    written = [at for at in range(start, end + 1) if lines[at].strip()]
    return (written[0], written[-1]) if written else (start, end)


def _joined(ranges: Sequence[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(ranges):
        if joined and start - joined[-1][1] <= NEIGHBOURS:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def _open_part(outline: Outline, edits: Sequence[PastEdit]) -> Span:
    """Return the span in which to look: the whole file, or only the top of one that grows there, like a changelog."""
    lines, kind = outline.lines, outline.path.rpartition("/")[2].partition(".")[2].rpartition(".")[2].lower()
    high = [line for _, line, *_ in edits if line <= min(AT_THE_TOP, len(lines) // 2)]
    if kind not in _PROSE or len(high) < NEARLY_ALL * len(edits) or len({edit[0] for edit in edits}) < FEWEST_TASKS:
        return 0, len(lines) - 1
    released = (at for at in range(CELL, max(high)) if re.match(_RELEASE, lines[at]))
    return 0, next(released, max(high) + 1) - 1
