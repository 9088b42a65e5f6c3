"""What things cost as memory grows. The histories are made up, because a real one changes its habits as it grows."""

import itertools
from argparse import Namespace
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from benchmarks import made_up
from benchmarks.bench import Bench, Cost, in_turns
from benchmarks.figures import Figure, ratio
from benchmarks.learning import learn

CAP = 4000  # the records that memory learns from
TIMES = 10
FLAT_LIMIT = 1.5  # for what should not grow at all
FEW_ROUNDS, MANY_ROUNDS = 20, 2000
NEXT_ROUNDS, COMMAND_ROUNDS = 3, 7
SEARCHED = ("keyboard", "focus")
_lines = itertools.count()


def learning(bench: Bench, options: Namespace) -> Iterator[Figure]:
    """Up to the cap and beyond it apart, since the cap would flatter one figure over both."""
    for name, small, large in (("up to the cap", CAP // TIMES, CAP), ("past the cap", CAP, options.records)):
        (_, less), (_, more) = _learned(bench, small), _learned(bench, large)
        yield ratio(f"first learning, {name}", [more], [less], large / small, f"{large:,} commits against {small:,}")
        remark = f"{more.megabytes:.0f} MB against {less.megabytes:.0f} MB"
        yield Figure("  memory at the peak", more.megabytes / less.megabytes, large / small, remark=remark)

    def after_a_commit(size: int) -> Cost:
        folder, _ = _learned(bench, size)
        made_up.add_commit(bench, folder)
        return learn(bench, folder, folder.with_suffix(".home"), 1)

    costs = in_turns(NEXT_ROUNDS, partial(after_a_commit, options.records), partial(after_a_commit, CAP))
    yield ratio("a later round, past the cap", *costs, FLAT_LIMIT, f"{options.records:,} records against {CAP:,}")


def search(bench: Bench, options: Namespace) -> Iterator[Figure]:
    def over(size: int) -> Cost:
        folder, _ = _learned(bench, size)
        return bench.run(bench.program, "search", *SEARCHED, "--repo", folder, "--home", folder.with_suffix(".home"))

    costs = in_turns(COMMAND_ROUNDS, partial(over, options.records), partial(over, options.records // TIMES))
    yield ratio("word search over ten times the records", *costs, FLAT_LIMIT, f"{options.records:,} records")


def after_many_rounds(bench: Bench, _options: Namespace) -> Iterator[Figure]:
    def run(command: str, rounds: int) -> Cost:
        folder, line = _aged(bench, rounds), [f"Mind rule {next(_lines)}"] * (command == "remember")
        return bench.run(bench.program, command, *line, "--repo", folder, "--home", folder.with_suffix(".home"))

    for command in ("remember", "status"):
        costs = in_turns(COMMAND_ROUNDS, partial(run, command, MANY_ROUNDS), partial(run, command, FEW_ROUNDS))
        yield ratio(f"`{command}` after {MANY_ROUNDS:,} rounds", *costs, FLAT_LIMIT, f"against {FEW_ROUNDS} rounds")


@cache
def _learned(bench: Bench, commits: int) -> tuple[Path, Cost]:
    folder = made_up.repository(bench, f"history-{commits}", commits)
    return folder, learn(bench, folder, folder.with_suffix(".home"), commits + 1)


@cache
def _aged(bench: Bench, rounds: int) -> Path:
    folder = made_up.repository(bench, f"aged-{rounds}", rounds)
    if (versions := int(bench.script("age.py", folder.with_suffix(".home"), folder, rounds).printed)) < rounds:
        raise RuntimeError(f"The home has {versions} versions, and should have {rounds}.")
    return folder
