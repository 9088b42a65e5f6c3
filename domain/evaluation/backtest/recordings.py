"""Which recorded sessions are replayed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from singularity.domain.sessions.stretch import Stretch


class Recording(NamedTuple):
    session: str
    start: float
    end: float
    stretches: Sequence[Stretch]

    @property
    def is_whole(self) -> bool:
        """Return whether the session begins with a prompt of its own.

        A fork or a resume begins with what another session did, which memory may have learned.
        """
        turns = self.stretches[0].turns
        return bool(turns) and not turns[0].continued


def recordings_of(stretches: Iterable[Stretch]) -> list[Recording]:
    """Group stretches into sessions, ordered by start. A session without times cannot be ordered, and is left out."""
    sessions: dict[str, dict[int, Stretch]] = defaultdict(dict)
    for stretch in stretches:
        sessions[stretch.session][stretch.index] = stretch
    recordings = [
        Recording(session, min(each.start for each in own), max(each.end for each in own), own)
        for session, by_index in sessions.items()
        if (own := [by_index[index] for index in sorted(by_index)])
    ]
    return sorted((each for each in recordings if each.start), key=lambda each: (each.start, each.session))


def to_replay(recordings: Sequence[Recording], most: int) -> list[Recording]:
    """Return up to `most` of the latest whole sessions. The older half is only learned from."""
    return [each for each in recordings[max(len(recordings) // 2, 1) :] if each.is_whole][-most:]
