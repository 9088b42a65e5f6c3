from random import Random

import pytest

from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.report import cells_of, compare, warnings_about
from singularity.domain.evaluation.results import CheckResult
from support.evaluation import result

BEFORE, AFTER = (100, 200, 150, 400, 250, 300), (80, 190, 90, 300, 260, 210)


def resampler():
    chance = Random(1)
    return lambda pairs: chance.choices(pairs, k=len(pairs))


def differences(results):
    (comparison,) = compare(cells_of(results), "no-memory", resampler)
    return {difference.measure: difference for difference in comparison.differences}


def runs(before, after):
    sides = (("no-memory", before), ("other", after))
    return [result(f"t{task}", setup, tokens=tokens) for setup, side in sides for task, tokens in enumerate(side)]


def test_medians_count_failures_and_leave_out_errors_and_unknown_costs():
    (cell,) = cells_of(
        [
            result(tokens=10, dollars=1.0, seconds=1.0, tool_calls=9),
            result(tokens=20, dollars=2.0, seconds=2.0, tool_calls=3),
            result(tokens=90, dollars=9.0, seconds=4.0, tool_calls=4, outcome="failed"),
            result(tokens=40, dollars=None, seconds=60.0, tool_calls=1, outcome="failed"),
            result(tokens=0, dollars=0.0, seconds=0.1, tool_calls=0, outcome="error"),
        ]
    )
    assert (cell.passed, cell.attempts, cell.errors) == (2, 4, 1)
    assert cell.medians == {"tokens": 30, "dollars": 2.0, "seconds": 3.0, "tool_calls": 3.5}


def test_the_interval_is_that_of_the_exact_bootstrap():
    """Listing all 6^6 resamples with NumPy gives -0.3 to -0.0636, and so does `scipy.stats.bootstrap`."""
    found = differences(runs(BEFORE, AFTER))
    assert found["tokens"].change == pytest.approx(1130 / 1400 - 1)
    assert found["tokens"].interval == pytest.approx((-0.3, -0.0636), abs=0.004)
    assert (found["tokens"].finding, found["seconds"].finding) == ("lower", "no clear difference")


def test_the_interval_of_success_is_the_binomial_one():
    """Five of ten tasks are gained, so a resample gains Binomial(10, 1/2), whose 2.5% points are 2 and 8."""
    before = [result(f"t{task}", outcome="failed" if task % 2 else "passed") for task in range(10)]
    success = differences(before + [result(f"t{task}", "other") for task in range(10)])["success"]
    assert (success.change, success.interval, success.finding) == (0.5, pytest.approx((0.2, 0.8)), "higher")


def test_only_tasks_that_ran_under_both_are_paired_and_five_are_too_few_however_often_they_ran():
    tokens = differences(runs(BEFORE, AFTER[:5]) * 20)["tokens"]
    assert (tokens.tasks, tokens.interval, tokens.finding) == (5, None, "too few tasks to tell")
    assert tokens.change == pytest.approx(920 / 1100 - 1)


@pytest.mark.parametrize(("setup", "said"), [("other", "no run of no-memory"), ("no-memory", "another setup")])
def test_a_comparison_needs_two_sides(setup, said):
    with pytest.raises(SingularityError, match=said):
        differences([result(setup=setup)])


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"client_version": "2"}, "Client versions differ: 1, 2"),
        ({"model": "n"}, "Models differ"),
        ({"prompt": "changed"}, "differs between runs of: a"),
        ({"outcome": "error", "client_version": "2"}, "ended in an error: 1"),
        ({"handed_bytes": 0}, "nothing to say: 1"),
        ({"dollars": None}, "left out of the dollars"),
    ],
)
def test_what_makes_runs_less_comparable_is_said(fields, said):
    (warning,) = warnings_about([result(), result(setup="other", **fields)])
    assert said in warning


def test_a_task_that_was_judged_by_other_checks_is_warned_of():
    strict, lax = (
        (CheckResult(command=command, passed=True, status=0, seconds=1),) for command in ("make test", "true")
    )
    assert not list(warnings_about([result(checks=strict), result(setup="other", checks=strict)]))
    (warning,) = warnings_about([result(checks=strict), result(setup="other", checks=lax)])
    assert warning == "The checks differ between runs of: a."
