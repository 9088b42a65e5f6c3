"""Where a task finds the work: the files that there are, the latest commits, and what its session has edited."""

from __future__ import annotations

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence, Set

LATEST_COMMITS = 6
FADING = 0.6  # with each commit
FOCUSED = 4  # files; a larger commit says less about each
MOST_JUST_CHANGED = 10


class Situation:
    """`latest` holds the files of the latest commits, newest first; `edited` is oldest first."""

    def __init__(self, paths: Set[str], latest: Sequence[Sequence[str]] = (), edited: Sequence[str] = ()) -> None:
        self.paths, self.latest, self.edited = paths, latest, edited

    def just_changed(self) -> dict[str, float]:
        """How warm each file still is, from 0 to 1."""
        warmth: dict[str, float] = {}
        for age, files in enumerate(self.latest[:LATEST_COMMITS]):
            for path in files:
                warmth[path] = warmth.get(path, 0.0) + FADING**age / sqrt(max(len(files) / FOCUSED, 1))
        warmest = sorted(warmth, key=lambda path: -warmth[path])[:MOST_JUST_CHANGED]
        return {path: sqrt(min(warmth[path], 1.0)) for path in warmest}
