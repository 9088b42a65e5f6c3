"""Learned text is data: it is shown short, on one line, and with nothing in it that a terminal or a model obeys."""

ELLIPSIS = "…"


def plain(text: str, limit: int) -> str:
    """One line of at most `limit` characters, without colour codes, control characters or invisible ones."""
    if not text.isprintable():
        text = "".join(" " if char.isspace() else char for char in uncoloured(text) if _is_visible(char))
    text = " ".join(text.split())
    return text if len(text) <= limit else (text[: max(limit - 1, 0)].rstrip() + ELLIPSIS)[:limit]


def uncoloured(text: str) -> str:
    """The text without a terminal's control sequences, each of which is ESC [, parameters and one letter."""
    first, *rest = text.split("\x1b[")
    return first + "".join(part.lstrip("0123456789;:?")[1:] for part in rest)


def _is_visible(char: str) -> bool:
    return char.isprintable() or char.isspace()
