import pytest

from singularity.domain.commits.commit import Edit, FileChange
from singularity.domain.records.precedents import MOST_EDITS, members_changed_by, precedents_in
from singularity.domain.records.record import Record, once_a_task
from support.panels import MANUAL, REBIND, own_file

OWN = FileChange(own_file("gitLog"), edits=(Edit(line=3, above="docked: true,", replaced=1),))
SHARED = FileChange(MANUAL, edits=(Edit(line=8, above='label={t("gitLog")}', replaced=1),))


def record(task=REBIND, files=(SHARED, OWN), name="r", **fields):
    return Record(id=name, commit="c", at=0, task=task, files=files, **fields)


def test_a_precedent_has_its_members_pattern_its_other_words_and_its_own_file_first():
    index, details = precedents_in([record(files=(SHARED, OWN, FileChange("tests/a.js"), FileChange("CHANGELOG.md")))])
    assert index == [("r", "ui/panels/show{name:pascal}.js", "git log", ["keyboard", "shortcut", "ctrl"])]
    assert [path for path, _ in details["r"][2]] == [OWN.path, MANUAL]


@pytest.mark.parametrize(
    "change",
    [
        record(files=(OWN,)),
        record(files=(OWN, SHARED, FileChange("ui/new.js", "create"))),
        record(files=(OWN, FileChange(MANUAL, edits=SHARED.edits * (MOST_EDITS + 1)))),
        record("Rebind the history"),
    ],
)
def test_a_lone_file_an_addition_a_large_change_or_an_unnamed_member_is_no_precedent(change):
    assert precedents_in([change]) == ([], {})


def test_an_eval_task_may_only_describe_its_member_and_cites_no_commit():
    run = record("Rebind the history", eval_task="history")
    assert next(members_changed_by(run))[0] == "git log"
    assert precedents_in([run])[1]["r"][0] == ""


def test_an_eval_run_that_only_inserted_a_name_is_a_precedent_without_a_pattern():
    files = tuple(FileChange(path, edits=(Edit(line=2, above="a"),)) for path in ("units.py", "README.md"))
    fields = {"task": "Add the yard unit", "files": files, "names": ("yard",)}
    assert precedents_in([record(**fields, eval_task="yard")])[0] == [("r", "", "yard", ["unit"])]
    assert precedents_in([record(**fields)])[0] == []


def test_of_an_eval_tasks_runs_only_the_last_counts():
    records = [record(name=name, eval_task=task) for name, task in zip("abcde", ["x", "", "y", "x", ""], strict=True)]
    assert [each.id for each in once_a_task(records)] == ["b", "c", "d", "e"]
