"""Ids and evidence, which every kind of habit has."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from singularity.domain.memory.habits import HabitEvidence
from singularity.domain.sessions.files import digest

ID_LENGTH = 7
MOST_SESSIONS = 10

Item = TypeVar("Item")
Learned = list[tuple[Item, HabitEvidence]]


def id_for(*key: str) -> str:
    """Return a habit's id. The key says what it is about and has no figures, so the id lasts across versions."""
    return digest("\0".join(key))[:ID_LENGTH]


def evidence_for(id: str, sessions: Iterable[str], of: int) -> HabitEvidence:
    distinct = tuple(dict.fromkeys(sessions))
    return HabitEvidence(id=id, sessions=distinct[-MOST_SESSIONS:], count=len(distinct), of=max(of, len(distinct)))


def commonest(texts: Iterable[str]) -> str:
    """Return the commonest non-empty text. A tie goes to the shortest, which has the fewest particulars."""
    counts = Counter(text for text in texts if text)
    return min(counts, key=lambda text: (-counts[text], len(text), text), default="")
