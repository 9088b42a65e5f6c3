"""A step to read, at today's lines: each block's header, and the signatures of its members."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from singularity.domain.handover.rendering import LONGEST_LINE, path_of
from singularity.domain.handover.size_limit import Part
from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.places.finder import Span
from singularity.domain.places.outline import Outline
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import quotable

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Step


READ_KEY = "read:"
MOST_SIGNATURES = 7  # in one step
_HAS_MEMBERS = r"(?:class|interface|struct|trait|module|type)\b"
_NO_SIGNATURE = ("@", "#", "/", "*", '"', "'", "private ")


def reading(step: Step, today: TreeLookup, opening: str = "Read", *, numbered: bool = False) -> Part | None:
    """Return the part for a step to read, or None if its file or all its blocks are gone.

    The part has no locations, because those say where a task will edit.
    """
    found = [block for place in step.places if (block := today.block(step.path, place.blocks))]
    file = found[0] if found else None if step.places else today.file(step.path)
    if not file:
        return None
    path, outline = file[:2]
    spans = [span for home, _, span in found if home == path]
    members = [at for span in spans for at in _members(outline, span)]
    shown = sorted([*(span[0] for span in spans), *members][:MOST_SIGNATURES])
    lines = [f"{at + 1:>7}| {_signature(quotable(path, outline.lines, at))}" for at in shown]
    text = "\n".join([f"{opening} {path_of(path)}  ({step.count} of {step.of})", *lines])
    return Part(text, step.share, [READ_KEY + path], numbered=numbered, to_read=[path])


def _members(outline: Outline, span: Span) -> list[int]:
    """Return the lines of a type's or module's public members. A function has none: what is inside it is its body."""
    if not re.search(_HAS_MEMBERS, outline.lines[span[0]].partition("(")[0]):
        return []
    lines = {at: outline.lines[at].strip() for at in outline.members(span[0] + 1, span[1])}
    return [at for at, line in lines.items() if not line.startswith(_NO_SIGNATURE) and not re.match(r"def _[^_]", line)]


def _signature(line: str) -> str:
    return "  " * line[:1].isspace() + plain(line[:1000], LONGEST_LINE).rstrip("{: ")
