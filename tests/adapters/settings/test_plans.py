"""The command that the plans install, run by real shells against a program that only reports how it was called."""

import json
import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from singularity.adapters.agents import load
from singularity.adapters.settings import plans
from singularity.adapters.settings.plans import hook_command, settings_document, settings_file
from singularity.domain.base.errors import UsageError

AWKWARD = """Zoë's "new" $HOME `x` 漢 \\ & co"""
REPORTER = "import json, sys\ndef main(): print(json.dumps([*sys.argv[1:], sys.stdin.read()]))"


@pytest.fixture
def program(tmp_path, monkeypatch):
    folder = tmp_path / AWKWARD / "venv"
    venv.create(folder, symlinks=True)
    package = next(folder.glob("lib/*/site-packages")) / "singularity"
    (package / "cli").mkdir(parents=True)
    (package / "cli/hook.py").write_text(REPORTER)
    monkeypatch.setattr(sys, "executable", str(folder / "bin/python"))
    return package


@pytest.fixture(params=["sh", "bash"])
def fire(request, program, tmp_path):
    def fire():
        line = hook_command(load("claude"), tmp_path / AWKWARD).line()
        done = subprocess.run(
            [request.param, "-c", line], cwd=tmp_path, input="payload", capture_output=True, text=True
        )
        return done.returncode, done.stdout and json.loads(done.stdout), done.stderr

    return fire


def test_spaces_quotes_and_accents_survive_in_the_interpreter_and_the_home(fire, tmp_path):
    assert fire() == (0, ["claude", "--home", str(tmp_path / AWKWARD), "payload"], "")


def test_neither_the_repository_nor_python_variables_reach_the_hook(fire, tmp_path, monkeypatch):
    for name in ("json.py", "singularity.py"):
        (tmp_path / name).write_text("raise SystemExit(2)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PYTHONHOME", "/nowhere")
    assert fire()[1][-1] == "payload"


def test_a_deleted_program_is_silent(fire, program):
    shutil.rmtree(program)
    assert fire() == (0, "", "")


def test_a_deleted_interpreter_is_silent(fire):
    os.unlink(sys.executable)
    assert fire() == (0, "", "")


def test_a_program_that_exits_2_blocks_nothing(fire, program):
    (program / "cli/hook.py").write_text("raise SystemExit(2)")
    assert fire() == (0, "", "")


@pytest.mark.parametrize(("agent", "timeout"), [("claude", 10), ("codex", 10), ("gemini", 10_000)])
def test_time_outs_are_in_the_agents_own_unit(agent, timeout, tmp_path):
    assert settings_document(load(agent), tmp_path)["hooks"]["SessionStart"][0]["hooks"][0]["timeout"] == timeout


def test_a_scope_that_cannot_be_had_says_why(tmp_path):
    with pytest.raises(UsageError, match="needs a repository"):
        settings_file(load("claude"), "project", os.environ, None)
    with pytest.raises(UsageError, match="Codex has no local settings"):
        settings_file(load("codex"), "local", os.environ, tmp_path)


def test_a_program_in_the_users_site_packages_is_not_isolated_from_itself(fire, program, tmp_path, monkeypatch):
    user_site = Path.home() / ".local" / program.parent.relative_to(program.parents[3])
    user_site.mkdir(parents=True)
    (program.parents[3] / "pyvenv.cfg").unlink()
    program.rename(user_site / "singularity")
    monkeypatch.setattr(site, "getusersitepackages", lambda: os.path.dirname(plans.__file__))
    (tmp_path / "json.py").write_text("raise SystemExit(2)")
    assert fire()[1][-1] == "payload"
