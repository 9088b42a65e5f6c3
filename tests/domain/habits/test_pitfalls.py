import pytest

from singularity.domain.habits.learn import without
from singularity.domain.habits.tuning import IN_USE_WINDOW, PITFALL_FADES_AFTER
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.safety import refused_in
from support.sessions import GREEN, RED, ROOT, TOKENS_PER_CALL, Session, habits_of, repeated

NO_MODULE = "E   ModuleNotFoundError: No module named 'app'\n1 error in 0.05s"
BANNED = "a.py:3:5: TID251 `time.sleep` is banned"


def bare_pytest(session):
    return session.fail("pytest tests -q", NO_MODULE).run("uv run pytest tests -q", GREEN)


def sleeps(session):
    session.edit("a.py", "pass", "time.sleep(1)").fail("ruff check", BANNED)
    return session.edit("a.py", "time.sleep(1)", "clock.wait(1)").run("ruff check")


def pitfalls(sessions):
    return habits_of(sessions).calls.pitfalls


def test_a_pitfall_has_its_error_trigger_fix_cost_and_evidence():
    habits = habits_of(repeated(bare_pytest))
    (pitfall,) = habits.calls.pitfalls
    assert (pitfall.trigger.command, pitfall.error) == ("pytest", "ModuleNotFoundError: No module named 'app'")
    assert (pitfall.fix, pitfall.cost) == (Fix(how="prefix", new="uv run"), 3 * TOKENS_PER_CALL)
    assert [e.sessions for e in habits.evidence if e.id == pitfall.id] == [("s0", "s1", "s2")]


@pytest.mark.parametrize(
    ("failed", "error", "passed", "fix"),
    [
        ("wrap npm test", "error: unknown command npm", "npm test", Fix(how="unprefix", old="wrap")),
        ("git show --flat", "fatal: unrecognized argument: --flat", "git show", Fix(how="drop", old="--flat")),
        ("cargo build", "error: no backend chosen", "cargo build --all-features", Fix(how="add", new="--all-features")),
        (
            "npm run unit-test",
            'error: no script "unit-test"',
            "npm run test",
            Fix(how="replace", old="unit-test", new="test"),
        ),
        ("go build", "error: there is no module here", "cd src && go build", Fix(how="folder", new="src")),
        ("make", "error: the parser is stale", "make generate && make", Fix(how="first", new="make generate")),
        (
            "mypy",
            "sh: mypy: command not found",
            ". env/bin/activate && mypy",
            Fix(how="prefix", new=". env/bin/activate &&"),
        ),
    ],
)
def test_the_fix_is_reduced_to_what_differed(failed, error, passed, fix):
    assert [pitfall.fix for pitfall in pitfalls(repeated(lambda s: s.fail(failed, error).run(passed)))] == [fix]


@pytest.mark.parametrize(
    "script",
    [
        lambda s: s.fail("pytest", RED).edit().run("pytest", GREEN),
        lambda s: s.fail("pytest", RED).run("pytest --lf", GREEN),
        lambda s: s.fail("pytest", RED).run("pytest", GREEN),
        lambda s: s.fail("cat a.txt", "cat: a.txt: No such file or directory").run("cat b.txt"),
    ],
    ids=["red then green", "fewer tests", "flaky", "another file"],
)
def test_ordinary_work_is_no_pitfall(script):
    assert pitfalls(repeated(script)) == ()


def test_a_fix_that_did_not_work_is_no_pitfall():
    def dead_end(session):
        return session.fail("pytest", NO_MODULE).run("pip install app").fail("pytest", NO_MODULE)

    assert pitfalls(repeated(dead_end)) == ()
    (pitfall,) = pitfalls(repeated(lambda s: dead_end(s).run("uv run pytest", GREEN)))
    assert pitfall.fix.new == "uv run"


@pytest.mark.parametrize(
    ("failed", "passed"),
    [
        ("git commit -m x", "git commit -m x --no-verify"),
        ("git commit -m x", "HUSKY=0 git commit -m x"),
        ("git push", "git push --set-upstream origin topic"),
        ("make", "rm -rf build && make"),
        ("make", "sudo make"),
    ],
)
def test_no_fix_pushes_destroys_or_bypasses(failed, passed):
    assert pitfalls(repeated(lambda s: s.fail(failed, "error: that was rejected").run(passed))) == ()


def test_a_fix_that_the_user_refused_is_not_offered():
    refusal = Session("later").run("uv run pytest tests -q", outcome="refused")
    assert pitfalls([*repeated(bare_pytest), refusal]) == ()


