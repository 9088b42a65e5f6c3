"""The `singularity` command. It imports only what its arguments need."""

import io
import os
import sys
from contextlib import nullcontext

from singularity.cli.quick_start import collect_seldom, home_among, quick_start


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    collect_seldom()
    words = sys.argv[1:]
    try:
        with quick_start(home_among(words)) if words[:1] == ["learn"] else nullcontext():
            from singularity.cli.app import run

            run(words)
    finally:
        _flush()


def _flush() -> None:
    """Write what is left, and say nothing if the reader has gone, as `head` does once it has its lines."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again as it exits
