"""A block of today's code that is quoted whole or not at all."""

import re
from collections.abc import Callable
from typing import NamedTuple

from singularity.domain.handover.quotes import Lines, exactly
from singularity.domain.leads import tuning
from singularity.domain.leads.heads import declared_at
from singularity.domain.places.outline import DEEPEST, Outline
from singularity.domain.text.indentation import indentation_of

_COMMENT = re.compile(r"\s*(?://|/?\*|#(?![a-z]))")  # but no `#define`


class Block(NamedTuple):
    name: str  # that it declares, if any
    outline: Outline  # of its file
    first: int  # line, from 0
    is_the_file: bool = False

    @property
    def lines(self) -> range:
        return range(self.first, len(self.outline.lines) if self.is_the_file else self.outline.end_of(self.first) + 1)

    def was_seen(self, output: str, has_met: Callable[[str], bool]) -> bool:
        """Return whether most of its later half is in a call's output, or the longest other piece has been met.

        A piece has no sign that a transcript would escape.
        """
        later = "\n".join(self.outline.lines[at].strip() for at in self.lines[max(len(self.lines) // 2 - 1, 1) :])
        unseen = [piece for piece in re.split(r'[\n\t"\\]', later) if piece not in output]
        return 2 * sum(map(len, unseen)) <= len(later.replace("\n", "")) or has_met(max(unseen, key=len))

    def excerpt(self, room: int) -> Lines:
        """Return all its lines if they fit in `room` bytes, or else none: a part would not save the read."""
        is_short = self.is_the_file or len(self.lines) <= tuning.LINES_QUOTED
        lines = exactly(self.outline, self.lines) if is_short else []
        return lines if len(lines) == len(self.lines) and size_of(lines) <= room else []


def size_of(lines: Lines) -> int:
    return sum(len(line.encode(errors="replace")) for _, line in lines)


def block_around(outline: Outline, at: int) -> Block | None:
    """Return the function that a line is in, or else the largest short block. A comment belongs to what follows it."""
    below = next((each for each in range(at, len(outline.lines)) if outline.depth(each) < DEEPEST), at)
    if _COMMENT.match(outline.lines[at]) and outline.start_of(below) <= at:
        margin, margin_below = (len(indentation_of(outline.lines[each])) for each in (at, below))
        at = below if margin - margin_below in (0, 1) else at
    found = None
    for first in reversed(outline.down_to(at)):
        block = Block(declared_at(outline.lines, first), outline, first)
        if len(block.lines) > tuning.LINES_AROUND:
            break
        if at in block.lines and len(block.lines) >= tuning.FEWEST_AROUND:
            found = block
        if block.name and at in block.lines:
            break
    return found
