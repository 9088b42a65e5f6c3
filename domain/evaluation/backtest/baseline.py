"""The closest past run: do what was done for the most similar earlier task. Memory has to beat this."""

from collections import Counter
from collections.abc import Sequence
from math import log, sqrt

from singularity.domain.text.words import split


class ClosestRun:
    """An index of earlier tasks, compared by the cosine of their words. Rare words weigh more."""

    def __init__(self, tasks: Sequence[str]) -> None:
        self._words = [set(split(task)) for task in tasks]
        counts = Counter(word for words in self._words for word in words)
        self._weights = {word: log(1 + len(tasks) / count) ** 2 for word, count in counts.items()}
        self._lengths = [sqrt(self._weight(words)) for words in self._words]

    def to(self, task: str) -> int | None:
        """Return the position of the most similar task, the latest in a tie, or None if no task shares a word."""
        asked = set(split(task))
        likenesses = [
            (round(self._weight(shared) / self._lengths[position], 9), position)  # a set is summed in any order
            for position, words in enumerate(self._words)
            if (shared := asked & words)
        ]
        return max(likenesses)[1] if likenesses else None

    def _weight(self, words: set[str]) -> float:
        return sum(self._weights[word] for word in words)
