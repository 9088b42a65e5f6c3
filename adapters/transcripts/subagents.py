"""Merging the entries of subagents, which have files of their own, into their session."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import chain

from singularity.domain.sessions.transcript import Damaged, Entry, Opened


def woven(main: Iterable[Entry], subagents: Iterable[tuple[Opened, Iterable[Entry]]]) -> Iterator[Entry]:
    """Merge all entries by time, since a subagent may run in the background or be resumed. Files keep their order.

    A subagent's opening stands in for it until its turn comes, so that only the running ones have a file open.
    """
    streams = [chain([opened], entries) for opened, entries in subagents]
    for entry in heapq.merge(main, *streams, key=_time):
        if not isinstance(entry, Opened):
            yield entry


def _time(entry: Entry) -> float:
    return 0.0 if isinstance(entry, Damaged) else entry.at
