from types import SimpleNamespace

from singularity.domain.notes.chores import chore_notes
from support.sessions import as_a_hook_loads, habits_of, repeated, spoken

COMMITS = [
    SimpleNamespace(task=f"fix(cart): round total {number}", paths=["cart.py", "CHANGELOG.md"], at=number, eval_task="")
    for number in range(6)
]


def opens_pr(session):
    session.ask("open a PR").run("git status").run(f"git push -u origin topic-{session.name}")
    return session.run("gh pr create --title Tax --body 'It adds the tax.'")


def told(sessions, prompt, commits=(), said=(), instructions=""):
    habits = as_a_hook_loads(habits_of(sessions, commits))
    return chore_notes(habits.chores, habits.styles, prompt, said, instructions)


def test_a_chore_is_cued_by_the_request_and_has_its_names_blanked():
    text = spoken(told(repeated(opens_pr), "Please open a pull request"))
    assert text.endswith("`git push -u origin {branch}`, `gh pr create --title {text} --body {text}`")


def test_numbers_are_blanked():
    sessions = repeated(lambda s: s.ask("answer the review comments").run(f"gh api pulls/4{s.name[1]}/comments"))
    assert "`gh api pulls/{number}/comments`" in spoken(told(sessions, "look at the review comments"))


def test_a_task_or_a_question_that_mentions_the_cue_gets_no_chore():
    for prompt in ("why is the PR red?", "do not open a PR", "Rename the PR template loader module everywhere today"):
        assert told(repeated(opens_pr), prompt) == []


def test_a_task_is_no_chore_though_git_has_a_command_of_its_verb():
    def adds(session):
        return session.ask("Add an exporter").edit().run("make exporter").run("git add -A").commit()

    assert habits_of(repeated(adds)).chores == ()


def test_a_push_is_named_only_when_it_is_asked_for_and_never_a_forced_one():
    assert "push" not in spoken(told(repeated(lambda s: s.ask("commit").commit().run("git push")), "commit"))
    assert told(repeated(lambda s: s.ask("push").run("git push --force")), "push") == []


def test_history_alone_gives_the_house_style_once_and_names_no_file():
    notes = told([], "commit this", COMMITS)
    assert "type(scope): subject" in spoken(notes)
    assert "6 of the last 6 changes to code came with a changelog entry." in spoken(notes)
    assert told([], "commit this", COMMITS, said=dict(notes)) == []
    assert told([], "fix the commit hook", COMMITS) == []


def test_a_style_that_the_instructions_give_is_left_to_them():
    assert told([], "commit", COMMITS, instructions="Use Conventional Commits, and update the changelog.") == []


def test_the_same_short_request_in_three_sessions_is_noticed():
    def asks(session):
        return session.ask("Also update the changelog").ask("commit").ask("yes")

    texts = [request.text for request in habits_of(repeated(asks)).requests]
    assert sorted(texts) == ["Add a discount to the cart", "Also update the changelog"]
    assert habits_of(repeated(asks, 2)).requests == ()


def test_tasks_that_differ_in_a_number_are_not_one_request():
    habits = habits_of(repeated(lambda session: session.ask(f"close the loader ticket 4{session.name[1]}")))
    assert not any("ticket" in request.text for request in habits.requests)


def test_a_chore_that_was_told_as_part_of_a_longer_one_is_not_told_again():
    def ships(session):
        return session.ask("commit and open a PR").commit().run("gh pr create --fill")

    said = [key for key, _ in told(repeated(ships), "open a PR")]
    assert "git commit" in spoken(told(repeated(ships), "commit"))
    assert told(repeated(ships), "commit", said=said) == []
