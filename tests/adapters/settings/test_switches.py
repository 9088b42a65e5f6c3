"""Settings that stop installed hooks. The managed ones are looked for under a scratch root."""

import json
import os
import sys
from pathlib import Path

import pytest

from singularity.adapters.agents import load
from singularity.adapters.settings.files import apply
from singularity.adapters.settings.plans import hook_command, plan_install, settings_file
from singularity.adapters.settings.status import hook_status
from singularity.adapters.settings.switches import MANAGED_FOLDERS

OFF, ON = "[features]\nhooks = false\n", "[features]\nhooks = true\n"
TRUSTED = '[projects."REPOSITORY"]\ntrust_level = "trusted"\n'
ONE_OFF = '[hooks.state."FILE:post_tool_use:0:0"]\nenabled = false\n'
DISABLED, ENABLED = ({"hooksConfig": {"enabled": value}} for value in (False, True))


@pytest.fixture
def problem_with(tmp_path, repository):
    """Returns a function that writes files beside the user's hooks, under `user/`, `project/` or `managed/`."""

    def problem_with(name, files):
        agent = load(name)
        file = settings_file(agent, "user", os.environ, None)
        managed = Path(os.environ["SINGULARITY_SYSTEM_ROOT"], MANAGED_FOLDERS[sys.platform][name])
        folders = {"user": file.path.parent, "project": repository.root / agent.folder_name, "managed": managed}
        for path, content in files.items():
            scope, _, rest = path.partition("/")
            text = content if isinstance(content, str) else json.dumps(content)
            (folders[scope] / rest).parent.mkdir(parents=True, exist_ok=True)
            text = text.replace("REPOSITORY", str(repository.root)).replace("FILE", str(file.path))
            (folders[scope] / rest).write_text(text)
        apply(plan_install(file, tmp_path), tmp_path)
        status = hook_status(file, repository.root)
        assert status.state == ("broken" if status.problem else "installed")
        return status.problem

    return problem_with


@pytest.mark.parametrize(
    ("agent", "files", "words"),
    [
        ("claude", {"managed/managed-settings.json": {"allowManagedHooksOnly": True}}, "your administrator"),
        ("claude", {"managed/managed-settings.d/10-a.json": {"strictPluginOnlyCustomization": ["hooks"]}}, "10-a.json"),
        (
            "claude",
            {
                "user/remote-settings.json": {"disableAllHooks": True},
                "project/settings.json": {"disableAllHooks": False},
            },
            "`disableAllHooks` is true",
        ),
        ("codex", {"user/config.toml": OFF}, "`features.hooks` is false"),
        ("codex", {"user/config.toml": "\ufefffeatures = { codex_hooks = false }\r\n"}, "`features.codex_hooks`"),
        ("codex", {"user/config.toml": TRUSTED, "project/config.toml": OFF}, "Remove it."),
        ("codex", {"user/config.toml": ONE_OFF}, "`enabled` is false for the PostToolUse hook"),
        ("codex", {"user/config.toml": ON, "managed/requirements.toml": OFF}, "your administrator"),
        ("codex", {"managed/requirements.toml": "allow_managed_hooks_only = true"}, "`allow_managed_hooks_only`"),
        ("gemini", {"user/settings.json": DISABLED}, "`hooksConfig.enabled` is false"),
        ("gemini", {"project/settings.json": "// ours\n" + json.dumps(DISABLED)}, "Remove it."),
        ("gemini", {"user/settings.json": ENABLED, "managed/settings.json": DISABLED}, "your administrator"),
    ],
)
def test_a_switch_that_is_off_is_named(problem_with, agent, files, words):
    assert words in problem_with(agent, files)


@pytest.mark.parametrize(
    ("agent", "files"),
    [
        ("claude", {"user/settings.json": {"allowManagedHooksOnly": True}}),
        ("claude", {"managed/managed-settings.json": {"strictPluginOnlyCustomization": ["skills"]}}),
        (
            "claude",
            {
                "managed/managed-settings.json": {"disableAllHooks": True},
                "managed/managed-settings.d/later.json": {"disableAllHooks": False},
            },
        ),
        ("codex", {"project/config.toml": OFF}),  # which Codex reads only in a trusted project
        ("codex", {"user/config.toml": OFF + TRUSTED, "project/config.toml": ON}),
        ("codex", {"user/config.toml": ON + "codex_hooks = false"}),
        ("codex", {"user/config.toml": ONE_OFF.replace(":0:0", ":1:0")}),
        ("codex", {"user/config.toml": "features = ["}),
        ("gemini", {"managed/system-defaults.json": DISABLED, "user/settings.json": ENABLED}),
        ("gemini", {"user/settings.json": {"hooksConfig": {"disabled": ["another hook"]}}}),
    ],
)
def test_a_switch_that_the_agent_does_not_obey_is_no_problem(problem_with, agent, files):
    assert problem_with(agent, files) == ""


def test_gemini_disables_a_hook_by_its_command(problem_with, tmp_path):
    listed = {"hooksConfig": {"disabled": [hook_command(load("gemini"), tmp_path).line()]}}
    assert "`hooksConfig.disabled` lists the command" in problem_with("gemini", {"project/settings.json": listed})


def test_on_windows_claude_code_gets_powershell_unless_git_bash_is_there(tmp_path, monkeypatch):
    file = settings_file(load("claude"), "user", os.environ, None)
    git, bash = tmp_path / "Git/cmd/git.exe", tmp_path / "Git/bin/bash.exe"
    for program in (git, bash):
        program.parent.mkdir(parents=True)
        program.touch()
    monkeypatch.setenv("PATH", str(git.parent))
    monkeypatch.setattr(sys, "platform", "win32")

    def install():
        apply(plan_install(file, tmp_path), tmp_path)
        assert hook_status(file).state == "installed"
        return json.loads(file.path.read_text())["hooks"]["PostToolUse"][0]["hooks"][0]

    assert "shell" not in (handler := install()) and handler["command"].endswith("|| true")
    bash.unlink()
    assert "need Git Bash" in hook_status(file).problem
    assert (handler := install())["shell"] == "powershell" and handler["command"].startswith("try {")
    bash.touch()
    assert hook_status(file).state == "installed"
