"""The holdout's comparison."""

from math import exp, expm1, sqrt
from random import Random

import pytest

from singularity.domain.evaluation.stats.arms import FEWEST_SESSIONS, difference


def test_the_interval_is_students():
    tokens = [exp(1), exp(3)] * 5  # their logarithms vary by 10/9, and the tables give 2.101 for 18 degrees of freedom
    margin = 2.101 * sqrt(2 / 9)
    assert difference("tokens", tokens, tokens).interval == pytest.approx((expm1(-margin), expm1(margin)), abs=0.002)


def test_chance_alone_is_called_a_difference_one_time_in_twenty():
    chance = Random(1)

    def sessions(count):
        return [chance.lognormvariate(13, 1.2) for _ in range(count)]

    findings = [difference("tokens", sessions(40), sessions(FEWEST_SESSIONS)).finding for _ in range(600)]
    assert 0.93 < findings.count("no clear difference") / len(findings) < 0.97


def test_one_huge_session_does_not_hide_a_saving():
    found = difference("tokens", [50, 55, 45] * 30 + [100_000], [100, 110, 90] * 4)
    assert found.finding == "lower" and found.change == pytest.approx(-0.46, abs=0.01)


def test_too_few_sessions_give_no_figure_to_quote():
    found = difference("tokens", [50] * 100, [100] * (FEWEST_SESSIONS - 1))
    assert (found.finding, found.change, found.interval) == ("too few sessions yet", None, None)
