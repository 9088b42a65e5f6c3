import pytest

from singularity.domain.notes.pitfalls import command_warnings
from singularity.domain.sessions.errors import red_test
from support.sessions import GREEN, habits_of, repeated, spoken

COUNT = "tests/test_registry.py"
WRONG_COUNT = f"E   assert 5 == 4\nFAILED {COUNT}::test_count - assert 5 == 4\n1 failed, 2 passed in 0.12s"


def cured(output, path=COUNT, command="pytest"):
    """A session that edits a file of its own, fails, and passes once it has edited `path`."""

    def work(session):
        failure, cure = output.format(session.name), path.format(session.name)
        return session.edit(f"{session.name}.py").fail(command, failure).edit(cure).run(command, GREEN)

    return work


def said(sessions, command, output, **options):
    return spoken(command_warnings(habits_of(sessions).calls.pitfalls, command, output, True, (), **options))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("FAILED tests/a.py::test_count[csv] - assert 5 == 4", "FAILED tests/a.py::test_count"),
        ("--- FAIL: TestCount (0.01s)", "--- FAIL: TestCount"),
        ("test rules::count ... FAILED", "test rules::count ... FAILED"),
        (" FAIL  a.test.ts > rules > counts", "FAIL  a.test.ts > rules > counts"),
        ("(fail) rules > counts [0.31ms]", "(fail) rules > counts"),
        ("not ok 17 - counts the rules", "- counts the rules"),
        ("rspec ./spec/a_spec.rb:12 # Rules are counted", "# Rules are counted"),
        ("3 passed in 0.12s", ""),
    ],
)
def test_a_failed_test_is_known_by_words_that_do_not_vary(line, name):
    assert red_test(f"Running\n{line}\nDone") == name


def test_the_place_is_named_when_the_same_test_fails_again():
    sessions = repeated(cured(WRONG_COUNT), 2)
    assert said(sessions, "pytest -x", WRONG_COUNT.replace("5", "9")).startswith(
        f"Pitfall: An edit of `{COUNT}` worked."
    )
    assert said(sessions, "pytest", WRONG_COUNT.replace("test_count", "test_names")) == ""
    assert said(sessions, "pytest", WRONG_COUNT, exists=lambda _: False) == ""


def test_a_check_that_is_no_test_is_known_by_what_its_errors_share():
    error = "error: the rule {} is missing from the list of rules"
    sessions = repeated(cured(error, "docs/rules.md", "make lint"))
    assert "`docs/rules.md`" in said(sessions, "make lint", error.format("other"))


def test_once_or_a_mistake_in_the_changes_own_files_teaches_no_cure():
    assert habits_of(repeated(cured(WRONG_COUNT), 1)).calls.pitfalls == ()
    assert habits_of(repeated(lambda s: cured(WRONG_COUNT)(s.edit(COUNT, "a", "b")))).calls.pitfalls == ()


def test_a_failure_that_is_as_often_mended_elsewhere_names_no_place():
    elsewhere = repeated(cured(WRONG_COUNT, "{}.py"), 2, "other")
    assert habits_of(repeated(cured(WRONG_COUNT), 2) + elsewhere).calls.pitfalls == ()
