from types import SimpleNamespace

import pytest

from singularity.domain.handover.meeting import aspects_in, in_own_files, in_shared_files
from singularity.domain.picking.mood import mood_of
from singularity.domain.text.task import Task
from support.panels import HINTS, MANUAL, MENU, panel_files, tree_of

WORDS = SimpleNamespace(
    size=100, files_with=lambda word: word != "novel", paths_with=lambda _: dict.fromkeys([HINTS, MANUAL, MENU], 1)
)


@pytest.mark.parametrize(
    ("task", "sets"),
    [
        ("Change the git log shortcut to Ctrl+L", True),
        ("could you raise the csv timeout", True),
        ("the git log should be on Ctrl+L instead", True),
        ("Refactor the git log panel", False),
        ("Remove the git log shortcut", False),
        ("The git log shortcut does nothing. Change that", False),
    ],
)
def test_only_a_task_that_sets_a_value_has_a_few_lines(task, sets):
    assert mood_of(Task(task)).sets_a_value is sets


def test_an_aspect_is_a_word_of_the_tree_that_names_neither_the_member_nor_its_kind():
    task = Task("Change the novel shortcut of the gitLog panel. Run nothing.")
    assert list(aspects_in(task, "git log", ["panel"], WORDS)) == ["shortcut"]


def test_a_shared_file_gives_the_members_line_or_the_next_of_its_entry():
    assert in_shared_files("git log", {"shortcut": 3.0}, WORDS, *tree_of(panel_files())) == {HINTS: [2], MANUAL: [7]}


def test_a_word_that_most_files_have_gives_no_line():
    assert in_shared_files("git log", {"shortcut": 0.2}, WORDS, *tree_of(panel_files())) == {}


def test_of_a_members_files_the_one_with_the_aspect_is_given_without_comments_and_tests():
    files = {
        "run/csv.rs": "// timeout\nfn run() {}\n#[cfg(test)]\nlet timeout;\n",
        "set/csv.rs": "a\ntimeout: 3,\n",
    }
    assert in_own_files(list(files), {"timeout": 2.0}, tree_of(files)[1]) == {"set/csv.rs": [1]}


def test_a_line_that_stands_for_an_old_value_has_a_word_of_it():
    _, today = tree_of({"csv.js": "loadDefault();\nif (e.ctrlKey) reset(byDefault);\n"})
    assert in_own_files(["csv.js"], {"default": 2.0}, today, one_of=["ctrl", "g"]) == {"csv.js": [1]}
