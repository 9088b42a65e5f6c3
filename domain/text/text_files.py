"""How a file's bytes become text, and which files count as text that a person edits."""

from __future__ import annotations

LARGEST = 2_000_000  # bytes
MINIFIED_LINE = 500  # mean characters
SAMPLE = 6  # parts
MARK_LENGTH = 3  # bytes; given more, `detect_encoding` takes a binary file's null bytes for UTF-16 or UTF-32


def encoding_of(data: bytes) -> str:
    """Return the encoding that the byte order mark names, or UTF-8 if there is none."""
    if data[:MARK_LENGTH].isascii():  # spares a tool call the import
        return "utf-8"
    from json import detect_encoding

    return detect_encoding(data[:MARK_LENGTH])


def decode(data: bytes, errors: str = "replace") -> str:
    """Decode a file. A byte that its encoding lacks, such as an accent in a code page, becomes U+FFFD."""
    text = data.decode(encoding_of(data), errors)
    return text.replace("\r\n", "\n") if b"\r" in data else text  # the test is far quicker


def decode_strictly(data: bytes) -> str:
    """Decode a file, or raise a `ValueError` that says what is wrong with it."""
    try:
        text = decode(data, "strict")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, errors="replace").count("\n") + 1
        raise ValueError(f"line {line} is not {'UTF-16' if '16' in error.encoding else 'UTF-8'}") from None
    if "\0" in text:
        raise ValueError("it holds null bytes, as UTF-32 does, or UTF-16 without a byte order mark")
    return text.replace("\r", "\n")


def text_of(data: bytes) -> str | None:
    """Decode a file, or return None if it is too large, binary or minified."""
    if len(data) > LARGEST:
        return None
    text = decode(data)
    ends = (len(text) // SAMPLE, len(text))  # the first part nearly always has lines enough for the whole
    is_minified = all(len(text) > MINIFIED_LINE * (text.count("\n", 0, end) + 2) for end in ends)
    return None if "\0" in text[:8000] or is_minified else text
