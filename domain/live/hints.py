"""After an edit: the file that nearly every earlier change to that place also changed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.surroundings import Surroundings

LONGEST = 200


def file_key(path: str) -> str:
    return f"file:{path}"


def hints_after(
    path: str,
    written: str,
    also_edited: Sequence[str],
    said: Container[str],
    conversation: Conversation,
    around: Surroundings,
) -> list[tuple[str, str]]:
    known = around.shelf.keyed("companions", path) if around.shelf else None
    done = {*conversation.edited, *also_edited}
    due = [
        each for each in known or () if each[1] not in done and file_key(each[1]) not in said and around.exists(each[1])
    ]
    blocks = _blocks_around(path, written, around) if any(block for block, *_ in due) else ()
    from singularity.domain.quoting import plain

    hints: dict[str, str] = {}
    for block, other, count, of in due:
        if not block or block in blocks:
            place = f"`{plain(block, LONGEST)}` in that file" if block else "that file"
            hints.setdefault(
                file_key(other), f"{count} of the last {of} changes to {place} also changed {plain(other, LONGEST)}."
            )
    return list(hints.items())


def _blocks_around(path: str, written: str, around: Surroundings) -> Sequence[str]:
    from singularity.domain.places.outline import Outline

    outline = Outline(path, around.edited_text(path))
    if not written.strip() or outline.text.count(written) != 1:
        return ()
    first = outline.text.count("\n", 0, outline.text.index(written))
    middle = min(first + written.strip("\n").count("\n") // 2 + written.startswith("\n"), len(outline.lines) - 1)
    return outline.blocks_above(middle, outline.depth(middle))
