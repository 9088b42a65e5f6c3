"""How far a home and its team's log have been synced. Losing these marks costs one longer sync."""

import os
from contextlib import suppress

import msgspec
from msgspec import Struct

from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.home.home import Home

MARKS = os.path.join("team", "marks.json")


class SyncMark(Struct, frozen=True):
    position: int = 0
    event: str = ""  # the id there: a log that has been replaced has another


class SyncMarks(Struct, frozen=True, kw_only=True):
    database: str = ""
    choices: str = ""  # a digest of what was exchanged with what: when that changes, both logs are gone through again
    received: int = 0  # a position in the team's log
    seen: SyncMark = SyncMark()  # its end, after our own events: a server that has lost any is given all again
    sent: SyncMark = SyncMark()  # in the home's log
    at: float | None = None  # of the last sync that went through
    failure: str = ""


def read_marks(home: Home) -> SyncMarks:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(read_cached(home, MARKS), SyncMarks)
    return SyncMarks()


def write_marks(home: Home, marks: SyncMarks) -> None:
    write_cached(home, MARKS, msgspec.to_builtins(marks))
