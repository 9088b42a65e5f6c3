"""Finding the names of a family's members in code and in tasks, in any spelling."""

import re
from collections.abc import Container, Iterable, Iterator

LONGEST_NAME = 7  # words

_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_NUMBERED = re.compile(r"([A-Za-z]+)[ _-]?(\d{2,})")
_NO_PART = re.compile(r"[\W_]+")


def key_of(name: str) -> str:
    """Return the form in which every spelling of a name is the same. Unlike `squash`, it keeps the ending."""
    joined = name.replace(" ", "")
    return (joined if joined.isalnum() else _NO_PART.sub("", joined)).lower()


def series_of(name: str) -> str:
    """Return the letters before the number of a member such as `rule017`, or "" if it is not numbered."""
    return found[1].lower() if (found := _NUMBERED.fullmatch(name)) else ""


def next_in_the_series(names: Iterable[str]) -> str:
    """Return the name after the last of numbered members, or "" unless all are numbered."""
    last, width, start = -1, 0, ""
    for name in names:
        if not (found := _NUMBERED.fullmatch(name)):
            return ""
        last, width, start = max((last, width, start), (int(found[2]), len(found[2]), name[: found.start(2)]))
    return f"{start}{last + 1:0{width}}" if start else ""


def word_spans(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _WORD.finditer(text)]


def names_within(token: str, keys: Container[str]) -> Iterator[tuple[int, int, str]]:
    """Yield the start, end and key of each run of the token's words that is a known name, longest first at a start."""
    spans = word_spans(token)
    words = [token[start:end].lower() for start, end in spans]
    for first, (start, _) in enumerate(spans):
        for last in range(min(first + LONGEST_NAME, len(spans)), first, -1):
            if (key := "".join(words[first:last])) in keys:
                yield start, spans[last - 1][1], key


def name_at(line: str, start: int, keys: Container[str]) -> str:
    """Return the key of the longest known name that begins at `start`, or ""."""
    key, found = "", ""
    for count, word in enumerate(_WORD.finditer(line, start)):
        if count == LONGEST_NAME or word.start() - start > bool(count):
            break
        key, start = key + word[0].lower(), word.end()
        found = key if key in keys else found
    return found
