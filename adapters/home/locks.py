"""File locks that allow one learner at a time. The system releases them when their holder dies."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from singularity.adapters.home.files import PRIVATE_FILE, make_private_folder
from singularity.adapters.home.home import Home
from singularity.adapters.home.privacy import close_home


def lock_of(home: Home, name: str) -> FileLock:
    """Return the named lock. Every writer of the log comes here first, so this also makes the home private."""
    make_private_folder(home.kept())
    close_home(home)
    return FileLock(home.kept(f"{name}.lock"), mode=PRIVATE_FILE, is_singleton=True)


def taken(lock: FileLock) -> bool:
    """Take the lock if it is free, and return whether it was."""
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True


@contextmanager
def learner_lock(home: Home, on_wait: Callable[[], None]) -> Iterator[None]:
    lock = lock_of(home, "learner")
    if not taken(lock):
        on_wait()
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
