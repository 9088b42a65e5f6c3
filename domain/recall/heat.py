"""The ranges of a file that are worth a reader's time: those where most of the task's edits are expected."""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from operator import add

from singularity.domain.recall.warmth import CELL, chances_by_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from singularity.domain.places.finder import Span
    from singularity.domain.places.outline import Outline
    from singularity.domain.recall.knowledge import PastEdit
    from singularity.domain.recall.signals import Signals

RANGE = 2 * CELL  # lines
GAP = 1  # cells; ranges this close are shown as one, as a reader would read them
BESIDE = 0.6  # of the edits in a cell next to a range, which its reader finds too
ENOUGH = 0.97  # of the expected edits
MOST_RANGES = 10
MOST_PAIRS = 80  # that are considered
FAINT = 0.3  # of what any range of the file could expect, if nothing were known


def warm_ranges(
    outline: Outline, edits: Sequence[PastEdit], signals: Signals, most: int, within: Span | None = None
) -> list[Span]:
    """Up to `most` times RANGE lines, in the order of the file."""
    first, last = within or (0, len(outline.lines) - 1)
    chances = chances_by_cell(outline, edits, signals)[first // CELL : last // CELL + 1]
    runs: list[Span] = []
    for cell in _warmest(chances):
        grown = _with(runs, cell)
        if sum(end - start + 1 for start, end in grown) * CELL > most * RANGE or len(grown) > MOST_RANGES:
            break
        runs = grown
    top = first // CELL * CELL
    return [(max(top + start * CELL, first), min(top + (end + 1) * CELL - 1, last)) for start, end in runs]


def _warmest(chances: Sequence[float]) -> Iterator[int]:
    """Pairs of cells, by their first: each is the one that adds most for its lines to those before it."""
    unseen = [0.0, *chances, 0.0, 0.0]  # from the cell before the first
    total, shown = sum(chances), set[int]()
    left, faint = total, FAINT * total * (1 + BESIDE) / len(chances)

    def gain(at: int) -> float:
        return unseen[at + 1] + unseen[at + 2] + BESIDE * (unseen[at] + unseen[at + 3])

    def worth(at: int) -> float:
        return gain(at) / new if (new := (at not in shown) + (at + 1 not in shown)) else 0.0

    pairs = list(map(add, unseen[1:], unseen[2:]))[: max(len(chances) - 1, 1)]
    least = max(faint / 2, *sorted(pairs)[-MOST_PAIRS:][:1])
    queue = [(-worth(at), at) for at, pair in enumerate(pairs) if pair >= least]
    heapify(queue)
    while queue and left > (1 - ENOUGH) * total:
        noted, at = heappop(queue)
        if (now := worth(at)) < -noted:  # a neighbour has taken some of it since
            heappush(queue, (-now, at))
            continue
        if shown and now <= faint:
            return
        yield at
        left -= gain(at)
        shown |= {at, at + 1}
        unseen[at : at + 4] = [unseen[at] * (1 - BESIDE), 0.0, 0.0, unseen[at + 3] * (1 - BESIDE)]
        for beside in (at - 1, at + 1):  # one more cell now makes a pair
            if 0 <= beside < len(pairs):
                heappush(queue, (-worth(beside), beside))


def _with(runs: Sequence[Span], cell: int) -> list[Span]:
    touching = [(start, end) for start, end in runs if start <= cell + 2 + GAP and cell <= end + 1 + GAP]
    joined = (min([cell, *(start for start, _ in touching)]), max([cell + 1, *(end for _, end in touching)]))
    return sorted([joined, *(run for run in runs if run not in touching)])
