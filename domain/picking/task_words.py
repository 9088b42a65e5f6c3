"""A task's words in their order, with how each was written and what stands around it."""

import re
from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from singularity.domain.text.accents import fold
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_names import LONGEST_NAME, key_of
from singularity.domain.text.quoting import uncoloured
from singularity.domain.text.task import Task
from singularity.domain.text.words import stem

MOST_WORDS = 240
FEWEST_TO_TELL = 12  # words, for a task's language
ENGLISH = 0.2  # share of everyday words that English has at least

_TOKEN = re.compile(r"[A-Za-z]\w*(?:-[A-Za-z0-9]\w*)*(?:'s)?|[,;:!?()\n]|\.(?!\w)|[^\x00-\x7f]+", re.ASCII)
_LABEL = re.compile(r"\A(?:Title|Subject|Summary|Issue|Task): +")
_NEW = frozenset({"a", "an", "another", "new", "own", "no", "one", "eine", "neue", "neues", "nuevo", "nueva"})
_KNOWN = frozenset({"the", "our", "this", "that", "my", "its", "existing"})
_ALL = frozenset({"all", "each", "every"})
_PREPOSITIONS = frozenset({"to", "in", "for", "of", "on", "with", "from", "at", "by", "and", "or", "but", "is", "so"})


class Word(NamedTuple):
    text: str
    key: str  # "" for punctuation, and for other scripts
    stem: str
    sign: str  # the character before it
    opens: bool  # it begins a sentence
    in_code: bool  # it is part of a path, a file's name, an option or a call


class TaskWords:
    def __init__(self, task: Task) -> None:
        text = _LABEL.sub("", fold(uncoloured(task.wanted)), count=1)
        self.words: list[Word] = []
        for found in list(_TOKEN.finditer(text))[:MOST_WORDS]:
            written = found[0].removesuffix("'s")
            key = key_of(written) if written[0].isascii() else ""
            sign, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 2]
            opens = not self.words or self.words[-1].text in ".!?\n"
            in_code = sign in tuple(".-$:") or bool(re.match(r"\.\w|=", after))
            self.words.append(Word(written, key, stem(key) if key else written, sign, opens, in_code))

    @cached_property
    def is_foreign(self) -> bool:
        """Return whether the task is in another language with Latin letters. The tree lacks nearly all its words."""
        keys = [word.key for word in self.words if word.key]
        return len(keys) >= FEWEST_TO_TELL and sum(map(is_everyday, keys)) < ENGLISH * len(keys)

    def is_capitalised(self, key: str) -> bool:
        return any(word.key == key and word.text[0].isupper() for word in self.words)

    def stem_at(self, position: int) -> str:
        return self.words[position].stem if 0 <= position < len(self.words) else ""

    def before(self, position: int, count: int) -> list[str]:
        """Return the keys of up to `count` words before this one in its clause, nearest first."""
        keys = []
        for word in reversed(self.words[max(position - count, 0) : position]):
            if word.text in ",;.!?\n":
                break
            keys.append(word.key)
        return keys

    def article_of(self, position: int) -> str:
        """Return "new" if the noun here is spoken of as "a …" or "its own …", "known" if as "the …", "all", or ""."""
        for key in self.before(position, 4):
            if key in _ALL:
                return "all"
            if key in _NEW or key in _KNOWN or key in _PREPOSITIONS:
                return "new" if key in _NEW else "known" if key in _KNOWN else ""
        return ""

    def runs_among(self, keys: Container[str]) -> Iterator[tuple[int, int, str]]:
        """Yield the start, end and key of each longest run of words that spells one of the names."""
        start = 0
        while start < len(self.words):
            key, found = "", None
            for end, word in enumerate(self.words[start : start + LONGEST_NAME], start + 1):
                if not word.key:
                    break
                key += word.key
                found = (start, end, key) if key in keys else found
            if found:
                yield found
            start = found[1] if found else start + 1
