"""Finding a place again in today's text. A place that is gone is not guessed at."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from operator import itemgetter

from singularity.domain.places.labels import is_control_flow, label
from singularity.domain.places.outline import Outline

Span = tuple[int, int]  # first and last line, from 0

MOST_NAMESAKES = 200
LONGEST_ANCHOR = 120
SAME_BODY = 0.5  # the share of its lines that a moved block keeps
_CUT = itemgetter(slice(LONGEST_ANCHOR))
_NAMESPACE = re.compile(r"(?:namespace|module|mod|extern)\b")


def find_blocks(outline: Outline, blocks: Sequence[str]) -> list[Span]:
    """Return the span of every block with this chain of labels, header included.

    Without an exact match, accept a single block that has gained new blocks around or between the old ones.
    """
    if not blocks:
        return [(0, len(outline.lines) - 1)] if outline.lines else []
    wanted = [block.casefold() for block in blocks]
    having = outline.lines_having(search_word(blocks[-1]))
    namesakes = [at for at in having if label(outline.lines[at]).casefold() == wanted[-1]]
    exact, wrapped = [], []
    for at in namesakes[:MOST_NAMESAKES]:
        around = [label(outline.lines[each]).casefold() for each in outline.headers_above(at, outline.depth(at))]
        if around == wanted[:-1]:
            exact.append(at)
        elif _is_subsequence(wanted[:-1], around) and (len(wanted) > 1 or all(map(_owns_nothing, around))):
            wrapped.append(at)
    return [(at, outline.end_of(at)) for at in exact or (wrapped if len(wrapped) == 1 else [])]


def is_same_block(before: Outline, span: Span, after: Outline, header: int) -> bool:
    """Return whether the block at `header` is the one that was at `span`, and not just one with the same name."""
    old, new = _body(before, span), _body(after, (header, after.end_of(header)))
    return bool(old) and len(old & new) >= SAME_BODY * len(old)


def search_word(block: str) -> str:
    """Return the longest word of a label, which is the one most worth searching for."""
    return max(re.findall(r"\w+", block), key=len, default="")


class Anchors:
    """An index that finds the position of an earlier edit by the lines that stood above and below it."""

    FAR = 40  # lines that the edit may have put between its two anchors
    DRIFT = 200  # lines that later changes may have moved it by

    def __init__(self, outline: Outline, wanted: Collection[str] | None = None) -> None:
        """Index the lines. Pass the anchors that will be asked for as `wanted` to avoid indexing all of a long file."""
        self._where: dict[str, list[int]] = {}
        numbers: Iterable[int] = range(len(outline.lines))
        if wanted is not None:
            lines: Iterable[str] = map(str.strip, outline.lines)  # as `anchor` does, without a call a line
            if LONGEST_ANCHOR in map(len, wanted):  # or else no line that is cut can be among them
                lines = map(_CUT, lines)
            numbers = compress(numbers, map(wanted.__contains__, lines))
        for at in numbers:
            self._where.setdefault(anchor(outline.lines[at]), []).append(at)

    def find(self, above: str, below: str, near: int) -> Span | None:
        """Return the span between the two anchors, else the line of an anchor that is unique, else None."""
        tops, bottoms = (self._where.get(line, []) if line else [] for line in (above, below))
        if min(len(tops), len(bottoms)) <= 2:
            pairs = [(top, bottom) for top in tops for bottom in bottoms if 0 < bottom - top <= self.FAR]
            if pairs:
                return min(pairs, key=lambda pair: (pair[1] - pair[0], abs(pair[0] - near)))
        alone = [lines[0] for lines in (tops, bottoms) if len(lines) == 1]
        return (alone[0], alone[0]) if alone else None

    def nearest(self, above: str, below: str, near: int) -> int | None:
        """Guess a line for anchors that match many: the rarer one's match closest to `near`, within `DRIFT` lines."""
        if not (known := [lines for line in (below, above) if line and (lines := self._where.get(line))]):
            return None
        after = bisect_left(rarer := min(known, key=len), near)
        closest = min(rarer[max(after - 1, 0) : after + 1], key=lambda at: abs(at - near))
        return closest if abs(closest - near) <= self.DRIFT else None


def anchor(line: str) -> str:
    """Return a line as it is stored: cut short, and without its indentation, which may change."""
    return line.strip()[:LONGEST_ANCHOR]


def _body(outline: Outline, span: Span) -> set[str]:
    """Return a block's lines, without those that only close something, which all blocks have in common."""
    return {line.strip() for line in outline.lines[span[0] + 1 : span[1] + 1] if outline.can_open(line)}


def _owns_nothing(block: str) -> bool:
    """Return whether the block is control flow or a namespace.

    A function that has moved into one is still the same function, whereas a method of that name is another.
    """
    return is_control_flow(block) or bool(_NAMESPACE.match(block))


def _is_subsequence(wanted: Sequence[str], found: Sequence[str]) -> bool:
    rest = iter(found)
    return all(block in rest for block in wanted)
