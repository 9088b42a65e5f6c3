"""The `singularity` command. It imports only what its arguments need."""

import gc
import io
import os
import sys

from singularity.cli.contents import HELP_OPTIONS

YOUNG_OBJECTS = 100_000  # between collections. Learning makes millions and few cycles, and Python's own 700 is slow


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(YOUNG_OBJECTS)
    words = sys.argv[1:]
    if len(words) == 1 and words[0] in HELP_OPTIONS:
        _print_help()
        sys.exit(0)
    from singularity.cli.app import run

    run(words)


def _print_help() -> None:
    from singularity.cli.help_screen import help_screen

    try:
        print(*help_screen(os.path.basename(sys.argv[0])), sep="\n", flush=True)
    except OSError:  # its reader has gone; Python would try again as it exits, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
