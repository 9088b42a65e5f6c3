import pytest

from singularity.domain.habits.lessons import lesson_of
from singularity.domain.sessions.test_output import readable, summary_of
from support.sessions import GREEN, RED, Session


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


def proved(command, output, **fields):
    return Session().edit().run(command, output, **fields).stretch().tests


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("cargo test --no-run", "Finished"),
        ("go test -c ./cart", ""),
        ("go test -list . ./cart", "TestTotal\nok  \tshop/cart\t0.1s"),
        ("go test -run '^$' -bench . ./cart", "BenchmarkTotal 10\nok  \tshop/cart\t1.1s"),
        ("pytest --co -q", "tests/test_cart.py: 3"),
        ("rspec --dry-run", "3 examples, 0 failures"),
        ("mvn verify -DskipTests", "[INFO] BUILD SUCCESS"),
        ("mvn test -Dmaven.test.skip=true -q", ""),
        ("mvn test -Dmaven.test.failure.ignore=true | tail -5", "[INFO] BUILD SUCCESS"),
        ("mvn test-compile", "[INFO] BUILD SUCCESS"),
        ("./gradlew check test -x test", "BUILD SUCCESSFUL in 1s"),
        ("npx vitest list", "cart.test.ts > totals"),
        ("cargo nextest list", "shop:\n    totals"),
        ("ctest -N", "Total Tests: 3"),
        ("npm run test:lint", ""),
        ("ruff check tests", "All checks passed!"),
        ("make test", "make: 'test' is up to date."),
        ("pytest > log.txt &", ""),
        ("createdb test", ""),
        ("go mod verify", "all modules verified"),
        ("make -C tests", ""),
        ("npm test --if-present", ""),
        ("gh run view 7 --log", GREEN),
        ("docker logs ci", GREEN),
    ],
)
def test_building_listing_or_skipping_tests_proves_nothing(command, output):
    assert proved(command, output) == "unknown"


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("mvn -q test", ""),
        ("mvn verify -DskipTests=false | tail -3", "[INFO] BUILD SUCCESS"),
        ("mvn clean install", "[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0"),
        ("./gradlew :app:testDebugUnitTest | tail -2", "BUILD SUCCESSFUL in 3s"),
        ("xcodebuild test | tail -2", "** TEST SUCCEEDED **"),
        ("tools/test", "everything holds"),
        ("pytest > log.txt; tail -1 log.txt", GREEN),
        ("pnpm -r test | tail", "packages/cart test:       Tests  3 passed (3)\npackages/cart test: Done"),
        ("pytest | head -50", GREEN),
        ("pytest | grep passed", GREEN),
        ("go test ./... | grep -v 'no test files'", "ok  \tshop/tax\t0.1s"),
        ("go test ./... | grep -iE 'ok|fail'", "ok  \tshop/tax\t0.1s"),
    ],
)
def test_a_run_that_is_known_to_have_ended_well_proves_the_change(command, output):
    assert proved(command, output) == "passed"


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("bun test | grep pass", " 3 pass"),
        ("mocha | grep passing", "  3 passing (4ms)"),
        ("go test ./... | grep -E 'ok|fail'", "ok  \tshop/tax\t0.1s"),
        (
            "jest | tail -4",
            "Tests:       3 passed, 3 total\nSnapshots:   0 total\nTime:        1 s\nRan all test suites.",
        ),
        ("playwright test | tail -1", "  3 passed (1.4s)"),
        ("timeout 60 go test ./... | tail", "ok  \tshop/tax\t0.1s"),
    ],
)
def test_a_green_line_proves_nothing_if_a_red_one_could_not_have_been_seen(command, output):
    assert proved(command, output) == "unknown"


def test_output_whose_end_is_lost_proves_nothing_but_can_be_red():
    assert proved("go test ./...", "ok  \tshop/tax\t0.1s", cut_short=True) == "unknown"
    assert proved("go test ./... | tee log", "--- FAIL: TestTax (0.00s)", cut_short=True) == "failed"


@pytest.mark.parametrize("ending", ["Command timed out after 2m 0s", "error: could not compile `shop`", GREEN])
def test_a_test_command_that_failed_is_red_with_or_without_a_summary(ending):
    assert Session().edit().fail("make test", ending).run("pytest -k tax", GREEN).stretch().tests == "failed"


def test_a_runner_that_was_never_reached_and_a_search_that_found_nothing_are_not_red():
    session = Session().edit().run("uv run pytest -k tax", GREEN).fail("pytest", "bash: pytest: command not found")
    assert session.fail("uv run pytest | grep FAILED", "").stretch().tests == "passed"


def test_a_linter_that_fails_after_green_tests_takes_the_blame_alone():
    stretch = Session().edit().run("pytest | tail; ruff check | tail", f"{GREEN}\nFound 1 error.").stretch()
    assert ([command.outcome for command in stretch.commands], stretch.tests) == (["passed", "failed"], "passed")


def test_each_command_of_a_line_has_its_own_outcome():
    stretch = Session().fail("make fmt && make lint && make test", "a.py:1:1: F401 `os` is unused").stretch()
    assert [command.outcome for command in stretch.commands] == ["passed", "failed", "unknown"]


@pytest.mark.parametrize("pattern", ["'test result'", '"^test result:"', "-E 'test result|error'"])
def test_a_filter_that_keeps_every_summary_hides_no_red_one(pattern):
    session = Session().edit().run(f"cargo test 2>&1 | grep {pattern}", "test result: ok. 3 passed; 0 failed")
    assert session.stretch().tests == "passed"


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("npx turbo test", "Failed:    api#test\n\n ERROR  run failed: command  exited (1)"),
        ("npx nx run-many -t test", " NX   Running target test for 2 projects failed"),
        ("nox", "nox > * lint: failed\nnox > * tests-3.12: success"),
        ("tox", "  py311: FAIL code 1 (1.2 seconds)\n  py312: OK (1.1 seconds)"),
        ("npx lerna run test", "   ✖  1/2 targets failed, including the following:"),
        ("tools/test", "api: exit status 2"),
    ],
)
def test_a_wrappers_failure_after_a_green_summary_makes_the_run_red(command, ending):
    output = f"{GREEN}\n{ending}"
    session = Session().edit().run(f"{command} | tail", output).run(f"{command} --group web | tail", GREEN)
    assert session.stretch().tests == "failed"
    (detour,) = Session().run(f"{command} | tail", output).run(f"{command} -e a", GREEN).stretch().detours
    assert lesson_of(detour, set()) is None
    assert proved(f"{command} | tail; git status", output) == "unknown"


@pytest.mark.parametrize(
    ("command", "ending", "result"),
    [
        ("make test | tail", "Item 3 failed", "unknown"),
        ("pytest | tail", "Item 3 failed", "passed"),
        ("make test | tail", "2 packages passed, 0 failed\nFailed: 0\nexited with code 0", "passed"),
        ("nox | tail", "nox > coverage report --fail-under=80\nshop/failure.py  100%", "passed"),
        ("make test | tail; git log --oneline -1", "1a2b3c4 Retry a failed task", "passed"),
        ("make test | tail && git commit -am Retry", "[main 1a2b3c4] Retry a failed task", "passed"),
    ],
)
def test_other_talk_of_failure_after_a_green_summary_is_not_red(command, ending, result):
    assert proved(command, f"{GREEN}\n{ending}") == result
