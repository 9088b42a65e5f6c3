import subprocess
import sys

import pytest

from singularity.adapters.evaluation.source import open_source, pinned
from singularity.adapters.evaluation.suites import read_suite
from singularity.adapters.evaluation.workspace import Workspace
from support.clients import Create, Edit
from support.evaluation import SUITES, TOY, toy_solution

FILE = read_suite(TOY)


def passing(task, folder):
    lines = (check.replace("{python}", sys.executable) for check in task.checks)
    return [subprocess.run(line, shell=True, cwd=folder, capture_output=True).returncode == 0 for line in lines]


@pytest.mark.parametrize("task", FILE.suite.tasks, ids=lambda task: task.id)
def test_every_toy_check_fails_at_the_base_and_passes_on_a_right_change(task, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    folder = tmp_path / "toy"
    with (
        open_source(FILE, None) as source,
        (workspace := Workspace(folder, source)).at(pinned(FILE, task, source).base),
    ):
        workspace.put(FILE.hidden_files(task))
        assert passing(task, folder) == [False] * 3
        for step in toy_solution(task.id):
            match step:
                case Create(path, text):
                    (folder / path).write_text(text)
                case Edit(path, old, new):
                    (folder / path).write_text((folder / path).read_text().replace(old, new))
        assert passing(task, folder) == [True] * 3


def test_the_toy_repository_has_the_same_commits_every_time(monkeypatch):
    def base():
        with open_source(FILE, None) as source:
            return pinned(FILE, FILE.suite.tasks[0], source).base

    first = base()
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    monkeypatch.setenv("GIT_COMMITTER_NAME", "another")
    assert base() == first


@pytest.mark.parametrize(("name", "each"), [("toy", 3), ("excalidraw", 4)])
def test_a_shipped_suite_is_valid_and_has_two_families(name, each):
    families = [task.family for task in read_suite(SUITES / name).suite.tasks]
    assert [families.count(family) for family in set(families)] == [each, each]
