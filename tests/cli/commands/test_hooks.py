import json
import subprocess
import sys
from pathlib import Path

import pytest

from singularity.cli.main import main


@pytest.fixture
def hooks(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def hooks(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["singularity", "hooks", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        assert ended.value.code == status, err
        return json.loads(out) if "--json" in arguments else out + err

    return hooks


@pytest.fixture
def repository(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path / "repository"], check=True)
    return tmp_path / "repository"


def installed(hooks, *arguments):
    rows = hooks("status", "--json", *arguments)["hooks"]
    return [(row["agent"], row["scope"]) for row in rows if row["state"] == "installed"]


def test_print_changes_nothing_and_gives_what_install_writes(hooks):
    printed = json.loads(hooks("print"))
    assert [path.name for path in Path.home().iterdir()] == [".programs"]
    assert hooks("install", "--json")["action"] == "created"
    assert json.loads((Path.home() / ".claude/settings.json").read_text()) == printed
    assert "already" in hooks("install")


def test_installing_for_codex_names_the_trust_step(hooks):
    assert "/hooks" in hooks("install", "--agent", "codex")
    assert installed(hooks) == [("codex", "user")]


def test_a_repositorys_scopes_are_at_its_root_and_uninstall_points_to_them(hooks, repository):
    (repository / "src").mkdir()
    inside = ("--repo", str(repository / "src"))
    assert (
        hooks("install", "--scope", "local", "--json", *inside)["path"] == f"{repository}/.claude/settings.local.json"
    )
    assert "use --scope local" in hooks("uninstall", *inside)
    hooks("uninstall", "--scope", "local", *inside)
    assert not (repository / ".claude").exists()


def test_one_broken_file_keeps_no_hooks_in_another_agent(hooks):
    hooks("install", "--agent", "gemini")
    hooks("install")
    (Path.home() / ".claude/settings.json").write_text("{\n?")
    assert "settings.json, line 2" in hooks("uninstall", status=1)
    assert installed(hooks) == []


def test_status_tells_of_hooks_that_use_another_home(hooks, tmp_path):
    hooks("install", "--home", "elsewhere")
    assert f"another home, {tmp_path}/elsewhere" in hooks("status")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("install", "--agent", "emacs"), "Choose from claude, codex, gemini"),
        (("install", "--scope", "project"), "needs a repository"),
        (("uninstall", "--scope", "local"), "needs a repository"),
        (("status", "--repo", "nowhere"), "not in a git repository"),
    ],
)
def test_wrong_usage_exits_2_with_the_cause(hooks, arguments, cause):
    assert cause in hooks(*arguments, status=2)
