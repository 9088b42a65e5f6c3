"""Observing many commits on every core.

An observer is a process that reads commit ids and writes one line for each. It never touches the home, and it dies of
its broken pipe when the learner does. It only saves time: what one fails to deliver, the learner observes itself.
"""

import os
import subprocess
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

import msgspec

from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.git.history import GitHistory
from singularity.domain.records.commit import Commit

COMMITS_FOR_EACH = 150  # fewer do not repay an observer's start
MOST_OBSERVERS = 8


def observe_all(git: GitHistory, ids: Sequence[str], cores: int | None = None) -> Generator[Commit | None, None, None]:
    """In the order of `ids`. The learner takes its own share."""
    shares = max(min(cores or _cores(), len(ids) // COMMITS_FOR_EACH, MOST_OBSERVERS), 1)
    with ExitStack() as stack:
        outputs = [None, *(stack.enter_context(_observer(git.root, ids[n::shares])) for n in range(1, shares))]
        for number, commit_id in enumerate(ids):
            line = output.readline() if (output := outputs[number % shares]) else b""
            yield msgspec.json.decode(line, type=Commit) if line.endswith(b"}\n") else git.observe(commit_id)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _observer(root: str, ids: Sequence[str]) -> Iterator[IO[bytes] | None]:
    command, pipe = [sys.executable, "-P", "-m", __name__, root], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        assert process.stdin
        try:
            with suppress(OSError), process.stdin:
                process.stdin.write("\n".join(ids).encode())
            yield process.stdout
        finally:
            process.kill()


def _serve(root: str) -> None:
    ids = sys.stdin.read().split()
    if checkout := find_checkout(root):
        git = GitHistory(checkout)
        for commit_id in ids:
            sys.stdout.buffer.write(msgspec.json.encode(git.observe(commit_id)) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve(sys.argv[1])
