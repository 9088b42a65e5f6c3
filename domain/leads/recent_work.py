"""The state of the work when a task arrives: the files, the latest commits, and what its session has edited."""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from singularity.domain.leads.tuning import (
    FADING,
    FOCUSED,
    JUST_NOW,
    LATEST_COMMITS,
    MOST_JUST_CHANGED,
    SLOW_FADING,
    UNDER_WAY,
    UNFINISHED_FADING,
)
from singularity.domain.text.words import terms

_terms_of = lru_cache(2 * LATEST_COMMITS)(terms)  # in a replay, each task finds nearly the commits that the last did


class RecentWork(NamedTuple):
    """The files that exist, the latest commits, and the session's edits."""

    paths: Set[str]
    latest: Sequence[Sequence[str]] = ()  # the files of each commit, newest first
    edited: Sequence[str] = ()  # oldest first
    subjects: Sequence[str] = ()  # of the same commits
    is_later: bool = False  # its session has had a task before

    def just_changed(self) -> dict[str, float]:
        """Return the most recently changed files, each with a recency score from 0 to 1."""
        recency: dict[str, float] = {}
        for age, files in enumerate(self.latest[:JUST_NOW]):
            for path in files:
                recency[path] = recency.get(path, 0.0) + FADING**age * _focus(files)
        latest = sorted(recency, key=lambda path: -recency[path])[:MOST_JUST_CHANGED]
        return {path: sqrt(min(recency[path], 1.0)) for path in latest}

    def unfinished(self) -> dict[str, float]:
        """Return the files that a new session may go on with, scored by their share of the last few commits."""
        commits = zip(self.subjects, self.latest, strict=False)
        own = [files for subject, files in commits if not (self.is_later or subject.startswith("Merge"))]
        shares: dict[str, float] = {}
        for age, files in enumerate(own[:UNDER_WAY]):
            for path in files:
                shares[path] = shares.get(path, 0.0) + UNFINISHED_FADING**age / len(files)
        return {path: sqrt(min(share, 1.0)) for path, share in shares.items()}

    def worked_on(self, words: Mapping[str, float]) -> dict[str, float]:
        """Return, for each file, the weight of the `words` in the most similar recent commit that changed it."""
        found: dict[str, float] = {}
        for age, (subject, files) in enumerate(zip(self.subjects, self.latest, strict=False)):
            shared = sum([words.get(word, 0.0) for word in _terms_of(subject)]) * SLOW_FADING**age * _focus(files)
            for path in files if shared else ():
                found[path] = max(found.get(path, 0.0), shared)
        return found


def _focus(files: Sequence[str]) -> float:
    return 1 / sqrt(max(len(files) / FOCUSED, 1))
