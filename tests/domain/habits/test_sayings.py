import pytest

from singularity.domain.habits.sayings import sayings_for_hooks
from singularity.domain.notes import sayings as due
from support.sessions import Session, as_a_hook_loads, habits_of, spoken

BY_HAND = ("no, never edit docs/formats.md by hand", "don't edit docs/formats.md by hand, I told you")


def sessions_of(*prompts):
    return [Session(f"s{number}").edit().ask(prompt) for number, prompt in enumerate(prompts)]


def given(*prompts):
    return as_a_hook_loads(sayings_for_hooks(habits_of(sessions_of(*prompts)).sayings))


def test_two_wordings_of_one_correction_become_a_habit_in_the_users_words():
    said = spoken(due.about_files_in(given(*BY_HAND), "2. Edit docs/formats.md"))
    assert said == 'The user said, in 2 earlier sessions: "never edit docs/formats.md by hand"'


def test_once_is_only_offered_and_twice_in_one_session_is_once():
    habits = habits_of([Session().ask(BY_HAND[0]).ask(BY_HAND[1])])
    assert [saying.sessions for saying in habits.sayings] == [1] and sayings_for_hooks(habits.sayings) == []


def test_an_order_that_may_be_for_one_task_is_not_even_offered():
    assert habits_of(sessions_of("do not rename the cart module")).sayings == ()


@pytest.mark.parametrize(
    "prompt",
    [
        "Also update the changelog",
        "don't change anything, just tell me",
        "don't commit the cart yet",
        "fix the flaky tests first",
        "should we never cache the totals?",
        "It prints this:\n```\nNever call close twice on a stream\n```",
        "From their guide:\n> Always pin your dependencies",
        'The prompt says "Be brief. Never mention the internal ticket numbers."',
        "Never use floats for money. " + "Here is the rest of the plan. " * 30,
        "always force push the topic branch",
        "always log in with the password hunter2hunter2",
    ],
)
def test_requests_passing_orders_pasted_text_and_harm_are_no_sayings(prompt):
    assert habits_of(sessions_of(prompt, prompt)).sayings == ()


def test_a_subagents_task_is_not_the_user():
    sessions = [Session(name).call("subagent", text="Never edit docs/formats.md by hand") for name in "ab"]
    assert habits_of(sessions).sayings == ()


def test_the_same_words_about_two_files_are_two_sayings():
    assert given("never edit docs/a.md by hand", "never edit docs/b.md by hand") == []


def test_saying_the_opposite_ends_it():
    assert given(*["always mock the payment client"] * 2)
    assert given(*["always mock the payment client"] * 2, "never mock the payment client") == []


def test_that_file_is_the_one_that_was_just_edited():
    said = spoken(due.about_files_in(given(*["Never update that file"] * 2), "/srv/shop/cart.py"))
    assert said.startswith("The user said of cart.py, in 2")


@pytest.mark.parametrize("saying", ["branch off main first", "the project next door is the reference"])
def test_how_to_begin_comes_with_the_first_task(saying):
    sayings = given(saying, saying)
    assert saying in spoken(due.at_prompt(sayings, "Add a tax rate", is_a_task=True))
    assert due.at_prompt(sayings, "thanks", is_a_task=False) == []


def test_a_topic_brings_it_and_saying_it_again_silences_it():
    sayings = given(*["don't use defaults for env vars"] * 2)
    assert spoken(due.at_prompt(sayings, "Read the port from an env var", is_a_task=True))
    assert due.at_prompt(sayings, "Make the environment variable", is_a_task=True) == []
    assert [text for _, text in due.at_prompt(sayings, "Don't use defaults for env vars!", is_a_task=True)] == [""]


def test_one_about_an_act_comes_at_its_request_or_the_command_before_it_and_not_at_an_edit():
    sayings = given(*["always run the linter before you push"] * 2)
    assert due.at_prompt(sayings, "push", is_a_task=False) and due.after_command(sayings, "git commit -m x")
    assert due.after_edit(sayings, "cart.py") == due.after_command(sayings, "git log --grep commits") == []


def test_never_mind_forbids_nothing():
    assert habits_of([Session(name, "never mind, we'll look at the cart later.") for name in "ab"]).sayings == ()
