"""A file before and after a commit, and the little of it that may be kept."""

from typing import NamedTuple

from singularity.domain.commits.raw import Diff, Hunk, RawChange, ReadText
from singularity.domain.places.finder import anchor
from singularity.domain.places.labels import label
from singularity.domain.places.outline import MOST_BLOCKS, Outline
from singularity.domain.text.redaction import holds_a_secret, redact_line

SHORTEST_ANCHOR = 4  # characters; a lone bracket anchors nothing


class Compared(NamedTuple):
    change: RawChange
    old: Outline
    new: Outline
    hunks: list[Hunk]

    def removed(self) -> list[str]:
        return [line for hunk in self.hunks for line in self.old.lines[hunk.old_start : hunk.old_end]]

    def added(self) -> list[str]:
        return [line for hunk in self.hunks for line in self.new.lines[hunk.new_start : hunk.new_end]]


def compare(change: RawChange, read: ReadText, diff: Diff) -> Compared | None:
    """None unless text has changed."""
    old, new = (read(blob) if blob else "" for blob in (change.old, change.new))
    if old is None or new is None or (old == new and change.old and change.new):
        return None
    return Compared(change, Outline(change.path, old), Outline(change.path, new), diff(old, new))


def kept_label(outline: Outline, index: int) -> str:
    return label(redact_line(outline.path, outline.lines[index]))


def kept_blocks(outline: Outline, index: int, depth: int) -> tuple[str, ...]:
    return tuple(kept_label(outline, at) for at in outline.headers_above(index, depth)[:MOST_BLOCKS])


def kept_anchor(outline: Outline, nearest_first: range) -> str:
    """Return the nearest line that can mark a spot and holds no secret, or "" if there is none."""
    for at in nearest_first:
        if len(outline.lines[at].strip()) >= SHORTEST_ANCHOR and not holds_a_secret(outline.path, outline.lines, at):
            return anchor(outline.lines[at])
    return ""
