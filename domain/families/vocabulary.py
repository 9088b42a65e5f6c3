"""The words by which a task can be told to be about a family."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from singularity.domain.families import tuning
from singularity.domain.places.outline import lines_of
from singularity.domain.text.redaction import holds_a_secret
from singularity.domain.text.spelling import occurrences
from singularity.domain.text.words import STOP_WORDS, split, stem

T = TypeVar("T")

SAMPLE = 24  # members, and other files, that are compared
READ = 6000  # characters of each text
_IDENTIFIER = re.compile(r"[A-Za-z_]\w{2,}", re.ASCII)
_NEXT_WORD = re.compile(r"""[`'"*\]]* ([A-Za-z]{3,20})\b""")


class Text(NamedTuple):
    """A member's file, or its entry in one."""

    path: str
    text: str


class Vocabulary(NamedTuple):
    after: tuple[str, ...]
    words: tuple[str, ...]


def vocabulary_of(members: Mapping[str, Sequence[Text]], elsewhere: Mapping[str, float]) -> Vocabulary:
    """Return what the members' texts have in common.

    `members` gives each name's files and entries, and `elsewhere` the share of other files that have each stem.
    """
    following: Counter[str] = Counter()
    having: Counter[str] = Counter()
    for name, texts in members.items():
        text = "\n".join(each.text[:READ] for each in texts)
        found = (_NEXT_WORD.match(text, end) for _, end in occurrences(name, text))
        following.update({stem(word[1].lower()) for word in found if word and word[1].lower() not in STOP_WORDS})
        having.update(_stems_in(text))
    lead = {word: count / len(members) - elsewhere.get(word, 0.0) for word, count in having.items() if count > 1}
    words = sorted((word for word in lead if lead[word] >= tuning.SHARED_WORD), key=lambda word: (-lead[word], word))
    after = sorted(word for word, count in following.items() if count >= max(tuning.SHARED_WORD * len(members), 2))
    words = words[: tuning.MOST_WORDS]
    secret = _only_beside_secrets({*after, *words}, (each for texts in members.values() for each in texts))
    return Vocabulary(*(tuple(word for word in each if word not in secret) for each in (after, words)))


def shares_in(texts: Sequence[str]) -> dict[str, float]:
    """Return the share of the texts that have each stem."""
    having = Counter(word for text in texts for word in _stems_in(text[:READ]))
    return {word: count / len(texts) for word, count in having.items()}


def likeness(ours: Sequence[str], others: Sequence[str]) -> float:
    """Return the share of a member's identifiers that most members have, and most other files lack."""
    inside, outside = ([set(_IDENTIFIER.findall(text[:READ])) for text in texts] for texts in (ours, others))
    among_ours, among_others = (Counter(word for words in group for word in words) for group in (inside, outside))
    usual = (word for word, count in among_ours.items() if count >= tuning.USUAL_WORD * len(ours))
    marks = {word for word in usual if among_others[word] <= tuning.USUAL_WORD / 2 * len(others)}
    return sum(len(words & marks) / max(len(words), 1) for words in inside) / len(inside)


def sample_of(items: Sequence[T]) -> Sequence[T]:
    """Return a few of the items, evenly spread."""
    return items[:: max(len(items) // SAMPLE, 1)][:SAMPLE]


def _only_beside_secrets(stems: set[str], texts: Iterable[Text]) -> set[str]:
    """Return the stems that no harmless line has. Members may share a password, and redacting all text is slow."""
    left = set(stems)
    for path, text in texts:
        lines = lines_of(text[:READ]) if left and left & _stems_in(text[:READ]) else []
        for at, line in enumerate(lines):
            if (found := left & _stems_in(line)) and not holds_a_secret(path, lines, at):
                left -= found
    return left


def _stems_in(text: str) -> set[str]:
    words = {word for identifier in set(_IDENTIFIER.findall(text)) for word in split(identifier)}
    return {stem(word) for word in words if word.isalpha() and 2 < len(word) < 20 and word not in STOP_WORDS}
