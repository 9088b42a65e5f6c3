"""The house style, which is said to a request to commit."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from singularity.domain.text.quoting import inert, quoted

if TYPE_CHECKING:
    from singularity.domain.memory.habits import Style

Note = tuple[str, str]

LONGEST_FORM = 80
SAID_OF = {
    "subject": ("commit message", "commit subject", "conventional commit", "commit title"),
    "changelog": ("changelog", "changeset"),
}


def style_notes(styles: Sequence[Style], said: Container[str], instructions: str = "") -> list[Note]:
    """Return the styles of which the instructions do not speak."""
    known = instructions.lower()
    news = (style for style in styles if style.id not in said)
    return [(style.id, _describe(style)) for style in news if not any(words in known for words in SAID_OF[style.about])]


def _describe(style: Style) -> str:
    if style.about == "changelog":
        return f"{style.commits} of the last {style.of} changes to code came with a changelog entry."
    example = f", as in {quoted(style.example, LONGEST_FORM)}" if style.example else ""
    return f"Commit subjects here ({style.commits} of the last {style.of}): {inert(style.form, LONGEST_FORM)}{example}."
