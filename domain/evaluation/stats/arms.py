"""Comparing the sessions that had memory with those that a holdout kept from it.

Sessions differ by orders of magnitude, so one long one would decide a mean. Logarithms are compared instead, by
Welch's interval, which asks for neither equal spreads nor equal numbers.

A session counts in the arm that it drew, whether or not memory had anything to say. Its tokens and calls include its
subagents', and cached tokens. Its seconds run from the first prompt to the first edit, with any wait for the user.
"""

from collections.abc import Callable, Sequence
from math import exp, expm1, log, sqrt
from statistics import NormalDist, fmean, variance
from typing import Literal

from msgspec import Struct

from singularity.domain.evaluation.stats.outcomes import LiveSession
from singularity.domain.live.holdout import HELD_IN, HELD_OUT
from singularity.domain.sessions.stretch import Stretch

FEWEST_SESSIONS = 10  # in each arm
Z = NormalDist().inv_cdf(0.975)

Finding = Literal["lower", "higher", "no clear difference", "too few sessions yet"]


class Arm(Struct, frozen=True):
    sessions: int
    typical: float | None  # their geometric mean


class ArmDifference(Struct, frozen=True, kw_only=True):
    measure: str
    with_memory: Arm
    without: Arm
    change: float | None = None  # with memory, as a share of the figure without it
    interval: tuple[float, float] | None = None  # 95%
    finding: Finding = "too few sessions yet"


def _seconds_to_first_edit(stretches: Sequence[Stretch]) -> float:
    edit = next((stretch.first_edit for stretch in stretches if stretch.first_edit), 0.0)
    return edit and max(edit - stretches[0].start, 1.0)


# A measure gives 0 for a session that did no such thing, which is then left out of that measure.
MEASURES: dict[str, Callable[[Sequence[Stretch]], float]] = {
    "tokens": lambda stretches: sum(stretch.tokens for stretch in stretches),
    "tool_calls": lambda stretches: sum(stretch.calls for stretch in stretches),
    "seconds_to_first_edit": _seconds_to_first_edit,
}


def compare_arms(sessions: Sequence[LiveSession]) -> list[ArmDifference]:
    """Compare the two arms on each measure.

    A session counts in its drawn arm even if memory had nothing to say, because only the draw is random.
    """

    def figures(measure: str, arm: str) -> list[float]:
        return [figure for each in sessions if each.arm == arm and (figure := MEASURES[measure](each.stretches))]

    return [difference(measure, figures(measure, HELD_IN), figures(measure, HELD_OUT)) for measure in MEASURES]


def difference(measure: str, with_memory: Sequence[float], without: Sequence[float]) -> ArmDifference:
    ours, theirs = list(map(log, with_memory)), list(map(log, without))
    if min(len(ours), len(theirs)) < FEWEST_SESSIONS:
        return ArmDifference(measure=measure, with_memory=_arm(ours), without=_arm(theirs))
    shift, margin = fmean(ours) - fmean(theirs), _margin(ours, theirs)
    low, high = round(expm1(shift - margin), 3), round(expm1(shift + margin), 3)
    return ArmDifference(
        measure=measure,
        with_memory=_arm(ours),
        without=_arm(theirs),
        change=round(expm1(shift), 3),
        interval=(low, high),
        finding="lower" if high < 0 else "higher" if low > 0 else "no clear difference",
    )


def _arm(logarithms: Sequence[float]) -> Arm:
    return Arm(len(logarithms), round(exp(fmean(logarithms)), 1) if logarithms else None)


def _margin(*arms: Sequence[float]) -> float:
    squared_errors = [variance(arm) / len(arm) for arm in arms]
    if not (total := sum(squared_errors)):
        return 0.0
    freedom = 1 / sum((error / total) ** 2 / (len(arm) - 1) for error, arm in zip(squared_errors, arms, strict=True))
    # Student's quantile by the Cornish-Fisher series, which is within 0.2% from nine degrees of freedom on.
    quantile = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    return quantile * sqrt(total)
