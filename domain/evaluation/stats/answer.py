"""How often memory was right, and the turns that it may have saved: from live sessions, or else from a backtest."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from singularity.domain.evaluation.backtest.result import Backtest, Share
from singularity.domain.evaluation.stats.arms import ArmDifference
from singularity.domain.evaluation.stats.totals import Stats

Basis = Literal["live sessions", "replayed sessions", "replayed commits"]


class Accuracy(NamedTuple):
    basis: Basis
    rate: float  # of the files named
    files: Share | None = None  # for live sessions. A replay keeps only its mean over tasks
    tasks: int = 0  # of a replay
    answered: float | None = None  # the share of those for which it named a file


class Savings(NamedTuple):
    """An upper bound, at one turn for each thing counted: the agent might have done as well alone."""

    basis: Basis
    sessions: int
    turns: Mapping[str, int]  # by what saved them
    in_vain: int | None = None  # files named and not edited, each of which may have cost a turn
    measured: ArmDifference | None = None  # tool calls against a holdout, once that has enough sessions

    @property
    def at_most(self) -> int:
        return sum(self.turns.values())


def accuracy_of(stats: Stats, backtest: Backtest | None) -> Accuracy | None:
    """Return how many of the files named were right, by the most direct evidence; None if there is none."""
    if (rate := stats.claims.rate) is not None:
        return Accuracy("live sessions", rate, stats.claims)
    if backtest and backtest.commits and (score := backtest.commits.memory).precision is not None:
        return Accuracy("replayed commits", score.precision, tasks=score.tasks, answered=score.answered)
    if backtest and backtest.sessions and (precision := backtest.sessions.memory.precision) is not None:
        return Accuracy("replayed sessions", precision, tasks=backtest.sessions.sessions)
    return None


def savings_of(stats: Stats, backtest: Backtest | None) -> Savings | None:
    """Return the turns that memory may have saved; None without sessions, since a commit shows no turns."""
    measured = next((each for each in stats.holdout if each.measure == "tool_calls" and each.interval), None)
    avoided = sum(use.avoided for use in stats.pitfalls)
    if stats.claims.of or avoided or measured:
        turns = {"files": stats.found, "omissions": stats.reviews.count, "pitfalls": avoided}
        return Savings("live sessions", stats.sessions, turns, stats.claims.of - stats.claims.count, measured)
    if backtest and (replay := backtest.sessions):
        turns = {
            "lookups": replay.lookups.count,
            "routines": replay.saved_by_routines,
            "failures": replay.saved_by_pitfalls,
        }
        return Savings("replayed sessions", replay.sessions, turns)
    return None
