"""Whether a kind of hint may be given, by how it would have fared in the subject's own past.

"All five earlier changes" promises little: among thousands of pairs of files, many agree by chance. So the hints are
judged together, in the two kinds that fare most differently: from a file to its own test, and all others.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.paths import file_name

SURE_ENOUGH = 0.75
CREDIT = 3  # right hints that those to a file's own test begin with, so that one early miss does not silence them
LATEST_TRIALS = 40
MOST_REPLAYED = 200  # changes, and sessions


class Edits(NamedTuple):
    at: float  # when the session began
    paths: Sequence[str]  # in the order of their first edits


class TrackRecord:
    """How often each kind of hint came true in a replay."""

    def __init__(self, doubt: int = 0) -> None:
        """Start with `doubt` wrong hints on record for the kind that does not lead to a file's own test."""
        self._trials: dict[bool, list[tuple[float, float]]] = {True: [(1, 1)] * CREDIT, False: [(0, 1)] * doubt}

    def note(self, path: str, other: str, came_true: bool, weight: float = 1.0) -> None:
        self._trials[_is_test_of(other, path)].append((weight * came_true, weight))

    def note_session(self, edits: Edits, hinted: Iterable[Sequence[str]]) -> None:
        """Record how a session's hints fared. `hinted` gives the files hinted at after each of its paths.

        As in a live session, no file is named twice, or after it has been edited.
        """
        settled = set()
        for path, others in zip(edits.paths, hinted, strict=True):
            settled.add(path)
            for other in (each for each in others if each not in settled):
                settled.add(other)
                self.note(path, other, other in edits.paths)

    def allows(self, path: str, other: str) -> bool:
        trials = self._trials[_is_test_of(other, path)][-LATEST_TRIALS:]
        return sum(right for right, _ in trials) >= SURE_ENOUGH * sum(weight for _, weight in trials)


def edits_of_sessions(stretches: Iterable[Stretch]) -> Iterator[Edits]:
    """Yield the edits of the latest sessions that edited anything, oldest first."""
    sessions: dict[str, list[Stretch]] = defaultdict(list)
    for stretch in stretches:
        sessions[stretch.session] += [stretch] if stretch.edited else []
    for own in sorted(filter(None, sessions.values()), key=lambda own: own[0].start)[-MOST_REPLAYED:]:
        yield Edits(own[0].start, list(dict.fromkeys(path for stretch in own for path in stretch.edited)))


def _is_test_of(other: str, path: str) -> bool:
    return is_test(other) and not is_test(path) and file_name(other) == file_name(path)
