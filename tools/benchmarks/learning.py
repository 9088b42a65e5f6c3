"""Learning from history: at first, and after one more commit and session."""

import itertools
import json
from argparse import Namespace
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks import made_up
from benchmarks.bench import Bench, Cost
from benchmarks.figures import Figure, ratio
from benchmarks.hooks import end_session

FIRST_LIMIT = 4  # times `git log -p -U0`
MEMORY_LIMIT = 400  # MB
NEXT_LIMIT = 0.1  # of the first learning
FIRST_ROUNDS, NEXT_ROUNDS = 3, 5
COMMITS = 2000  # that `learn --history` reads
_homes = itertools.count()


def first_learning(bench: Bench, options: Namespace) -> Iterator[Figure]:
    learnings, logs, _ = _first_learnings(bench, options.history)
    done = _round_of(learnings[-1])
    remark = f"{done['commits']:,} commits, {done['records']:,} records"
    yield ratio("first learn --history", learnings, logs, FIRST_LIMIT, remark)
    yield Figure("  MB at the peak, all processes", max(cost.megabytes for cost in learnings), MEMORY_LIMIT)


def next_learning(bench: Bench, options: Namespace) -> Iterator[Figure]:
    """The latest commits that give a record, each with a session that has just ended, on top of all before."""
    learnings, _, taught = _first_learnings(bench, options.history)
    clone, home = bench.folder / "clone", bench.folder / "growing"
    bench.run("git", "clone", "--quiet", "--shared", "--no-checkout", options.history, clone)
    records = {each["commit"] for each in bench.json("record", "list", "--repo", clone, "--home", taught)["records"]}
    mainline = bench.git(clone, "rev-list", "--first-parent", f"--max-count={COMMITS}", "HEAD").split()

    def learn_at(commit: str) -> Cost:
        bench.git(clone, "update-ref", "--no-deref", "HEAD", commit)
        return learn(bench, clone, home, COMMITS)

    costs = []
    for commit in reversed([each for each in mainline if each in records][:NEXT_ROUNDS]):
        learn_at(f"{commit}^")
        subject, *paths = bench.git(clone, "show", "--first-parent", "--name-only", "--format=%s", commit).split("\n")
        end_session(bench, home, clone, made_up.install_session(bench, clone, subject, paths[-1]))
        costs.append(learn_at(commit))
        if not (_round_of(costs[-1])["commits"] and _round_of(costs[-1])["sessions"]):
            raise RuntimeError(f"Learning {commit} took in no commit, or no session.")
    yield ratio("learning after one commit and one session", costs, learnings, NEXT_LIMIT)


@cache
def _first_learnings(bench: Bench, repository: Path) -> tuple[list[Cost], list[Cost], Path]:
    """Their costs, those of git's log between them, and the last one's home."""
    log = ("git", "-C", repository, "log", "-p", "-U0", "--first-parent", f"--max-count={COMMITS}")
    bench.run(*log, heard=False)  # brings the pack into memory
    learnings, logs = [], []
    for _ in range(FIRST_ROUNDS):
        home = bench.folder / f"first-{next(_homes)}"
        learnings.append(learn(bench, repository, home, COMMITS))
        logs.append(bench.run(*log, heard=False))
    return learnings, logs, home


def learn(bench: Bench, repository: Path, home: Path, commits: int) -> Cost:
    options = ("--commits", commits, "--repo", repository, "--home", home, "--json")
    return bench.run(bench.program, "learn", *options, weighed=True)


def _round_of(learning: Cost) -> dict[str, int]:
    return json.loads(learning.printed)["rounds"][0]
