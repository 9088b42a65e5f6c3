"""How far a store has been checked for damage, so that a command checks only what is new.

A check holds while the databases are as our last writer left them. A disk can spoil a file without touching its times,
so a check also ends after a day.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from singularity.adapters.home.files import write_atomically

CHECKED = "checked.json"
CHECK_SECONDS = 86_400


class Check(Struct, frozen=True):
    at: float  # when every page and event was last read
    blobs_until: int = 0  # the position up to which the events' blobs were found whole, or set aside


class _Mark(Struct, frozen=True):
    check: Check
    files: list[list[int]]


def standing_check(path: str, databases: Sequence[str], now: float) -> Check | None:
    """Return the check that is noted at `path`, unless it is too old or the databases have been touched since."""
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        mark = msgspec.json.decode(Path(path).read_bytes(), type=_Mark)
        if mark.files == _stamps(databases) and 0 <= now - mark.check.at < CHECK_SECONDS:
            return mark.check
    return None


def note_check(path: str, databases: Sequence[str], check: Check) -> None:
    """Note that the check holds for the databases as they are now. Close them first, as that writes to them."""
    for database in databases:  # File times tick slowly. Setting ours back tells it from a write in the same tick.
        found = os.stat(database)
        os.utime(database, ns=(found.st_atime_ns, found.st_mtime_ns - 1))
    write_atomically(path, msgspec.json.encode(_Mark(check, _stamps(databases))), durable=False)


def _stamps(databases: Sequence[str]) -> list[list[int]]:
    """Return what changes with any write to the files, without opening one: that would drop SQLite's locks on it."""
    stamps = []
    for path in (database + ending for database in databases for ending in ("", "-wal")):
        with suppress(FileNotFoundError):
            if (found := os.stat(path)).st_size:
                stamps.append([found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns])
    return stamps
