"""Starting worker processes. This imports little, since a worker imports it too."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

Worker = subprocess.Popen[bytes]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker(module: str, *arguments: str) -> Iterator[Worker]:
    """Run a module as a worker until the block ends. If we are killed first, it dies of its broken pipes."""
    command, pipe = [sys.executable, "-P", "-m", module, *arguments], subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        with suppress(OSError), process:  # closing its pipes fails if it died with a question unread
            pass
        process.wait()
