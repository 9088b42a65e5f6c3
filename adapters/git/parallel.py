"""Observing many commits on two cores.

An observer is a worker that answers a line of commit ids with a line of observations. It never touches the home, and
only saves time: what one fails to deliver, the learner observes itself.
"""

import gc
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue

import msgspec

from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.workers import Worker, usable_cores, worker
from singularity.domain.commits.commit import Commit

COMMITS_FOR_EACH = 50  # fewer do not repay an observer's start
MOST_OBSERVERS = 2  # one holds both versions of a commit's files, which a sweep of translations takes to 130 MB
RUN = 20  # neighbouring commits go to one observer, because they share trees and texts


def observe_all(git: GitHistory, ids: Sequence[str], cores: int | None = None) -> Generator[Commit | None, None, None]:
    """Yield the observations in the order of `ids`. Costs vary a thousandfold, so each batch goes to an idle worker."""
    count = min(cores or usable_cores(), len(ids) // COMMITS_FOR_EACH, MOST_OBSERVERS)
    if count < 2:
        yield from map(git.observe, ids)
        return
    idle: SimpleQueue[Worker] = SimpleQueue()

    def ask(run: Sequence[str]) -> bytes:
        observer = idle.get()
        try:
            return _answer_of(observer, run)
        finally:
            idle.put(observer)

    runs = [ids[at : at + RUN] for at in range(0, len(ids), RUN)]
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(count)
        stack.callback(threads.shutdown, cancel_futures=True)  # after the observers' end, which wakes the threads
        for _ in range(count):
            idle.put(stack.enter_context(worker(__name__, git.root)))
        for run, answer in zip(runs, threads.map(ask, runs), strict=True):
            is_whole = answer.endswith(b"]\n")
            yield from msgspec.json.decode(answer, type=list[Commit | None]) if is_whole else map(git.observe, run)


def _answer_of(observer: Worker, ids: Sequence[str]) -> bytes:
    assert observer.stdin and observer.stdout
    try:
        observer.stdin.write(f"{' '.join(ids)}\n".encode())
        observer.stdin.flush()
        return observer.stdout.readline()
    except OSError:
        return b""


def _serve(root: str) -> None:
    if checkout := find_checkout(root):
        git = GitHistory(checkout)
        gc.freeze()
        for line in sys.stdin:
            sys.stdout.buffer.write(msgspec.json.encode(list(map(git.observe, line.split()))) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve(sys.argv[1])
