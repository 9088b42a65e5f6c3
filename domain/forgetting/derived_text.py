"""Finding text that only forgotten evidence can have taught.

What is learned from a text respells it: a subject becomes a cue's stems, a name a blank's value. So texts are compared
as bare letters and digits, whole and word by word. Text that the remaining evidence also holds does not count.
"""

import re
from collections.abc import Container, Iterable

from singularity.domain.text.spelling import BLANK
from singularity.domain.text.strings import strings_in
from singularity.domain.text.words import split

SHORTEST = 3  # characters
# Fields that hold one of a few fixed words, which any prompt may happen to use.
OUR_OWN_WORDS = {"about", "action", "entry", "how", "moment", "purpose", "red_by", "source", "spelling", "when", "why"}
_NOT_A_LETTER = re.compile(r"[\W_]+")
_ID = re.compile(r"[0-9a-f-]{7,}")


class DerivedText:
    def __init__(self, forgotten: Iterable[object], remaining: Iterable[object], ids: Container[str]) -> None:
        """Compare two sets of stored values of any shape. Citing one of the `ids` always counts as derived."""
        self._ids = ids
        self._forgotten, self._remaining = _letters_of(forgotten), _letters_of(remaining)
        self._known: dict[str, bool] = {}

    def clear(self, value: object) -> None:
        """Exempt the words of a value made without the forgotten evidence, such as "register" in a workflow's name."""
        self._remaining += "\n" + _letters_of([value])
        self._known = {}

    def are_in(self, value: object) -> bool:
        """Return whether the value holds any text derived from the forgotten evidence."""
        return any(map(self._is_trace, strings_in(value, but=OUR_OWN_WORDS)))

    def _is_trace(self, text: str) -> bool:
        if text not in self._known:
            words = () if _ID.fullmatch(text) else split(BLANK.sub(" ", text))  # an id's "words" match by chance
            pieces = (_bare(BLANK.sub("", text)), *words)
            self._known[text] = any(
                len(piece) >= SHORTEST and piece in self._forgotten and piece not in self._remaining for piece in pieces
            )
        return self._known[text] or text in self._ids


def _letters_of(values: Iterable[object]) -> str:
    return "\n".join(map(_bare, {text for value in values for text in strings_in(value)}))


def _bare(text: str) -> str:
    return _NOT_A_LETTER.sub("", text).lower()
