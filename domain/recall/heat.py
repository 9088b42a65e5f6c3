"""Where in a file a task is likely to go: where earlier, similar tasks went, and where its words stand."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter, defaultdict
from itertools import accumulate, count
from math import sqrt
from operator import add

from singularity.domain.places.finder import Anchors
from singularity.domain.places.outline import DEEPEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.domain.places.finder import Span
    from singularity.domain.places.outline import Outline
    from singularity.domain.recall.knowledge import PastEdit
    from singularity.domain.recall.signals import Signals

    Heat = dict[int, float]  # by line

ANY_EDIT = 0.04  # what an edit counts for whatever its task was
SIMILAR_EDIT = 2.5
OLD_EDIT = 0.15  # of a new one
WORD, NAME = 1.0, 1.5  # what a word of the task counts for, and a name of several words, shared among their lines
MOST_MENTIONS = 100
MOST_NAMES = 60
WHOLE_BLOCK = 80  # lines; a header that the task names warms all of a block this short
REACH = 9  # lines around a warm one that count with it
SHOWN = 7  # of those
FAINT = 0.05  # of the warmest range
GAP = 8  # ranges this close are shown as one
_TAPER = [1 - abs(distance) / (4 * REACH) for distance in range(-REACH, REACH + 1)]


def warm_ranges(
    outline: Outline, edits: Sequence[PastEdit], signals: Signals, most: int, within: Span | None = None
) -> list[Span]:
    """Up to `most` ranges, the warmest first."""
    first, last = within or (0, len(outline.lines) - 1)
    heat: Heat = defaultdict(float)
    _add_edits(heat, outline, edits, signals)
    _add_words(heat, outline, signals)
    heat = {line: value for line, value in heat.items() if first <= line <= last}
    around: Heat = defaultdict(float)
    for line, value in heat.items():
        _spread(around, line, value)
    ranges: list[Span] = []
    faint = FAINT * max(around.values(), default=0.0)
    for _ in range(2 * most):
        centre = max(around, key=around.__getitem__, default=None)
        if centre is None or around[centre] <= faint:
            break
        for line in [line for line in range(centre - REACH, centre + REACH + 1) if line in heat]:
            _spread(around, line, -heat.pop(line))
        start, end = max(centre - SHOWN, first), min(centre + SHOWN, last)
        touching = [at for at, (a, b) in enumerate(ranges) if start - GAP <= b and a <= end + GAP]
        if touching:
            joined = [(start, end), *(ranges[at] for at in touching)]
            ranges[touching[0]] = (min(a for a, _ in joined), max(b for _, b in joined))
            ranges = [each for at, each in enumerate(ranges) if at not in touching[1:]]
        elif len(ranges) < most and start <= end:
            ranges.append((start, end))
    return ranges


def _spread(around: Heat, line: int, value: float) -> None:
    for near, share in enumerate(_TAPER, line - REACH):
        around[near] += value * share


def _add_edits(heat: Heat, outline: Outline, edits: Sequence[PastEdit], signals: Signals) -> None:
    anchors = Anchors(outline, {line for edit in edits for line in edit[2:4]}) if edits else None
    sizes = Counter(edit[0] for edit in edits)
    for task, line, above, below, last in edits:
        weight = (ANY_EDIT + SIMILAR_EDIT * signals.overlap.get(task, 0.0) ** 2) * (OLD_EDIT + signals.recency(task))
        weight /= sqrt(sizes[task])
        if last and not below:  # it went to the end of the file, and so would the next
            heat[len(outline.lines) - 1] += weight
        elif anchors and (span := anchors.find(above, below, line)):
            heat[span[0]] += weight / 2
            heat[span[1]] += weight / 2


def _mentions(text: bytes, name: bytes) -> list[int]:
    """Where the name stands, up to one more than MOST_MENTIONS."""
    found: list[int] = []
    at = text.find(name)
    while at >= 0 and len(found) <= MOST_MENTIONS:
        found.append(at)
        at = text.find(name, at + len(name))
    return found


def _add_words(heat: Heat, outline: Outline, signals: Signals) -> None:
    # As bytes, because one wide character makes a whole string several times slower to search.
    text = outline.text.encode(errors="replace").lower().translate(None, b"_-")
    starts = list(map(add, accumulate(map(len, text.split(b"\n")), initial=0), count()))
    for name, length in list(signals.names.items())[:MOST_NAMES]:
        mentions = _mentions(text, name.encode(errors="replace")) if len(name) >= 3 else []
        if not 0 < len(mentions) <= MOST_MENTIONS:
            continue
        lines = {bisect_right(starts, at) - 1 for at in mentions}
        weight = (NAME if length > 1 else WORD * signals.rarity_of(name)) / len(lines) ** 0.8
        for line in lines:
            heat[line] += weight
            if outline.depth(line) < outline.depth(min(line + 1, len(outline.lines) - 1)) < DEEPEST:
                end = outline.end_of(line, beyond=line + WHOLE_BLOCK)
                for inside in range(line + REACH, end + 1, REACH) if end - line <= WHOLE_BLOCK else ():
                    heat[inside] += weight / 2
