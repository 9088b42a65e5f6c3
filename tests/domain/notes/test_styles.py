from types import SimpleNamespace

from singularity.domain.notes.styles import style_notes
from support.sessions import as_a_hook_loads, habits_of, spoken

COMMITS = [
    SimpleNamespace(task=f"fix(cart): round total {number}", paths=["cart.py", "CHANGELOG.md"], at=number, eval_task="")
    for number in range(6)
]


def told(said=(), instructions=""):
    return style_notes(as_a_hook_loads(habits_of([], COMMITS).styles), said, instructions)


def test_history_alone_gives_the_house_style_once():
    notes = told()
    assert "type(scope): subject" in spoken(notes)
    assert "6 of the last 6 changes to code came with a changelog entry." in spoken(notes)
    assert told(said=dict(notes)) == []


def test_a_style_that_the_instructions_give_is_left_to_them():
    assert told(instructions="Use Conventional Commits, and update the changelog.") == []
