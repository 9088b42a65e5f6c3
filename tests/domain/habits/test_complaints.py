import pytest

from singularity.domain.habits.tuning import IN_USE_WINDOW
from singularity.domain.notes.pitfalls import command_warnings, describe, opening_notes
from singularity.domain.sharing.offers import may_leave, wording
from support.sessions import Session, as_a_hook_loads, habits_of, repeated, spoken

NO_OPTION = "cat: illegal option -- A\nusage: cat [-belnstuv] [file ...]"
NOT_FOUND = "gh: Not Found (HTTP 404)"
EXCLUDED = "package shop/e2e: build constraints exclude all Go files in e2e\nFAIL\tshop/e2e [setup failed]\nFAIL"
PULLS = "gh api repos/acme/shop/pulls"


def shows_tabs(session):
    return session.run(f"sed -n 1,9p {session.name}.py | cat -A | head", NO_OPTION)


def shows_tabs_at_last(session):
    return shows_tabs(session).run(f"sed -n 1,9p {session.name}.py | cat -v", "^Ipass")


def guesses_an_address(session):
    number = session.name[-1]
    session.run(f"{PULLS}/4{number}/comments/77{number} | jq .body", f"null\n{NOT_FOUND}")
    return session.run(f"{PULLS}/comments/77{number} | jq .body", '"Rename this"')


def forgets_the_tag(session):
    tag = "-tags=e2e" if session.name == "s0" else "-tags e2e"
    session.run(f"go test ./cart -run Test{session.name}", "ok  \tshop/cart\t0.1s")
    session.run(f"go test ./e2e -run Test{session.name} | tail", EXCLUDED)
    return session.run(f"go test {tag} ./e2e -run Test{session.name} | head", "=== RUN")


def pitfalls(sessions):
    return habits_of(sessions).calls.pitfalls


def warning(sessions, command, output):
    return spoken(command_warnings(as_a_hook_loads(pitfalls(sessions)), command, output, True, ()))


def test_an_option_that_this_machines_tool_lacks_is_learned_from_inside_a_pipe():
    (pitfall,) = pitfalls(repeated(shows_tabs_at_last, 2))
    assert describe(pitfall) == (
        'Pitfall: `cat -v` worked. `cat -A` failed in 2 sessions with "cat: illegal option -- A".'
    )
    assert pitfall.machine and not may_leave(pitfall)
    assert pitfalls(repeated(shows_tabs_at_last, 1)) == ()


@pytest.mark.parametrize("command", ["cat -A cart.py", "head -3 cart.py | cat -A"])
def test_the_mistake_is_known_wherever_it_stands_in_a_pipe(command):
    assert "`cat -v` worked" in warning(repeated(shows_tabs_at_last), command, NO_OPTION)


def test_a_wrong_address_is_told_from_other_calls_with_the_same_error():
    sessions = repeated(guesses_an_address)
    assert f"`{PULLS}/comments/{{number}}` worked" in warning(sessions, f"{PULLS}/9/comments/12", NOT_FOUND)
    assert warning(sessions, f"{PULLS}/9/reviews", NOT_FOUND) == ""
    assert f"{PULLS}/{{number}}/comments/{{number}}" in wording(pitfalls(sessions)[0])


def test_a_command_that_works_elsewhere_is_blamed_only_with_the_argument_that_needs_the_option():
    elsewhere = Session("fine").run("go test ./cart", "ok  \tshop/cart\t0.1s")
    sessions = [elsewhere, *repeated(forgets_the_tag, 2)]
    assert describe(*pitfalls(sessions)).startswith(
        "Pitfall: `go test -tags e2e ./e2e -run {name}` worked. `go test ./e2e` without `-tags` failed in 2 sessions"
    )
    assert warning(sessions, "go test ./e2e/... -v", EXCLUDED)
    assert warning(sessions, "go test -tags=other ./e2e", EXCLUDED) == ""


def test_a_missing_program_gets_the_one_that_ran_its_arguments():
    def script(session):
        arguments = f"-m {session.name} | tail"
        return session.run(f"A=1 python {arguments}", "zsh: command not found: python").run(f"A=1 python3 {arguments}")

    (pitfall,) = pitfalls(repeated(script))
    assert (pitfall.fix.old, pitfall.fix.new, pitfall.machine) == ("python", "python3", True)


def test_without_a_fix_it_is_said_only_in_advance_and_only_while_it_strikes():
    sessions = repeated(shows_tabs)
    told = spoken(opening_notes(as_a_hook_loads(pitfalls(sessions)), ()))
    assert told == 'Pitfall: `cat -A` failed in 3 sessions with "cat: illegal option -- A".'
    assert warning(sessions, "cat -A a.py", NO_OPTION) == ""
    assert pitfalls(sessions + repeated(lambda s: s.run("ls"), IN_USE_WINDOW, "later")) == ()


def test_it_ends_when_the_mistake_works():
    assert pitfalls([*repeated(guesses_an_address, 4), Session("now").run(f"{PULLS}/1/comments/2", "{}")]) == ()


@pytest.mark.parametrize(
    "then",
    [
        lambda s: s.run("git push --force"),
        lambda s: s.run("git push origin HEAD:main"),
        lambda s: s.run("git log --oneline"),
        lambda s: s.edit().run("git fetch"),
        lambda s: s.ask("never mind").run("git fetch"),
        lambda s: s.run("git pull", outcome="refused").run("git fetch"),
        lambda s: s.run("git fetch"),
    ],
    ids=["bypasses", "pushes", "only looks", "after an edit", "after a prompt", "after a stop", "another job"],
)
def test_what_is_no_fix(then):
    assert pitfalls(repeated(lambda s: then(s.fail("git push", "error: failed to push some refs")), 2)) == ()


def test_an_error_that_a_look_only_shows_is_no_complaint():
    assert Session().run("tail -1 app.log", "db: cannot open the store").stretch().complaints == ()


def test_a_filter_is_stored_without_its_secrets():
    token = "ghp_" + "a1B2" * 9
    session = Session().run(f"ls | upload --token {token}", "upload: unknown option --token")
    (complaint,) = session.stretch().complaints
    assert complaint.command.text.startswith("upload --token") and token not in complaint.command.text


def test_what_one_session_tried_next_is_no_fix_however_often_the_error_came():
    gave_up = repeated(lambda s: s.fail(f"{PULLS}/1/comments/2", NOT_FOUND), 2, "other")
    assert pitfalls([*gave_up, guesses_an_address(Session())]) == ()


def test_a_wrong_owner_is_blamed_on_its_address_and_mended_by_the_right_one():
    def script(session):
        session.fail(f"gh api repos/guess/shop/pulls/{session.name[-1]}/comments", NOT_FOUND)
        return session.run("gh repo view --json owner", "acme").run(f"{PULLS}/{session.name[-1]}/comments", "[]")

    (pitfall,) = pitfalls(repeated(script))
    assert pitfall.fix.old == "gh api repos/guess/shop/pulls/{number}/comments"
    assert pitfall.fix.new == f"{PULLS}/{{number}}/comments"


def test_a_line_that_was_cut_before_its_program_teaches_nothing():
    variables = " ".join(f"MODE_{letter}=development" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert pitfalls(repeated(lambda s: s.fail(f"{variables} make serve", "error: the port is taken"))) == ()


def test_one_mistake_in_several_commands_is_one_pitfall():
    def script(session):
        return session.fail("cat Makefile -A", NO_OPTION).fail("cat Dockerfile -A", NO_OPTION)

    assert [each.fix.old for each in pitfalls(repeated(script))] == ["cat -A"]
