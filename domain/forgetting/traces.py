"""Telling what only forgotten evidence taught.

What is learned from a text respells it: a subject becomes a cue's stems, a name a blank's value. So texts are compared
as bare letters and digits, whole and word by word. Whatever the remaining evidence holds too is no trace.
"""

import re
from collections.abc import Iterable, Iterator

import msgspec

from singularity.domain.words import split

SHORTEST = 3  # characters
_NOT_A_LETTER = re.compile(r"[\W_]+")
_ID = re.compile(r"[0-9a-f-]{7,}")


class Traces:
    def __init__(self, forgotten: Iterable[object], remaining: Iterable[object]) -> None:
        """Both are stored values of any shape."""
        self._forgotten, self._remaining = _letters_of(forgotten), _letters_of(remaining)
        self._known: dict[str, bool] = {}

    def are_in(self, value: object) -> bool:
        return any(map(self._is_trace, strings_in(value)))

    def _is_trace(self, text: str) -> bool:
        if text not in self._known:
            pieces = (_bare(text), *(() if _ID.fullmatch(text) else split(text)))  # an id's "words" match by chance
            self._known[text] = any(
                len(piece) >= SHORTEST and piece in self._forgotten and piece not in self._remaining for piece in pieces
            )
        return self._known[text]


def strings_in(value: object) -> Iterator[str]:
    """The values, and not the names of fields."""
    waiting = [msgspec.to_builtins(value)]
    while waiting:
        if isinstance(each := waiting.pop(), str):
            yield each
        elif isinstance(each, dict | list | tuple):
            waiting += each.values() if isinstance(each, dict) else each


def _letters_of(values: Iterable[object]) -> str:
    return "\n".join(map(_bare, {text for value in values for text in strings_in(value)}))


def _bare(text: str) -> str:
    return _NOT_A_LETTER.sub("", text).lower()
