"""Telling apart blocks that have the same headers, as a file's imports do."""

from collections.abc import Sequence

from singularity.domain.places.finder import Span, anchor
from singularity.domain.places.outline import Outline
from singularity.domain.text.spelling import occurs

MOST_NAMES = 24  # that are looked for


def likest_block(
    outline: Outline, spans: Sequence[Span], names: Sequence[str], edits: Sequence[tuple[int, int, str, str, bool]]
) -> Span | None:
    """Return the block that has most of the names which earlier changes added, or None if there is no choice.

    Of several, it is the one that was edited last. An edit is its record's number, its line, and what stood around it.
    """

    def likeness(span: Span) -> tuple[int, int, Span]:
        lines = outline.lines[span[0] : span[1] + 1]
        text, anchors = "\n".join(lines), {anchor(line) for line in lines[1:]} - {""}
        latest = max((number for number, _, above, below, _ in edits if {above, below} & anchors), default=-1)
        return sum(occurs(name, text) for name in names[:MOST_NAMES]), latest, span

    return max(spans, key=likeness) if len(spans) > 1 else None
