import pytest

from singularity.domain.handover.old_value import lines_holding, member_at, old_value_in
from singularity.domain.text.task import Task
from support.panels import HINTS, MANUAL, REBIND, panel_files, tree_of


def holding(text, files):
    return lines_holding(old_value_in(Task(text)), Task(text), *tree_of(files))


@pytest.mark.parametrize(
    ("task", "value"),
    [
        (REBIND, "Ctrl+G"),
        ("Raise the limit from 30 to 90.", "30"),
        ('Use "dark blue" instead of "light grey".', "light grey"),
        ("Replace `utf8` with `utf-8`", "utf8"),
        ("Move the parser from core to tools", ""),
        ("Read the port from the environment", ""),
    ],
)
def test_the_old_value_is_the_one_that_the_task_leaves_behind(task, value):
    assert old_value_in(Task(task)) == value


def test_only_a_whole_value_counts_and_no_test_or_changelog():
    others = {"a.js": 'key("Ctrl+Go")\nkey("Alt+Ctrl+G")\n', "CHANGELOG.md": "Ctrl+G\n", "tests/a.js": "Ctrl+G\n"}
    others["b.rs"] = '#[cfg(test)]\nmod tests {\n    press("Ctrl+G");\n}\n'
    assert holding(REBIND, panel_files() | others) == {HINTS: [2], MANUAL: [7]}


def test_a_bare_number_counts_only_beside_a_word_of_the_task():
    files = {"a.py": "width = 30\n\ntimeout = 30\n\ntimeout_ms = 30.5\n"}
    assert holding("Raise the timeout from 30 to 90", files) == {"a.py": [2]}


def test_of_many_things_with_the_value_only_the_named_one_is_given():
    names = ("amber", "birch", "cedar", "dune", "elm", "fern", "gorse", "heath", "iris")
    files = {f"themes/{name}.py": 'style = "bold red"\n' for name in names}
    files["docs/themes.md"] = "".join(f"## {name}\n\nIts style is `bold red`.\n\n" for name in names)
    assert holding('Change the style of birch from "bold red" to "blue"', files) == {
        "themes/birch.py": [0],
        "docs/themes.md": [6],
    }
    assert holding('Change the style from "bold red" to "blue"', files) == {}


@pytest.mark.parametrize("lines", [{HINTS: [2]}, {MANUAL: [7]}])
def test_the_member_is_named_by_the_line_or_else_by_the_one_above(lines):
    assert member_at(lines, "Ctrl+G", {"filetree", "gitlog"}, tree_of(panel_files())[1]) == "gitlog"


def test_a_word_of_the_value_names_no_member():
    _, today = tree_of({"themes/birch.py": 'style = "bold red"\n'})
    assert member_at({"themes/birch.py": [0]}, "bold red", {"birch", "red"}, today) == "birch"


def test_a_name_that_only_a_few_of_the_lines_have_is_no_member():
    files = {"app/config.py": "wait = 500\n", "app/run.py": "wait = 500\n", "README.md": "wait: 500\n"}
    assert member_at({path: [0] for path in files}, "500", {"config"}, tree_of(files)[1]) == ""
