"""What the two SQLite files of a tenant have in common."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from eventsourcing.persistence import PersistenceError

from singularity.adapters.files import make_private_folder, open_private
from singularity.domain.errors import SingularityError

T = TypeVar("T")
LOCK_SECONDS = 30
RETRY_SECONDS = 0.05


def opened(path: str, open_it: Callable[[], T]) -> T:
    """Several processes that open a new file can find it locked, whatever their time-out: try again."""
    make_private_folder(os.path.dirname(path))
    if not os.path.exists(path):  # closing any descriptor of an open database would drop this process's locks
        os.close(open_private(path, os.O_CREAT | os.O_RDONLY))  # SQLite gives -wal and -shm the same mode
    deadline = time.monotonic() + LOCK_SECONDS
    with explained(path):
        while True:
            try:
                return open_it()
            except (sqlite3.OperationalError, PersistenceError) as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(RETRY_SECONDS)


@contextmanager
def explained(path: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, PersistenceError, msgspec.DecodeError) as error:
        passing = any(word in str(error) for word in ("locked", "full", "readonly", "unable to open", "I/O"))
        remedy = "Try again when that is mended." if passing else "It looks damaged: restore it from a backup."
        raise SingularityError(f"Cannot use {path}: {error}. {remedy}") from error
