"""Commands as forked processes. The world has learned before the first, so kills land in work and not in imports."""

import os
import resource
import signal
import sqlite3
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from singularity.cli.main import main
from support.product import Result

KILLED = -signal.SIGKILL
FILE_WRITES = ("os.rename", "os.remove", "os.mkdir", "os.chmod", "os.truncate")  # as audit hooks name them
STATEMENTS = ("BEGIN", "COMMIT", "CREATE", "PRAGMA")

Preparation = Callable[[], None]  # runs in the new process


def run(arguments: Sequence[object], cwd: Path, prepare: Preparation | None = None, kill_after: float = 0) -> Result:
    """Its stdout is dropped."""
    reading, writing = os.pipe()
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            os.setsid()
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            os.dup2(writing, 2)
            sys.stdout, sys.stderr = (open(each, "w", buffering=1, closefd=False) for each in (1, 2))  # noqa: SIM115
            os.chdir(cwd)
            sys.argv = ["singularity", *map(str, arguments)]
            if prepare:
                prepare()
            main()
        except SystemExit as leaving:
            sys.stderr.flush()
            os._exit(int(leaving.code or 0))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(os.EX_SOFTWARE)
    os.close(writing)
    if kill_after:
        time.sleep(kill_after)
        os.kill(child, signal.SIGKILL)  # it alone: whatever it started must come to an end by itself
    with open(reading, errors="replace") as stderr:
        said = stderr.read()
    return Result(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), "", said)


def before_each_write(act: Callable[[int], None]) -> Preparation:
    """`act` is given the number of the write, from 1: of a file, or at either end of a transaction."""

    def prepare() -> None:
        writes, connect, process = 0, sqlite3.connect, os.getpid()

        def count(is_write: bool) -> None:
            nonlocal writes
            if is_write and os.getpid() == process:
                writes += 1
                act(writes)

        def traced(*arguments: object, **options: object) -> sqlite3.Connection:
            database = connect(*arguments, **options)
            database.set_trace_callback(lambda statement: count(statement.lstrip().startswith(STATEMENTS)))
            return database

        sqlite3.connect = traced
        sys.addaudithook(lambda event, _: count(event in FILE_WRITES))

    return prepare


def killed_at_write(number: int) -> Preparation:
    return before_each_write(lambda write: os.kill(os.getpid(), signal.SIGKILL) if write == number else None)


def files_limited_to(size: int) -> Preparation:
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
