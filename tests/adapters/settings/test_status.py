import os
import sys
import venv

import pytest

from singularity.adapters.agents import load
from singularity.adapters.settings.files import apply
from singularity.adapters.settings.plans import plan_install, settings_file
from singularity.adapters.settings.status import hook_status


@pytest.fixture
def file(tmp_path):
    file = settings_file(load("codex"), "user", os.environ, None)
    apply(plan_install(file, tmp_path), tmp_path)
    return file


def rewrite(file, old, new):
    file.path.write_text(file.path.read_text().replace(old, new))


def test_installed_hooks_name_their_interpreter_and_home(file, tmp_path):
    status = hook_status(file)
    assert (status.state, status.interpreter, status.home) == ("installed", sys.executable, str(tmp_path))


def test_a_missing_file_has_no_hooks(file):
    file.path.unlink()
    assert hook_status(file).state == "absent"


def test_a_deleted_interpreter_is_noticed_and_the_remedy_works(file, tmp_path):
    rewrite(file, sys.executable, "/gone/python")
    status = hook_status(file)
    assert status.state == "broken"
    assert "/gone/python, which is gone. Run `singularity hooks install --agent codex --scope user`" in status.problem
    apply(plan_install(file, tmp_path), tmp_path)
    assert hook_status(file).state == "installed"


def test_an_environment_that_lost_the_program_is_noticed(file, tmp_path):
    venv.create(tmp_path / "empty", symlinks=True)
    rewrite(file, sys.executable, str(tmp_path / "empty/bin/python"))
    assert "no longer has Singularity" in hook_status(file).problem


def test_hooks_of_another_version_are_outdated(file):
    rewrite(file, '"Stop"', '"PreCompact"')
    status = hook_status(file)
    assert status.state == "outdated" and "Run `singularity setup` again." in status.problem


def test_an_unparsable_file_is_reported_with_its_line(file):
    file.path.write_text("{\n  oops")
    status = hook_status(file)
    assert (status.state, status.problem[:7]) == ("unreadable", "line 2:")


@pytest.mark.parametrize(
    ("agent", "old", "new", "problem"),
    [
        ("claude", "{", "\ufeff{", ""),
        ("claude", "{\n", "{\n// mine\n", "comment on line 2"),
        ("gemini", "{\n", '{\n"a": "//,]", /* ,} */\n', ""),
        ("gemini", "{\n", '{\n"a": [1, /**/ ],\n', "trailing comma on line 2"),
        ("codex", "{", "\ufeff{", "byte order mark on line 1"),
    ],
)
def test_a_file_that_we_can_edit_but_the_agent_rejects_is_noticed(tmp_path, agent, old, new, problem):
    file = settings_file(load(agent), "user", os.environ, None)
    apply(plan_install(file, tmp_path), tmp_path)
    file.path.write_text(file.path.read_text("utf-8").replace(old, new, 1), "utf-8")
    status = hook_status(file)
    assert status.state == ("broken" if problem else "installed")
    assert problem in status.problem
