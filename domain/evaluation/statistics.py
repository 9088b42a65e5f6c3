"""Paired comparisons, with percentile bootstrap intervals."""

from collections.abc import Callable, Sequence
from statistics import fmean, quantiles

from msgspec import Struct

RESAMPLES = 10_000
# With five pairs, all fall on one side by chance once in 16 times, so no interval could honestly claim 95%.
FEWEST_PAIRS = 6
FORTIETHS = 40  # the first and the last cut leave 2.5% on either side

Pair = tuple[float, float]  # for one task: the baseline's figure, and the setup's
Statistic = Callable[[Sequence[Pair]], float]
Resample = Callable[[Sequence[Pair]], Sequence[Pair]]  # draws as many again, with replacement


class Estimate(Struct, frozen=True):
    tasks: int
    change: float | None = None
    interval: tuple[float, float] | None = None  # None with too few tasks


def mean_difference(pairs: Sequence[Pair]) -> float:
    return fmean(after - before for before, after in pairs)


def relative_change(pairs: Sequence[Pair]) -> float:
    """Return the relative change of the totals, as if each task were done once. Every baseline must be above zero."""
    return sum(after for _, after in pairs) / sum(before for before, _ in pairs) - 1


def estimate(pairs: Sequence[Pair], statistic: Statistic, resample: Resample) -> Estimate:
    """Return the statistic, with a 95% interval if there are enough tasks.

    Tasks are resampled, not attempts: repetitions of one task say little about the next task.
    """
    if len(pairs) < FEWEST_PAIRS:
        return Estimate(len(pairs), statistic(pairs) if pairs else None)
    cuts = quantiles((statistic(resample(pairs)) for _ in range(RESAMPLES)), n=FORTIETHS, method="inclusive")
    return Estimate(len(pairs), statistic(pairs), (cuts[0], cuts[-1]))