def test_a_pitfall_fades_once_its_trigger_keeps_working():
    calm = repeated(lambda s: s.run("pytest", GREEN), PITFALL_FADES_AFTER, "calm")
    assert pitfalls(repeated(bare_pytest) + calm[1:])
    assert not pitfalls(repeated(bare_pytest) + calm)


def test_a_pitfall_that_is_heeded_does_not_fade():
    assert pitfalls(
        repeated(bare_pytest) + repeated(lambda s: s.run("uv run pytest", GREEN), 2 * PITFALL_FADES_AFTER, "calm")
    )


def test_a_command_to_run_first_is_heeded_and_refused_in_a_subfolder_too():
    def install(session, outcome="ok"):
        return session.run("npm install", cwd=f"{ROOT}/web", outcome=outcome)

    struck = repeated(lambda s: install(s.fail("pytest", NO_MODULE)).run("pytest", GREEN))
    heeding = repeated(lambda s: install(s).run("pytest", GREEN), PITFALL_FADES_AFTER, "calm")
    (pitfall,) = pitfalls(struck + heeding)
    assert pitfall.fix == Fix(how="first", new="(cd web && npm install)")
    assert pitfall.fix.new in refused_in(install(Session(), "refused").stretches())


def test_a_trigger_whose_failure_needed_other_fixes_is_dropped():
    other = repeated(lambda s: s.fail("pytest", NO_MODULE).edit().run("pytest", GREEN), 2, "other")
    assert pitfalls(repeated(bare_pytest, 2) + other) == ()


def test_a_name_that_the_linter_rejects_is_a_trigger_until_it_misfires():
    (pitfall,) = pitfalls(repeated(sleeps, 2))
    assert (pitfall.trigger.edit, pitfall.trigger.kind) == ("time.sleep", "py")
    harmless = repeated(lambda s: s.edit("b.py", "pass", "time.sleep(2)").run("ruff check"), 2, "fine")
    assert pitfalls(repeated(sleeps, 2) + harmless) == ()


def test_a_missing_program_is_about_the_machine():
    missing = Session().fail("python build.py", "bash: python: command not found").run("python3 build.py")
    marked = {
        pitfall.trigger.command: pitfall.machine for pitfall in pitfalls([missing, *repeated(bare_pytest, name="b")])
    }
    assert marked == {"python": True, "pytest": False}


def test_a_pitfall_with_a_new_fix_keeps_its_id_and_stays_retired():
    parent = habits_of(repeated(bare_pytest))
    later = repeated(lambda s: s.fail("pytest", NO_MODULE).run("python -m pytest", GREEN))
    habits = habits_of(later, parent=parent)
    assert [pitfall.id for pitfall in habits.calls.pitfalls] == [parent.calls.pitfalls[0].id]
    assert without(habits, {parent.calls.pitfalls[0].id}).calls.pitfalls == ()


def test_a_variable_that_one_task_needs_is_not_blamed_on_the_whole_program():
    session = Session().fail("npm test", "Error: the database is unknown").run("NODE_ENV=test npm test")
    assert [pitfall.trigger.command for pitfall in pitfalls([session])] == ["npm test"]


def test_a_runner_that_starts_at_last_teaches_its_fix_though_the_new_test_is_red():
    session = Session().fail("pytest", NO_MODULE).fail("uv run pytest", RED).edit().run("uv run pytest", GREEN)
    assert [pitfall.fix for pitfall in pitfalls([session])] == [Fix(how="prefix", new="uv run")]


def test_tests_that_start_after_an_install_and_are_red_have_still_failed():
    session = Session().edit().fail("pytest", NO_MODULE).run("uv sync").fail("pytest", RED)
    assert session.stretch().tests == "failed"


@pytest.mark.parametrize("output", ["E   ImportError: no name 'cart'\n1 error in 0.05s", f"{NO_MODULE}\n{RED}"])
def test_a_retry_that_runs_no_test_or_meets_the_same_error_teaches_nothing(output):
    assert pitfalls([Session().fail("pytest", NO_MODULE).fail("uv run pytest", output)]) == ()


def finds_no_tests(session, fails=True):
    command, output = (
        f"pnpm --filter api test -- --testPathPattern={session.name}",
        "No tests found, exiting with code 1",
    )
    session = session.fail(command, output) if fails else session.run(command, output.replace("1", "0"))
    return session.run(f"cd apps/api && npx jest {session.name}", "Tests:       4 passed, 4 total")


