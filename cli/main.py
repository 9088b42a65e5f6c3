"""The `singularity` command. It imports only what its arguments need."""

import gc
import io
import sys

YOUNG_OBJECTS = 100_000  # between collections. Learning makes millions and few cycles, and Python's own 700 is slow


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(YOUNG_OBJECTS)
    from singularity.cli.app import run

    run(sys.argv[1:])
