import pytest

from singularity.domain.sessions.verdicts import readable, summary_of
from support.sessions import GREEN, RED, Session

SUMMARIES = {
    "pytest": ("===== 4 passed, 1 skipped in 0.31s =====", "===== 1 failed, 3 passed in 0.31s ====="),
    "unittest": ("Ran 4 tests in 0.002s\n\nOK", "Ran 4 tests in 0.002s\n\nFAILED (failures=1)"),
    "jest": ("Tests:       4 passed, 4 total", "Tests:       1 failed, 3 passed, 4 total"),
    "vitest": ("      Tests  4 passed (4)", " Test Files  1 failed (1)\n      Tests  3 passed (3)"),
    "bun": (" 4 pass\n 0 fail", " 3 pass\n 1 fail"),
    "go": ("ok  \tshop/cart\t(cached)", "ok  \tshop/tax\t0.1s\nFAIL\tshop/cart\t0.2s\nFAIL"),
    "cargo": ("test result: ok. 4 passed; 0 failed", "test result: FAILED. 3 passed; 1 failed"),
    "rspec": ("4 examples, 0 failures", "4 examples, 1 failure"),
    "maven": ("[INFO] Tests run: 4, Failures: 0, Errors: 0", "[ERROR] Tests run: 4, Failures: 0, Errors: 1"),
    "gradle": ("BUILD SUCCESSFUL in 3s", "4 tests completed, 1 failed\nBUILD FAILED in 3s"),
    "dotnet": ("Passed!  - Failed:     0, Passed:     4", "Failed!  - Failed:     1, Passed:     3"),
}


@pytest.mark.parametrize("runner", SUMMARIES)
def test_a_run_is_judged_by_its_summary_through_a_wrapper_and_a_pipe(runner):
    judged = [Session().edit().run("make test 2>&1 | tail -5", output).stretch().tests for output in SUMMARIES[runner]]
    assert judged == ["passed", "failed"]


def test_a_passing_suite_may_log_failures():
    output = f"Item 3 failed\nerror: no connection\n{GREEN}"
    assert Session().edit().run("pytest | tail", output).stretch().tests == "passed"


def test_colours_and_task_labels_hide_no_summary():
    assert summary_of(readable("[unit] \x1b[31m1 failed\x1b[0m in 0.10s")) == "failed"


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("pytest | head -2", "collected 3 items\ntests/test_cart.py"),
        ("go test ./... | head -1", "ok  \tshop/tax\t0.1s"),
        ("go test ./... | grep ^ok", "ok  \tshop/tax\t0.1s"),
        ("cargo test | grep 'test result: ok'", "test result: ok. 3 passed; 0 failed"),
        ("go test -run Nothing", "ok  \tshop/tax\t0.1s [no tests to run]"),
        ("cat last-run.txt", GREEN),
    ],
)
def test_a_run_that_may_not_have_passed_is_unknown(command, output):
    assert Session().edit().run(command, output).stretch().tests == "unknown"


def test_only_an_edit_to_code_makes_a_pass_stale():
    assert Session().run("pytest", GREEN).edit("README.md").stretch().tests == "passed"
    assert Session().run("pytest", GREEN).edit("cart.py").stretch().tests == "unknown"


def test_a_few_green_tests_do_not_clear_a_red_suite_but_the_suite_clears_them():
    assert Session().edit().fail("pytest", RED).run("pytest tests/a.py", GREEN).stretch().tests == "failed"
    assert Session().edit().fail("pytest tests/a.py", RED).run("pytest", GREEN).stretch().tests == "passed"


def test_each_command_of_a_line_has_its_own_outcome():
    stretch = Session().fail("make fmt && make lint && make test", "a.py:1:1: F401 `os` is unused").stretch()
    assert [command.outcome for command in stretch.commands] == ["passed", "failed", "unknown"]


@pytest.mark.parametrize("pattern", ["'test result'", '"^test result:"', "-E 'test result|error'"])
def test_a_filter_that_keeps_every_summary_hides_no_red_one(pattern):
    session = Session().edit().run(f"cargo test 2>&1 | grep {pattern}", "test result: ok. 3 passed; 0 failed")
    assert session.stretch().tests == "passed"
