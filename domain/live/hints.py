"""Hints after an edit: files that earlier sessions edited next, or that nearly always changed with that place."""

from __future__ import annotations

from singularity.domain.base.keys import file_key
from singularity.domain.text.file_kinds import PROSE, SETTINGS, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.surroundings import Surroundings

LONGEST = 200
HINT = "hint:"  # before a path, the key by which `stats` tells a hint from other mentions of a file


def hints_after(
    path: str,
    written: str,
    also_edited: Sequence[str],
    said: Container[str],
    conversation: Conversation,
    context: Surroundings,
) -> list[tuple[str, str]]:
    if not context.section_file:
        return []
    done = {*conversation.edited, *also_edited}

    def is_due(other: str) -> bool:
        return other not in done and file_key(other) not in said and context.exists(other)

    followers = [each for each in context.section_file.keyed("followers", path) or () if is_due(each[0])]
    done.update(other for other, *_ in followers)
    due = [each for each in context.section_file.keyed("companions", path) or () if is_due(each[1])]
    wanted = [block for block, *_ in due if block]
    blocks = _blocks_around(path, written, wanted, context) if wanted else ()
    companions = [each for each in due if not each[0] or each[0] in blocks]
    return _worded(followers, companions) if followers or companions else []


def _worded(
    followers: Sequence[tuple[str, int, int]], companions: Sequence[tuple[str, str, int, int]]
) -> list[tuple[str, str]]:
    from singularity.domain.text.quoting import plain  # most edits get no hint

    hints = {
        other: f"{count} of {of} earlier sessions went on from that file to edit {plain(other, LONGEST)}."
        for other, count, of in followers
    }
    for block, other, count, of in companions:
        place = f"`{plain(block, LONGEST)}` in that file" if block else "that file"
        hints.setdefault(other, f"{count} of the last {of} changes to {place} also changed {plain(other, LONGEST)}.")
    return [note for other, text in hints.items() for note in ((file_key(other), text), (HINT + other, ""))]


def _blocks_around(path: str, written: str, wanted: Sequence[str], context: Surroundings) -> Sequence[str]:
    text = context.edited_text(path)
    if not written.strip() or text.count(written) != 1:
        return ()
    first = text.count("\n", 0, text.index(written))
    middle = first + written.strip("\n").count("\n") // 2 + written.startswith("\n")
    if kind_of(path) not in PROSE | SETTINGS and not _may_lie_in(wanted, text.split("\n", middle + 1)[: middle + 1]):
        return ()
    from singularity.domain.places.outline import Outline

    outline = Outline(path, text)
    middle = min(middle, len(outline.lines) - 1)
    return outline.blocks_above(middle, outline.depth(middle))


def _may_lie_in(blocks: Sequence[str], lines: Sequence[str]) -> bool:
    """Return whether the last line may be inside one of the blocks, judged by indentation alone.

    This spares most edits the block scanner.
    """
    names, inside = [max(block.split(), key=len).rstrip(")") for block in blocks], None
    for line in reversed(lines):
        if not line or (inside is not None and line.startswith(inside)):
            continue
        if any(name in line for name in names):
            return True
        if (content := line.lstrip())[:1].isalpha():  # a closing bracket or a comment hides nothing above it
            inside = line[: len(line) - len(content)]
    return False
