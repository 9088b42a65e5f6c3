"""Running an agent or a check so that nothing of it is left afterwards."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

LOOK_SECONDS = 0.25  # between looks for new descendants
LOW_PRIORITY = 10  # as `nice` gives


class Exit(NamedTuple):
    status: int | None  # None after a time-out
    seconds: float


def run(
    command: str | Sequence[str],
    folder: Path,
    environment: Mapping[str, str],
    seconds: float,
    *,
    stdout: IO[bytes],
    stderr: IO[bytes],
    stdin: IO[bytes] | None = None,
) -> Exit:
    """Run a command for at most `seconds`, then kill all its descendants. A string goes to the system's shell.

    The streams are files, as a stray child could hold a pipe open. Killing the process group is not enough: an agent
    starts each of its shells in a session of its own.
    """
    started = time.monotonic()
    process = subprocess.Popen(
        command,
        shell=isinstance(command, str),
        cwd=folder,
        env=environment,
        stdin=stdin or subprocess.DEVNULL,
        stdout=stdout,
        stderr=stderr,
        start_new_session=True,
    )
    tree: set[psutil.Process] = set()
    try:
        with suppress(psutil.NoSuchProcess):  # it may be over already
            tree.add(psutil.Process(process.pid))
        while process.poll() is None and (left := started + seconds - time.monotonic()) > 0:
            tree = _grown(tree)
            with suppress(subprocess.TimeoutExpired):
                process.wait(min(left, LOOK_SECONDS))
        return Exit(process.returncode, round(time.monotonic() - started, 3))
    finally:
        _end(_grown(tree), process.pid)
        process.wait()


def lower_priority() -> None:
    """Lower the priority of this process, and so of all that it starts."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(max(LOW_PRIORITY - os.nice(0), 0))


@contextmanager
def interruptible() -> Iterator[None]:
    """Treat `kill` and a closed terminal as Ctrl-C within the block, or the agent would live on and spend."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]  # `nohup` still works
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _grown(tree: set[psutil.Process]) -> set[psutil.Process]:
    """Return the tree's live processes and their descendants. Remembering them finds one whose parent has exited."""
    alive: set[psutil.Process] = set()
    for known in tree:
        if known not in alive and known.is_running():  # which also tells a reused process id from the first
            with suppress(psutil.Error):
                alive |= {known, *known.children(recursive=True)}
    return alive


def _end(tree: set[psutil.Process], leader: int) -> None:
    if sys.platform != "win32":
        groups = {leader}
        for member in tree:
            with suppress(ProcessLookupError):
                groups.add(os.getpgid(member.pid))
        for group in groups - {os.getpgrp()}:  # with orphans that came and went between two looks
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(group, signal.SIGKILL)
    for member in tree:
        with suppress(psutil.Error):
            member.kill()
