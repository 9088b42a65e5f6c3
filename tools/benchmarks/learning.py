"""Learning from history: at first, after one commit, and as history grows. And searching what was learned."""

import itertools
import json
from argparse import Namespace
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks import made_up
from benchmarks.bench import Bench, Cost, in_turns
from benchmarks.figures import Figure, ratio

FIRST_LIMIT = 4  # times `git log -p -U0`
MEMORY_LIMIT = 400  # MB
NEXT_LIMIT = 0.1  # of the first learning
SEARCH_LIMIT = 1.5
TIMES = 10
FIRST_ROUNDS, NEXT_ROUNDS = 3, 5
COMMITS = 2000  # that `learn --history` reads
SEARCHED = ("keyboard", "focus")
_homes = itertools.count()


def first_learning(bench: Bench, options: Namespace) -> Iterator[Figure]:
    learnings, logs, _ = _first_learnings(bench, options.history)
    done = _round_of(learnings[-1])
    remark = f"{done['commits']:,} commits, {done['records']:,} records"
    yield ratio("first learn --history", learnings, logs, FIRST_LIMIT, remark)
    yield Figure("  MB at the peak, all processes", max(cost.megabytes for cost in learnings), MEMORY_LIMIT)


def next_learning(bench: Bench, options: Namespace) -> Iterator[Figure]:
    """The latest commits that give a record, each on top of all before it."""
    learnings, _, taught = _first_learnings(bench, options.history)
    clone, home = bench.folder / "clone", bench.folder / "growing"
    bench.run("git", "clone", "--quiet", "--shared", "--no-checkout", options.history, clone)
    records = {each["commit"] for each in bench.json("record", "list", "--repo", clone, "--home", taught)["records"]}
    mainline = bench.git(clone, "rev-list", "--first-parent", f"--max-count={COMMITS}", "HEAD").split()

    def learn_at(commit: str) -> Cost:
        bench.git(clone, "update-ref", "--no-deref", "HEAD", commit)
        return _learn(bench, clone, home, COMMITS)

    costs = []
    for commit in reversed([each for each in mainline if each in records][:NEXT_ROUNDS]):
        learn_at(f"{commit}^")
        costs.append(learn_at(commit))
    yield ratio("learning after one commit", costs, learnings, NEXT_LIMIT)


def growth(bench: Bench, options: Namespace) -> Iterator[Figure]:
    """On made-up histories, because a real one changes its habits over ten times the length."""
    (_, small), (_, large) = (_made_up(bench, size) for size in (options.records // TIMES, options.records))
    remark = f"{options.records:,} commits against {options.records // TIMES:,}"
    yield ratio("learning ten times the history", [large], [small], TIMES, remark)
    remark = f"{large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
    yield Figure("  memory at the peak", large.megabytes / small.megabytes, TIMES, remark=remark)


def search(bench: Bench, options: Namespace) -> Iterator[Figure]:
    def over(size: int) -> Cost:
        folder, _ = _made_up(bench, size)
        return bench.run(bench.program, "search", *SEARCHED, "--repo", folder, "--home", folder.with_suffix(".home"))

    costs = in_turns(options.rounds // 2 or 1, lambda: over(options.records), lambda: over(options.records // TIMES))
    yield ratio("word search over ten times the records", *costs, SEARCH_LIMIT, f"{options.records:,} records")


@cache
def _first_learnings(bench: Bench, repository: Path) -> tuple[list[Cost], list[Cost], Path]:
    """Their costs, those of git's log between them, and the last one's home."""
    log = ("git", "-C", repository, "log", "-p", "-U0", "--first-parent", f"--max-count={COMMITS}")
    bench.run(*log, heard=False)  # brings the pack into memory
    learnings, logs = [], []
    for _ in range(FIRST_ROUNDS):
        home = bench.folder / f"first-{next(_homes)}"
        learnings.append(_learn(bench, repository, home, COMMITS))
        logs.append(bench.run(*log, heard=False))
    return learnings, logs, home


@cache
def _made_up(bench: Bench, commits: int) -> tuple[Path, Cost]:
    folder = made_up.repository(bench, f"history-{commits}", commits)
    return folder, _learn(bench, folder, folder.with_suffix(".home"), commits + 1)


def _learn(bench: Bench, repository: Path, home: Path, commits: int) -> Cost:
    options = ("--commits", commits, "--repo", repository, "--home", home, "--json")
    return bench.run(bench.program, "learn", *options, weighed=True)


def _round_of(learning: Cost) -> dict[str, int]:
    return json.loads(learning.printed)["rounds"][0]
