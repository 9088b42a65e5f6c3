from singularity.domain.habits.checks import CheckedStretch, check_for
from support.sessions import GREEN, RED, Session

NAMES = ("csv", "orc", "test")


def check(script, extra_paths=()):
    return check_for(
        [
            CheckedStretch(
                stretch=script(Session(name).edit(f"{name}.py"), name).stretch(),
                paths=[f"{name}.py", *(path.format(name) for path in extra_paths)],
                values={"name": name, "Name": name.title()},
            )
            for name in NAMES
        ]
    )


def test_the_check_has_blanks_where_the_changes_differed():
    found = check(lambda s, name: s.run(f"pytest tests/{name}_spec.py -k Export{name.title()} | tail", GREEN))
    assert (found.commands, found.passed) == (("pytest tests/{name}_spec.py -k Export{Name}",), 3)


def test_a_value_does_not_blank_the_program():
    assert check(lambda s, _: s.run("go test", "ok  \tshop\t0.1s")).passed == 3


def test_the_check_names_the_files_that_it_rewrites():
    found = check(lambda s, _: s.run("make generate && pytest", GREEN), ["docs/{}.html", "uv.lock"])
    assert (found.commands, found.rewrites) == (("make generate", "pytest"), ("docs/{name}.html",))


def test_a_plain_test_run_is_not_said_to_rewrite_what_the_user_edited():
    assert check(lambda s, _: s.run("pytest", GREEN), ["docs/index.md"]).rewrites == ()


def test_without_a_pass_after_the_last_edit_there_is_no_check():
    assert check(lambda s, _: s.fail("pytest", RED)) is None
    assert check(lambda s, _: s.run("pytest", GREEN).edit()) is None


def test_a_command_that_publishes_is_no_check():
    assert check(lambda s, _: s.run("make test publish", GREEN)) is None


def test_a_single_changes_choice_of_tests_is_not_handed_on():
    stretch = Session().edit().run("pytest tests/test_cart.py -k rounding", GREEN).stretch()
    assert check_for([CheckedStretch(stretch=stretch, values={"name": "orc"})]).commands == ("pytest {tests}",)