@pytest.mark.parametrize("fails", [True, False])
def test_another_command_that_did_the_job_on_the_same_arguments_is_a_fix_once_it_recurs(fails):
    sessions = repeated(lambda session: finds_no_tests(session, fails), 2)
    (pitfall,) = pitfalls(sessions)
    assert pitfall.fix == Fix(how="instead", old="pnpm --filter api test --", new="(cd apps/api && npx jest {name})")
    assert pitfalls(sessions[:1]) == ()


@pytest.mark.parametrize(
    "script",
    [
        lambda s: s.fail("pnpm test cart", "No tests found, exiting with code 1").run("npx jest tax", GREEN),
        lambda s: s.fail("pnpm test cart", "No tests found, exiting with code 1").run("npx eslint --cache cart"),
        lambda s: s.fail("pytest --maxfail=2 tests/cart.py", RED).run("make test-unit ONLY=cart", GREEN),
        lambda s: s.fail("cat docs", "cat: docs: Is a directory").run("ls docs"),
    ],
    ids=["other arguments", "another job", "a red test", "another look"],
)
def test_a_command_that_did_something_else_is_no_fix(script):
    assert pitfalls(repeated(script)) == ()


def test_a_prefix_that_turns_a_red_test_green_counts_when_the_same_error_recurs():
    def mended(session, error="the clock is an hour off"):
        red = f"E   AssertionError: {error}\n1 failed, 2 passed in 0.12s"
        return session.fail("pytest", red).run("TZ=UTC pytest", GREEN)

    assert [pitfall.fix.new for pitfall in pitfalls(repeated(mended, 2))] == ["TZ=UTC"]
    assert pitfalls([mended(Session("a"))]) == ()
    assert pitfalls([mended(Session("a")), mended(Session("b"), "the totals differ")]) == ()


def test_a_respelled_task_is_a_fix_and_the_log_around_its_error_is_not_quoted():
    output = (
        'I, [10:00]  INFO -- : cannot reuse the pool\nCould not find command "db:up".\nI, [10:01]  INFO -- : All done'
    )
    (pitfall,) = pitfalls([Session().fail("./app db:up", output).run("./app db_up")])
    assert (pitfall.fix.new, pitfall.error) == ("db_up", 'Could not find command "db:up".')


@pytest.mark.parametrize(
    "earlier", ["", "Traceback (most recent call last):\n  x\nKeyError: 1\n\nDuring handling of the above exception\n"]
)
def test_a_traceback_is_quoted_by_its_end(earlier):
    output = (
        f"ERROR: test_app\n{earlier}Traceback (most recent call last):\n  File a.py\nSystemExit: no fixtures are set\n"
    )
    (pitfall,) = pitfalls([Session().fail("python run.py", output).run("FIXTURES=data python run.py")])
    assert pitfall.error == "SystemExit: no fixtures are set"


@pytest.mark.parametrize(
    ("command", "output", "is_a_trap"),
    [
        ("ls *.log | head", "(eval):1: no matches found: *.log", True),
        ("jq 'select(.a != 1)' a.json", "jq: error: syntax error\nselect(.a \\!= 1)", True),
        ("./find-users ann", "search: no matches found: ann", False),
        ("grep '!x' notes.md", "use \\! to escape", False),
    ],
)
def test_a_trap_of_the_shell_is_the_machines_after_two_sessions(command, output, is_a_trap):
    sessions = repeated(lambda session: session.run(command, output), 2)
    assert [(each.machine, each.common) for each in pitfalls(sessions)] == [(True, True)] * is_a_trap
    assert pitfalls(sessions[:1]) == ()


def test_a_command_that_nobody_runs_any_more_is_not_warned_of_in_advance():
    struck = repeated(bare_pytest, 5)
    for command, is_common in (("make test", False), ("uv run pytest", True)):
        later = repeated(lambda session, command=command: session.run(command, GREEN), IN_USE_WINDOW, "later")
        assert [pitfall.common for pitfall in pitfalls(struck + later)] == [is_common]


def test_a_finding_in_an_installed_package_teaches_no_rule():
    def rules(path):
        error = f"{path}(3,5): error TS6133: 'b' is declared but its value is never read."
        return habits_of(repeated(lambda session: session.edit("a.ts").fail("tsc", error))).calls.rules

    assert rules("src/a.ts") and not rules("node_modules/b/index.d.ts")


def test_what_struck_once_goes_when_its_command_is_out_of_use():
    once = bare_pytest(Session("once"))
    assert pitfalls([once, *repeated(lambda s: s.run("uv run pytest", GREEN), IN_USE_WINDOW)])
    assert not pitfalls([once, *repeated(lambda s: s.run("ls"), IN_USE_WINDOW)])
