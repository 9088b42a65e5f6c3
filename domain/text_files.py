"""Which bytes count as a text file that a person edits. Hooks use this: standard library only."""

from __future__ import annotations

LARGEST = 2_000_000  # bytes
MINIFIED_LINE = 500  # mean characters


def text_of(data: bytes) -> str | None:
    if len(data) > LARGEST:
        return None
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("latin-1")
    if "\0" in text[:8000] or len(text) > MINIFIED_LINE * (text.count("\n") + 2):
        return None
    return text.replace("\r\n", "\n") if "\r" in text else text
