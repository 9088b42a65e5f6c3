from singularity.domain.memory.habits import CallHabits, Check, Finish, FinishStep, Rule
from singularity.domain.notes.checks import check_of
from singularity.domain.notes.edits import MOST_RULES, edit_notes
from singularity.domain.notes.finishing import finishing_notes
from singularity.domain.notes.known_commands import KnownCommands
from support.sessions import as_a_hook_loads, spoken

STEPS = (
    FinishStep(command="make fmt", purpose="format"),
    FinishStep(command="make types", purpose="types", skipped=True),
    FinishStep(command="make test", purpose="test"),
)
RULES = tuple(
    Rule(
        id=f"r{n}", kind="py test" if n == 7 else "py", linter="ruff", rule=f"E10{n}", message="No", sessions=2, cost=1
    )
    for n in range(8)
)
HABITS = as_a_hook_loads(CallHabits(finishes=(Finish(id="f", kind="py", steps=STEPS),), rules=RULES))


def after_edit(path, said=(), instructions=""):
    finish = finishing_notes(KnownCommands(finishes=HABITS.finishes), path, said, instructions)
    return [*edit_notes(HABITS, path, "", "", said, instructions), *finish]


def test_the_first_edit_of_a_kind_gets_the_finish_and_a_few_rules_once():
    notes = after_edit("cart.py")
    assert spoken(notes).endswith("finished with: make fmt && make types && make test   (seen to pass)")
    assert spoken(notes).count("- E10") == MOST_RULES
    assert after_edit("tax.py", dict(notes)) == []


def test_another_kind_of_file_gets_nothing():
    assert after_edit("README.md") == []


def test_the_first_test_file_gets_the_rules_not_yet_named_with_its_own_first():
    text = spoken(after_edit("tests/test_cart.py", dict(after_edit("cart.py"))))
    assert [line[2:6] for line in text.splitlines()[1:]] == ["E107", "E105", "E106"]


def test_a_command_is_named_by_the_check_or_by_the_finish_but_not_by_both():
    check = check_of([], [], KnownCommands(), proofs=[(Check(commands=("make test",)), {})])
    assert spoken(after_edit("cart.py", dict(check.notes()))).endswith(
        "also finished with: make fmt && make types   (seen to pass)"
    )
    assert dict(check.notes()).keys() <= dict(after_edit("cart.py")).keys()


def test_what_the_instructions_demand_is_left_out_unless_sessions_skip_it():
    text = spoken(after_edit("cart.py", (), "# Before a commit\n`make fmt`, `make types`, `make test-all`. Mind E100."))
    assert text.endswith("finished with: make types && make test   (seen to pass)")
    assert "E100" not in text


def test_a_list_of_commands_demands_nothing():
    assert "make fmt" in spoken(after_edit("cart.py", (), "# Commands\n- `make fmt` formats"))
