"""All that a subject's memory is learned from."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.memory.survey import Survey
from singularity.domain.records.record import Record
from singularity.domain.sessions.stretch import Stretch


class Evidence(NamedTuple):
    events: tuple[str, ...]  # the ids of the observations and links that it was derived from
    records: Sequence[Record]  # oldest first
    stretches: Sequence[Stretch]  # oldest first, committed or not
    last_commit: str  # of the main line
    older: frozenset[str] = frozenset()  # the ids of records that stand, and are too old to learn from
    unmerged_renames: tuple[tuple[str, str], ...] = ()  # old and new paths, which hold only on their own branch
    survey: Survey = Survey()  # the latest
    renames: tuple[tuple[str, str], ...] = ()  # old and new paths on the main line, oldest first
