import argparse
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import growth, hooks, learning, transcripts
from benchmarks.bench import Bench
from benchmarks.figures import HEADING

# By name: what measures it, and the option without which it is left out.
ROWS = {
    "tools": (hooks.tool_hooks, "repository"),
    "tasks": (hooks.task_hooks, "repository"),
    "example": (hooks.worked_example, "repository"),
    "crowd": (hooks.crowded_hooks, "repository"),
    "help": (hooks.help_screen, "rounds"),
    "first": (learning.first_learning, "history"),
    "next": (learning.next_learning, "history"),
    "growth": (growth.learning, "records"),
    "rounds": (growth.after_many_rounds, "rounds"),
    "search": (growth.search, "records"),
    "reading": (transcripts.reading, "megabytes"),
    "memory": (transcripts.reading_memory, "megabytes"),
}


def folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is no folder")
    return Path(text).resolve()


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/benchmark", description="What Singularity costs, from a wheel.")
    parser.add_argument("repository", type=folder, help="whose memory the hooks consult; it is only read")
    parser.add_argument("--history", type=folder, metavar="REPOSITORY", help="whose learning is timed, if another")
    parser.add_argument("--transcripts", type=folder, metavar="DIR", help="real ones, read beside the made-up one")
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS, metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--task", action="append", help="a prompt to time; may be given again")
    parser.add_argument("--example", default=hooks.EXAMPLE, help="a prompt that gets a worked example there")
    parser.add_argument("--rounds", type=int, default=40, help="of each short process")
    parser.add_argument("--megabytes", type=int, default=500, help="of the made-up transcript; 0 skips it")
    parser.add_argument("--records", type=int, default=20_000, help="of the made-up history; 0 skips it")
    options = parser.parse_args()
    if options.rounds < 1 or min(options.megabytes, options.records) < 0:
        parser.error("--rounds must be 1 or more, and no size may be negative")
    if 0 < options.records <= growth.CAP:
        parser.error(f"--records must be more than {growth.CAP}, which is how many memory learns from")
    options.history = options.history or options.repository
    return options


def main() -> None:
    options, began, missed = parse(), time.monotonic(), 0
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch).resolve())
        bench.install()
        print(HEADING, flush=True)
        for name, (measure, needed) in ROWS.items():
            for figure in measure(bench, options) if name in options.only and getattr(options, needed) else ():
                print(figure, flush=True)
                missed += not figure.is_kept
    print(f"\nMeasured in {time.monotonic() - began:.0f} s.")
    sys.exit(f"Limits missed: {missed}." if missed else 0)


main()
