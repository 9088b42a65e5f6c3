"""How far a home and its team's log have been joined. Losing it costs one longer sync."""

import os
from contextlib import suppress

import msgspec
from msgspec import Struct

from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.home.home import Home

MARKS = os.path.join("team", "marks.json")


class Mark(Struct, frozen=True):
    position: int = 0
    event: str = ""  # the id there: a log that has been replaced has another


class Marks(Struct, frozen=True, kw_only=True):
    database: str = ""
    choices: str = ""  # a digest of what was exchanged with what: when that changes, both logs are gone through again
    received: int = 0  # a position in the team's log
    seen: Mark = Mark()  # its end, after our own events: a server that has lost any is given all again
    sent: Mark = Mark()  # in the home's log
    at: float | None = None  # of the last sync that went through
    failure: str = ""


def read_marks(home: Home) -> Marks:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(read_cached(home, MARKS), Marks)
    return Marks()


def write_marks(home: Home, marks: Marks) -> None:
    write_cached(home, MARKS, msgspec.to_builtins(marks))
