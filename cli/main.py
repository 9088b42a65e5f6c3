"""The `singularity` command. It imports only what its arguments need."""

import atexit
import gc
import io
import os
import sys

YOUNG_OBJECTS = 400_000  # between collections. Learning makes millions and few cycles, and Python's own 700 is slow


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)  # or Python would go through every object, several times, as it exits
    from singularity.cli.app import run

    try:
        run(sys.argv[1:])
    finally:
        _flush()


def _flush() -> None:
    """Write what is left, and say nothing if the reader has gone, as `head` does once it has its lines."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again as it exits
