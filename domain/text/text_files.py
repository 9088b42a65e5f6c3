"""Which bytes count as a text file that a person edits."""

from __future__ import annotations

LARGEST = 2_000_000  # bytes
MINIFIED_LINE = 500  # mean characters
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def decoded(data: bytes) -> str:
    """Decode a file strictly, as editors and PowerShell save it, or raise a `ValueError` that says what is wrong."""
    encoding = "utf-16" if data[:2] in UTF_16_MARKS else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, errors="replace").count("\n") + 1
        raise ValueError(f"line {line} is not {'UTF-16' if encoding == 'utf-16' else 'UTF-8'}") from None
    if "\0" in text:
        raise ValueError("it holds null bytes, as UTF-32 does, or UTF-16 without a byte order mark")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def text_of(data: bytes) -> str | None:
    """Decode a file leniently, or return None if it is too large, binary or minified."""
    if len(data) > LARGEST:
        return None
    if data[:2] in UTF_16_MARKS:
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("latin-1")
    if "\0" in text[:8000] or len(text) > MINIFIED_LINE * (text.count("\n") + 2):
        return None
    return text.replace("\r\n", "\n") if "\r" in text else text
