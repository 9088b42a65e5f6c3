from singularity.domain.records.command_runs import runs_in
from support.sessions import GREEN, RED, Session, repeated


def runs(sessions):
    return runs_in([stretch for session in sessions for stretch in session.stretches()])


def test_the_usual_time_ignores_a_wait_for_the_user_and_an_early_failure():
    session = Session().run("make test", RED, outcome="failed", seconds=1)
    for seconds in (30.2, 900, 28):
        session.run("make test | tail", GREEN, seconds=seconds)
    assert runs([session]) == {"make test": ("passes", 31)}


def test_chosen_tests_are_timed_apart_from_the_whole_suite():
    sessions = repeated(
        lambda s: s.run(f"pytest -q tests/{s.name}.py", GREEN, seconds=2).run("pytest", GREEN, seconds=50)
    )
    assert runs(sessions) == {"pytest {tests}": ("passes", 2), "pytest": ("passes", 50)}


def test_a_command_that_only_ran_after_others_gets_what_they_leave_of_the_time():
    sessions = repeated(lambda s: s.run("make lint", seconds=10).run("make lint && make test", GREEN, seconds=45))
    assert runs(sessions) == {"make lint": ("passes", 10), "make test": ("passes", 35)}


def test_a_call_that_also_sleeps_or_installs_times_nothing():
    sessions = repeated(lambda s: s.run("sleep 60; make lint", seconds=61).run("npm ci && make lint", seconds=90))
    assert runs(sessions) == {"make lint": ("passes", 0)}


def test_a_run_that_was_cut_off_is_slow_and_not_broken():
    sessions = repeated(lambda s: s.run("make test", "Command timed out after 2m 0s", outcome="failed", seconds=120))
    assert runs(sessions) == {"make test": ("", 120)}


def test_what_never_starts_or_was_refused_is_unwanted_and_a_red_test_is_not():
    broken = repeated(lambda s: s.fail("make lint", "sh: 1: revive: not found").fail("pytest", RED))
    found = runs([*broken, Session("no").run("make fmt", outcome="refused")])
    assert {line: state for line, (state, _) in found.items()} == {
        "make lint": "unwanted",
        "pytest": "",
        "make fmt": "unwanted",
    }
