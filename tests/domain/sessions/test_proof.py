import pytest

from support.sessions import GREEN, RED, Session

OUTPUTS = {
    "go": ("FAIL\tshop/tax\t0.1s", "ok  \tshop/tax\t0.1s"),
    "cargo": ("test result: FAILED. 3 passed; 1 failed", "test result: ok. 3 passed; 0 failed"),
    "npm": ("Tests:       1 failed, 1 total", "Tests:       1 passed, 1 total"),
    "mvn": ("Tests run: 4, Failures: 1, Errors: 0", "Tests run: 4, Failures: 0, Errors: 0"),
}


def output_of(command, passed):
    return next((both for name, both in OUTPUTS.items() if name in command.split()), (RED, GREEN))[passed]


def after(red, green):
    return Session().edit().fail(red, output_of(red, False)).run(green, output_of(green, True)).stretch().tests


@pytest.mark.parametrize(
    ("red", "green"),
    [
        ("pytest", "pytest -m 'not slow'"),
        ("pytest", "pytest --lf"),
        ("pytest", "pytest test_tax.py"),
        ("pytest", "pytest --ignore=tests/test_tax.py"),
        ("pytest", "pytest --an-option-of-some-plugin"),
        ("pytest", "SKIP_SLOW=1 pytest"),
        ("pytest", "cd cart && pytest"),
        ("pytest", "npm test"),
        ("pytest tests/test_tax.py", "pytest tests/test_tax.py::test_rate"),
        ("go test ./...", "go test ."),
        ("go test ./...", "go test -run=TestTax ./..."),
        ("go test -race ./...", "go test ./..."),
        ("go test -tags integration ./...", "go test ./..."),
        ("cargo test", "cargo test rate"),
        ("cargo test", "cargo test -p tax"),
        ("cargo test --workspace", "cargo test"),
        ("npm test", "npm test -- --testNamePattern=tax"),
        ("npm test", "npm run test:unit"),
        ("npm run test:e2e", "npm test"),
        ("mvn test", "mvn test -Dtest=TaxTest"),
        ("make test", "make test TEST=tax"),
    ],
)
def test_a_run_that_may_have_left_tests_out_does_not_cancel_a_red_one(red, green):
    assert after(red, green) == "failed"


@pytest.mark.parametrize(
    ("red", "green"),
    [
        ("pytest", "timeout 60 uv run python -m pytest -q -n 4 --tb=short"),
        ("pytest -k tax", "pytest -k tax -x"),
        ("pytest tests/test_tax.py::test_rate", "pytest tests"),
        ("pytest tests/test_tax.py", "make test"),
        ("cd cart && pytest", "pytest"),
        ("go test -run TestTax ./tax", "go test -count=1 ./..."),
        ("cargo test -p tax rate", "cargo test --workspace -- --nocapture"),
        ("npm run test:unit", "CI=1 npm run test:ci"),
    ],
)
def test_a_run_of_all_the_same_tests_cancels_a_red_one(red, green):
    assert after(red, green) == "passed"


def test_an_option_that_lets_the_tests_start_is_no_filter():
    session = Session().edit().fail("pytest", "E   ImportError: no app\n1 error in 0.08s")
    assert session.run("pytest --pythonpath=src", GREEN).stretch().tests == "passed"


def test_what_runs_while_the_change_is_stashed_says_nothing_of_it():
    assert Session().edit().run("git stash").run("pytest", GREEN).run("git stash pop").stretch().tests == "unknown"
    session = Session().edit().run("pytest", GREEN).run("git stash && pytest; git stash pop", RED)
    assert session.stretch().tests == "passed"


def test_a_commit_hooks_red_tests_stand_until_the_hook_passes():
    def after_retry(command):
        return Session().edit().run("pytest", GREEN).fail("git commit -m x", RED).run(command).stretch().tests

    assert (after_retry("git commit -m y"), after_retry("git commit --no-verify -m y")) == ("passed", "failed")


def test_leaving_the_tests_unrun_is_no_fix_for_them():
    assert Session().fail("cargo test", "error: timed out").run("cargo test --no-run").stretch().detours == ()
