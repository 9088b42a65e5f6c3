"""Files that nearly always change with another: what a hint after an edit is drawn from."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from heapq import merge
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from singularity.domain.commits.commit import FileChange
from singularity.domain.places.labels import is_control_flow
from singularity.domain.records.hint_accuracy import MOST_REPLAYED, Edits, TrackRecord, edits_of_sessions
from singularity.domain.records.record import Record
from singularity.domain.sessions.stretch import Stretch

LATEST = 12  # changes to a file
FEWEST = 3
FEWEST_IN_A_BLOCK = 5  # there are many more blocks than files, so more agree by chance
FEWEST_SESSIONS = 2
SEASONED = 5  # changes; hints that rest on fewer fare worse, and must not silence the others
DEEPEST = 2  # blocks
NEARLY_ALWAYS = 0.85
MOST_COMPANIONS = 2
IN_TIME = 0.5  # a commit does not say which file came first: half of the time, a right hint would have come too late
DOUBT = 2  # wrong hints; two sessions that agree are so little that the replay must first speak for them


class Companion(NamedTuple):
    block: str  # "" for the whole file
    other: str
    together: int  # in how many changes
    of: int


def companions_of(records: Sequence[Record], stretches: Sequence[Stretch] = ()) -> dict[str, list[Companion]]:
    """Return, for each file, the files that commits nearly always changed with it.

    Only the kinds of hint that held in a replay of the latest commits, and of the latest sessions, are kept.
    """
    changes, in_sessions = _Changes(), TrackRecord()
    by_footing: dict[tuple[bool, bool], TrackRecord] = defaultdict(TrackRecord)

    def in_commits(companion: Companion) -> TrackRecord:
        return by_footing[bool(companion.block), companion.of >= SEASONED]

    def is_sure(path: str, companion: Companion) -> bool:
        return in_commits(companion).allows(path, companion.other) and in_sessions.allows(path, companion.other)

    replayed = {record.id for record in records[-MOST_REPLAYED:]}
    timeline: Iterable[Record | Edits] = merge(records, edits_of_sessions(stretches), key=attrgetter("at"))
    for each in timeline:
        if isinstance(each, Edits):
            in_sessions.note_session(each, ([hint.other for hint in changes.of(path)] for path in each.paths))
            continue
        touched = [(file.path, _blocks(file)) for file in each.edited]
        edited = [path for path, _ in touched]
        if each.id in replayed:
            hints = {hint.other: (path, hint) for path, blocks in touched for hint in changes.of(path, blocks)}
            for other, (path, hint) in hints.items():
                in_commits(hint).note(path, other, other in edited, IN_TIME if other in edited else 1.0)
        changes.add(touched, edited)
    return {path: sure for path, found in changes.companions() if (sure := [c for c in found if is_sure(path, c)])}


def followers_of(stretches: Sequence[Stretch]) -> dict[str, list[tuple[str, int, int]]]:
    """Return, for each file, the files that sessions nearly always went on to edit.

    Each comes with the number of sessions that did, and the number that had not edited it already.
    """
    sessions: dict[str, deque[Sequence[str]]] = defaultdict(partial(deque, maxlen=LATEST))
    track_record = TrackRecord(DOUBT)
    for edits in edits_of_sessions(stretches):
        track_record.note_session(edits, ([each[0] for each in _followers(p, sessions[p])] for p in edits.paths))
        for path in edits.paths:
            sessions[path].append(edits.paths)
    return {
        path: sure
        for path, latest in sessions.items()
        if (sure := [each for each in _followers(path, latest) if track_record.allows(path, each[0])])
    }


class _Changes:
    """For each block of each file, the files of its latest changes."""

    def __init__(self) -> None:
        self._latest: dict[str, dict[str, list[Sequence[str]]]] = defaultdict(dict)

    def add(self, touched: Iterable[tuple[str, Sequence[str]]], paths: Sequence[str]) -> None:
        for path, blocks in touched:
            for block in ("", *blocks):
                self._latest[path].setdefault(block, []).append(paths)

    def of(self, path: str, blocks: Iterable[str] = ()) -> list[Companion]:
        """Return the companions of the whole file, and the further ones of these blocks."""
        whole = self._in_block(path, "", {path})
        known = {path, *(each.other for each in whole)}
        return whole + [each for block in blocks for each in self._in_block(path, block, known)]

    def companions(self) -> Iterator[tuple[str, list[Companion]]]:
        return ((path, self.of(path, filter(None, blocks))) for path, blocks in self._latest.items())

    def _in_block(self, path: str, block: str, known: set[str]) -> list[Companion]:
        latest = self._latest.get(path, {}).get(block, [])[-LATEST:]
        if len(latest) < (FEWEST_IN_A_BLOCK if block else FEWEST):
            return []
        counts, least = Counter(chain.from_iterable(latest)), NEARLY_ALWAYS * len(latest)
        usual = [
            Companion(block, other, n, len(latest)) for other, n in counts.items() if n >= least and other not in known
        ]
        return sorted(usual, key=attrgetter("together"), reverse=True)[:MOST_COMPANIONS]


def _blocks(file: FileChange) -> list[str]:
    outer = dict.fromkeys(block for edit in file.edits for block in edit.blocks[:DEEPEST])
    return [block for block in outer if block and not is_control_flow(block)]


def _followers(path: str, sessions: Iterable[Sequence[str]]) -> list[tuple[str, int, int]]:
    after = Counter(other for paths in sessions for other in paths[paths.index(path) + 1 :])
    found = (
        (other, count, count + sum(other not in paths for paths in sessions))
        for other, count in after.most_common()
        if count >= FEWEST_SESSIONS
    )
    return [(other, count, of) for other, count, of in found if count >= NEARLY_ALWAYS * of][:MOST_COMPANIONS]
