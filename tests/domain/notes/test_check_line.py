import shlex

from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.memory.habits import Check
from singularity.domain.notes.check_line import check_notes, fill, joined
from support.sessions import spoken


def test_checks_merge_into_one_line_with_generators_first():
    checks = [
        (Check(commands=("pytest tests/{name}.py",)), {"name": "orc"}),
        (Check(commands=("make generate", "pytest tests/orc.py"), rewrites=("docs/{name}.md",)), {"name": "orc"}),
    ]
    notes = check_notes(checks, ())
    assert spoken(notes) == "Check: make generate && pytest tests/orc.py   (rewrites docs/orc.md)"
    assert check_notes(checks, dict(notes)) == []


def test_a_check_whose_blank_has_no_value_is_left_out():
    assert check_notes([(Check(commands=("pytest tests/{name}.py",)), {})], ()) == []


@given(st.text("ab$`;'\"(){}\\*!", min_size=1, max_size=12), st.sampled_from(["", "'", '"']))
def test_the_shell_reads_any_value_as_data(value, quote):
    filled = fill(f"pytest -k {quote}x{{name}}y{quote}", {"name": value})
    assert shlex.split(filled) == ["pytest", "-k", f"x{value}y"]


def test_a_folder_is_entered_once():
    assert joined(["(cd web && a)", "(cd web && b)", "c"]) == "(cd web && a && b) && c"
