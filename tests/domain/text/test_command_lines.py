import shlex

from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.text.command_lines import fill, folder_and_command, in_folder, joined


@given(st.text("ab$`;'\"(){}\\*!", min_size=1, max_size=12), st.sampled_from(["", "'", '"']))
def test_the_shell_reads_any_value_as_data(value, quote):
    filled = fill(f"pytest -k {quote}x{{name}}y{quote}", {"name": value})
    assert shlex.split(filled) == ["pytest", "-k", f"x{value}y"]


def test_a_folder_is_entered_once():
    assert joined(["(cd web && a)", "(cd web && b)", "c"]) == "(cd web && a && b) && c"


@given(st.text("ab &'\"()/é", max_size=12))
def test_a_line_gives_back_its_folder_and_its_command(folder):
    line = in_folder("source env && pytest", folder)
    assert folder_and_command(line) == (folder, "source env && pytest")
    assert not folder or shlex.split(line)[1] == folder
