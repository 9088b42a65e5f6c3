"""Finding a cue's phrase in a task, and the words that stand where it has a blank."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from singularity.domain.text.path_sets import paths_beginning
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import STOP_WORDS, split, squash, stem

NAME = "name"  # the label of the blank for what a change brings in
NAME_BLANK = "{name}"
BREAK = "|"  # punctuation, which no phrase crosses
LONGEST_VALUE, LONGEST_LIST = 3, 12  # tokens

# A range as wide as the ideographs' is slow to compile, so these are compiled on first use, and most texts need none.
_SPACED_TOKEN = r"`\w+(?:-\w+)*`|\w+(?:[-.']\w+)*[+#]*|[,;:.!?()\[\]\n]"
_TOKEN = r"[\u2e80-\ud7ff]|" + _SPACED_TOKEN.replace(r"\w", r"[^\W\u2e80-\ud7ff]")
_SPACED_IDEOGRAPHS = r"(?<=[\u2e80-\ud7ff]) (?=[\u2e80-\ud7ff])"
_SKIPPED = frozenset(
    {"a", "an", "the", "new", "another", "these", "following", "two", "three", "more", "some", "一", "个"}
)
_NO_NOUNS = ("ing", "ed", "ly", "support", "similar", "next", "alongside", "under", "per", "today", "first")
_PARTICLES = frozenset({"about", "up", "out", "all", "me"})  # stop words that names are made of: "log out"
_NO_PART = STOP_WORDS - _PARTICLES
_NO_NAMES = frozenset(map(stem, ("documentation", "docs", "test", "tests", "support", "missing", "existing")))
_ADJECTIVES = frozenset({"basic", "experimental", "generic", "initial", "minimal", "reusable", "simple", "small"})
_ADDING = frozenset(map(stem, ("create", "implement", "introduce")))


class Tokens(NamedTuple):
    """A text as stems, which phrases are matched on, beside the words as they were written."""

    written: Sequence[str]
    stems: Sequence[str]

    @classmethod
    def of(cls, text: str) -> Tokens:
        found = re.findall(_SPACED_TOKEN if text.isascii() or max(text) < "\u2e80" else _TOKEN, text)
        written = [token for token in found if token.lower() not in _SKIPPED]
        return cls(written, [_stem(token) for token in written])

    def lines(self) -> list[Tokens]:
        ends = [at for at, token in enumerate(self.written) if token == "\n"]
        spans = pairwise([-1, *ends, len(self.written)])
        return [Tokens(self.written[start + 1 : end], self.stems[start + 1 : end]) for start, end in spans]

    def runs(self) -> Iterator[tuple[int, int, str]]:
        """Yield the start, end and squashed text of each short run of tokens, longest first."""
        for length in range(LONGEST_VALUE, 0, -1):
            for start in range(len(self.stems) - length + 1):
                if BREAK not in self.stems[start : start + length]:
                    yield start, start + length, squash("".join(self.written[start : start + length]))

    def blanked(self, value: str, marker: str) -> Tokens:
        """Return the tokens with `marker` in place of each occurrence of the value."""
        written, stems, key = list(self.written), list(self.stems), squash(value)
        free = len(stems)
        for start, end in sorted(((start, end) for start, end, text in self.runs() if text == key), reverse=True):
            if end <= free:
                written[start:end], stems[start:end], free = [marker], [marker], start
        return Tokens(written, stems)

    def parted(self, nouns: Collection[str]) -> Tokens:
        """Return the tokens with these nouns split off the ends of identifiers: `RefundHandler` is a refund handler."""
        written: list[str] = []
        for token in self.written if nouns else ():
            *own, last = [token] if token.isalpha() and token.islower() else split(token) or [""]
            bare = token.strip("`")
            is_compound = own and stem(last) in nouns and bare.lower().endswith(last)
            written += [bare[: -len(last)].rstrip("_-.'"), last] if is_compound else [token]
        return Tokens(written, [_stem(token) for token in written]) if len(written) > len(self.written) else self

    def set_off_after(self, noun: str) -> list[str]:
        """Return the name in "a command `sync`", or in "a command: sync" where nothing more follows."""
        for at in self._starts([noun]):
            first, second, third = [*self.written[at + 1 : at + 4], "\n", "\n", "\n"][:3]
            if first.startswith("`"):
                return [self._value(at + 1, at + 2)]
            if first == ":" and _stem(third) == BREAK and _stem(second) != BREAK and self._can_name(at + 2, at + 3):
                return [self._value(at + 2, at + 3)]
        return []

    def value_among(self, values: Mapping[str, str]) -> str:
        return next((values[text] for _, _, text in self.runs() if text in values), "")

    def match(self, phrase: str) -> list[str]:
        """Return the value of `{name}` at each occurrence of the phrase, or "" where there is none."""
        before, slot, after = (part.split() for part in phrase.partition(NAME_BLANK))
        if not all(word in self.stems for word in before + after):
            return []
        if not slot:
            return [""] * len(self._starts(before))
        if before and after:
            ends = [end for end in self._starts(after) if self._ends_a_noun(end + len(after))]
            starts = (start + len(before) for start in self._starts(before))
            gaps = ((start, next((end for end in ends if end >= start), -1)) for start in starts)
            return [
                value for start, end in gaps if 0 <= end - start <= LONGEST_LIST for value in self._listed(start, end)
            ]
        beside = [at + len(before) for at in self._starts(before)] if before else [at - 1 for at in self._starts(after)]
        return [self._value(at, at + 1) for at in beside if 0 <= at < len(self.stems) and self._can_name(at, at + 1)]

    def opening(self) -> str:
        """Return the name that makes up the start of an item such as "parquet (columnar)", or ""."""
        end = self.stems.index(BREAK) if BREAK in self.stems else len(self.stems)
        return self._value(0, end) if end <= LONGEST_VALUE and self._can_name(0, end) else ""

    def _starts(self, words: list[str]) -> list[int]:
        stems, length = self.stems, len(words)
        return [at for at, word in enumerate(stems) if word == words[0] and list(stems[at : at + length]) == words]

    def _ends_a_noun(self, end: int) -> bool:
        """Return whether a noun phrase ends before `end`. "Add a missing exporter test" adds no exporter."""
        word = self.written[end].lower() if end < len(self.written) else "."
        return not word.isalpha() or not word.isascii() or word in STOP_WORDS or word.endswith(_NO_NOUNS)

    def _listed(self, start: int, end: int) -> list[str]:
        """Return the one name in a gap, or the names of "x, y and z". Return none if anything else stands there."""
        cuts = [at for at in range(start, end) if self.written[at].lower() in (",", "and")]
        if cuts and self.written[cuts[-1]] == ",":  # "a small, fast exporter" is no list
            return []
        spans = [(a + 1, b) for a, b in pairwise([start - 1, *cuts, end]) if a + 1 < b or not cuts]
        are_names = len(spans) > bool(cuts) and all(b - a <= LONGEST_VALUE and self._can_name(a, b) for a, b in spans)
        return [self._value(*span) for span in spans] if are_names and start not in cuts and end - 1 not in cuts else []

    def _can_name(self, start: int, end: int) -> bool:
        words = [word.lower() for word in self.written[start:end]]
        if len(words) == 1 and stem(words[0]) in _NO_NAMES:
            return False
        return not any(w in _NO_PART or w.startswith("{") or _stem(w) == BREAK for w in words)

    def _value(self, start: int, end: int) -> str:
        """Return the name that these tokens give.

        Of several words, prefer those in backticks, then those that the task repeats: "odin" of "Odin Lang".
        """
        words = [word for word in self.written[start:end] if word.lower() not in _ADJECTIVES] or self.written[start:end]
        quoted = [word for word in words if word.startswith("`")]
        repeated = [word for word in words if self.stems.count(_stem(word)) > 1]
        text = " ".join(quoted or repeated or words).replace("`", "")
        return " ".join(split(text)) if text.isascii() else re.sub(_SPACED_IDEOGRAPHS, "", text.lower())


@lru_cache(maxsize=10_000)
def _stem(token: str) -> str:
    if not (token[0].isalnum() or token[0] in "_`"):
        return BREAK
    word = stem(token.lower().strip("`"))
    return "add" if word in _ADDING else word


def values_fitting(template: str, paths: Iterable[str]) -> dict[str, str]:
    """Return the values with which existing files fill a path's blank, by their squashed form."""
    pieces = BLANK.split(template)[::3]
    pattern = re.compile(re.escape(pieces[0]) + r"([\w-]+)" + r"[\w-]+".join(map(re.escape, pieces[1:])))
    found = map(pattern.fullmatch, paths_beginning(pieces[0], paths))
    return {squash(each[1]): " ".join(split(each[1])) for each in found if each}
