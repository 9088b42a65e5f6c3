"""The plugin's scripts, with a program and an installer that only say that they ran."""

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from singularity.domain.settings.command import HookCommand
from support.installers import ROOT, tool
from support.work import eventually

PLUGIN = ROOT / ".claude-plugin"
INSTALLER = """
[ ! -e "$CLAUDE_PLUGIN_ROOT/broken" ] || { echo no network; exit 1; }
mkdir -p "$SINGULARITY_HOME/program/venv/bin"
python=$SINGULARITY_HOME/program/venv/bin/python
printf '#!/bin/sh\\nshift 3; echo "ran $*"\\n' >"$python.new" && chmod 755 "$python.new" && mv "$python.new" "$python"
echo installed >>"$CLAUDE_PLUGIN_ROOT/runs"
"""


class Plugin:
    def __init__(self, environment, folder):
        self.root, self.data, self.project = folder / "Zoë's plugin", folder / "Zoë's data", folder / "project"
        self.user = Path(environment["HOME"])
        shutil.copytree(PLUGIN, self.root / ".claude-plugin")
        (self.root / "install.sh").write_text(INSTALLER)
        self.project.mkdir()
        for name in ("chmod", "cksum", "dirname", "find", "mv", "nohup", "rmdir"):
            Path(environment["PATH"], name).symlink_to(tool(name))
        folders = {"PLUGIN_ROOT": self.root, "PLUGIN_DATA": self.data, "PROJECT_DIR": self.project}
        self.environment = environment | {f"CLAUDE_{name}": str(path) for name, path in folders.items()}

    def fire(self, event, **variables):
        (group,) = json.loads((PLUGIN / "hooks.json").read_text())["hooks"][event]
        line = ["sh", "-c", group["hooks"][0]["command"]]
        return subprocess.run(
            line, env=self.environment | variables, input="{}", capture_output=True, text=True, check=True
        ).stdout

    def wait_for(self, name):
        eventually(lambda: (self.data / name).exists() and not (self.data / "installing").exists())


@pytest.fixture
def plugin(environment, tmp_path):
    return Plugin(environment, tmp_path)


def test_it_has_the_events_of_setup_and_the_programs_version(product):
    def without_commands(document):
        groups = [(event, group) for event, groups in document["hooks"].items() for group in groups]
        return [(event, group.get("matcher"), [hook["timeout"] for hook in group["hooks"]]) for event, group in groups]

    assert without_commands(json.loads((PLUGIN / "hooks.json").read_text())) == without_commands(
        product.json("hooks", "print")
    )
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert json.loads((PLUGIN / "plugin.json").read_text())["version"] == version


def test_it_installs_once_for_each_version_and_offers_the_command(plugin, tmp_path):
    assert plugin.fire("SessionStart", SINGULARITY_HOOKS="off") == plugin.fire("PostToolUse") == ""
    assert not plugin.data.exists()
    assert "setting itself up" in json.loads(plugin.fire("UserPromptSubmit"))["systemMessage"]
    plugin.wait_for("installed")
    assert "ran singularity setup --yes --no-hooks" in (plugin.data / "install.log").read_text()
    assert plugin.fire("SessionStart", CLAUDE_ENV_FILE=str(tmp_path / "env")) == plugin.fire("Stop") == "ran claude\n"
    shell = ["sh", "-c", f". {tmp_path}/env; singularity status"]
    assert subprocess.check_output(shell, env=plugin.environment, text=True) == "ran singularity status\n"

    edition = (plugin.data / "installed").read_text()
    (plugin.root / ".claude-plugin/plugin.json").write_text('{"version": "9"}')
    assert plugin.fire("SessionStart") == "ran claude\n"
    eventually(lambda: (plugin.data / "installed").read_text() not in ("", edition))
    assert (plugin.root / "runs").read_text().split() == ["installed"] * 2
    assert "setup" not in (plugin.data / "install.log").read_text()


def test_a_failed_installation_is_told_and_tried_again_at_the_next_session_only(plugin):
    (plugin.root / "broken").touch()
    plugin.fire("SessionStart")
    plugin.wait_for("failed")
    assert "no network" in (plugin.data / "install.log").read_text()
    (plugin.root / "broken").unlink()
    assert plugin.fire("UserPromptSubmit") == ""
    assert "could not set itself up" in json.loads(plugin.fire("SessionStart"))["systemMessage"]
    plugin.wait_for("installed")


@pytest.mark.parametrize("file", ["~/.claude/settings.json", ".claude/settings.json", ".claude/settings.local.json"])
@pytest.mark.parametrize("name", ["python", "my python"])
def test_it_yields_to_hooks_of_setup_unless_their_interpreter_is_gone(plugin, tmp_path, file, name):
    plugin.fire("SessionStart")
    plugin.wait_for("installed")
    (interpreter := tmp_path / name).touch(0o755)
    command = HookCommand(interpreter=str(interpreter), agent="claude", home=str(tmp_path)).line()
    (settings := plugin.project / Path(file).expanduser()).parent.mkdir()
    settings.write_text(json.dumps({"hooks": {"Stop": [{"hooks": [{"type": "command", "command": command}]}]}}))
    assert plugin.fire("SessionStart") == plugin.fire("UserPromptSubmit") == ""
    interpreter.unlink()
    assert plugin.fire("UserPromptSubmit") == "ran claude\n"
