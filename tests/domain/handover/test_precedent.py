from types import SimpleNamespace

import pytest

from singularity.domain.commits.commit import Edit, FileChange
from singularity.domain.gate.replay import index_of
from singularity.domain.handover.old_value import lines_holding, old_value_in
from singularity.domain.handover.precedent import precedent_for
from singularity.domain.picking.reading import Reading
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.records.precedents import precedents_in
from singularity.domain.records.record import Record
from singularity.domain.text.task import Task
from support.panels import CODES, HINTS, MANUAL, REBIND, own_file, panel_files, tree_of

CHANGES = (
    FileChange(own_file("gitLog"), edits=(Edit(line=3, above="docked: true,", replaced=1),)),
    # Its anchor is two lines up, as when the line between could not be stored.
    FileChange(HINTS, edits=(Edit(3, (), "export const hints = {", 'outlineView: shortcut("Ctrl+O"),', 1),)),
    FileChange(MANUAL, edits=(Edit(line=8, above='label={t("gitLog")}', below="<Row", replaced=1),)),
    FileChange(CODES, edits=(Edit(line=8, above='W: "KeyW",'),)),
)


def precedent(text, files=None, others=()):
    tasks = [(REBIND, CHANGES), *((task, (FileChange("a.js"),)) for task in others)]
    records = [Record(id=str(n), commit="c", at=n, task=task, files=made) for n, (task, made) in enumerate(tasks)]
    index, details = precedents_in(records)
    recall_file = SimpleNamespace(precedents=index, precedent=details.get, index=index_of(records))
    task, (tree, today) = Task(text), tree_of(panel_files() | (files or {}))
    reading = Reading(task, TreeWords(task, None, recall_file.index), tree.paths)
    return precedent_for(reading, lines_holding(old_value_in(task), task, tree, today), recall_file, tree, today)


@pytest.mark.parametrize(
    "task",
    [
        "Change the task queue shortcut to Ctrl+U",
        "taskQueue should be on Ctrl+U instead",
        "Change the shortcut for the list of waiting jobs from Ctrl+Q to Ctrl+U",
    ],
)
def test_its_lines_move_to_the_member_that_the_task_names_or_whose_value_it_quotes(task):
    found = precedent(task)
    assert (found.earlier, found.member) == ("git log", "task queue")
    assert found.lines == {own_file("taskQueue"): [2], HINTS: [4], MANUAL: [15]}
    assert found.additions == {CODES: [6]}


@pytest.mark.parametrize(
    "task",
    [
        "Change the shortcut for saving",
        "The task queue flickers",
        "The task queue loses its scroll position and selection after any keyboard shortcut",
        "Change the git log shortcut again",
    ],
)
def test_it_is_silent_without_another_member_or_for_another_request(task):
    assert precedent(task) is None


def test_it_is_silent_if_the_members_own_file_has_no_such_line():
    assert precedent("Change the task queue shortcut", {own_file("taskQueue"): "export default 1;\n"}) is None


def test_it_is_silent_if_the_quoted_value_stands_elsewhere():
    files = {"ui/tips.js": 'taskQueue: "Shift+5"\n'}
    assert precedent("Change the task queue shortcut from Shift+5 to Shift+6", files) is None


def test_a_word_that_many_records_have_makes_no_likeness():
    task = "task queue: keyboard shortcut"
    assert precedent(task) and not precedent(task, others=["Fix a keyboard shortcut"] * 12)
