"""What the two SQLite files of a tenant have in common."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from eventsourcing.persistence import PersistenceError

from singularity.adapters.home.files import make_private_folder, open_private
from singularity.domain.base.errors import SingularityError

T = TypeVar("T")
LOCK_SECONDS = 30
RETRY_SECONDS = 0.05
LONGEST_CAUSE = 120


def opened(path: str, open_it: Callable[[], T]) -> T:
    """Return `open_it()`, with retries: processes that open a new file can find it locked, whatever their time-out."""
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


def check_pages(path: str) -> None:
    """Raise if any page is damaged. SQLite notices damage only in pages that it reads, and would go on writing."""
    with explained(path), closing(sqlite3.connect(path, timeout=LOCK_SECONDS)) as database:
        if (found := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(found.splitlines()[-1])


@contextmanager
def explained(path: str) -> Iterator[None]:
    """Turn a database's errors into a `SingularityError` that names the file and a remedy."""
    try:
        yield
    except (sqlite3.Error, PersistenceError, ValueError) as error:  # the last, of bytes that cannot be decoded
        cause = " ".join(str(error).split())[:LONGEST_CAUSE]  # it may quote what is damaged
        raise SingularityError(f"Cannot use {path}: {cause}. {_remedy(cause)}") from error


def _remedy(cause: str) -> str:
    if "full" in cause or "I/O" in cause:  # the latter is all that SQLite says of a quota, or of no room for its index
        return "If the disk is full, make room and try again: what was kept is safe."
    if any(word in cause for word in ("locked", "readonly", "unable to open")):
        return "Try again when that is mended."
    return "It looks damaged: restore it from a backup."
