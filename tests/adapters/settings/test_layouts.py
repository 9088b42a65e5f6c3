"""Hooks in Cursor's and Copilot's flat files, and in OpenCode's plugin."""

import json
import os
import sys

import pytest

from singularity.adapters.agents import load
from singularity.adapters.settings.installs import put_in, take_out
from singularity.adapters.settings.plans import settings_file, settings_text
from singularity.adapters.settings.status import hook_status
from singularity.domain.base.errors import SingularityError, UsageError
from singularity.domain.settings.command import HookOptions

OWN = '{"version": 1,\r\n\t"hooks": {"postToolUse": [{"command": "./audit"}], "stop": []}}'


def file_of(agent, text=None):
    file = settings_file(load(agent), "user", os.environ, None)
    if text is not None:
        file.path.parent.mkdir(parents=True)
        file.path.write_bytes(text.encode())
    return file


@pytest.mark.parametrize("text", [OWN, "{}", ""])
def test_cursors_file_gets_a_version_and_comes_back_byte_for_byte(text, tmp_path):
    put_in(file := file_of("cursor", text), tmp_path)
    settings = json.loads(file.path.read_text())
    assert settings["version"] == 1 and "singularity" in settings["hooks"]["postToolUse"][-1]["command"]
    assert hook_status(file).state == "installed" and put_in(file, tmp_path).action == "unchanged"
    take_out(file, tmp_path)
    assert file.path.read_bytes() == text.encode() and os.listdir(file.path.parent) == ["hooks.json"]


def test_a_hook_that_the_user_adds_later_stays_with_the_version_that_it_needs(tmp_path):
    put_in(file := file_of("cursor"), tmp_path)
    settings = json.loads(file.path.read_text())
    settings["hooks"]["postToolUse"].append({"command": "./audit"})
    file.path.write_text(json.dumps(settings))
    take_out(file, tmp_path)
    assert json.loads(file.path.read_text()) == {"version": 1, "hooks": {"postToolUse": [{"command": "./audit"}]}}


@pytest.mark.parametrize("agent", ["copilot", "opencode", "cursor"])
def test_what_is_printed_counts_as_installed_and_two_parts_are_refused(agent, tmp_path):
    file = file_of(agent, settings_text(load(agent), tmp_path))
    assert hook_status(file).state == "installed" and hook_status(file).serves(tmp_path)
    with pytest.raises(UsageError, match="one part"):
        put_in(file, tmp_path, HookOptions(parts=2))


def test_a_plugin_that_differs_is_outdated_and_one_without_its_python_is_broken(tmp_path):
    put_in(file := file_of("opencode"), tmp_path, HookOptions(draft=True))
    file.path.write_text(file.path.read_text().replace("windowsHide", "older"))
    assert hook_status(file).state == "outdated"
    put_in(file, tmp_path)
    assert (hook_status(file).state, hook_status(file).options.draft) == ("installed", True)
    file.path.write_text(file.path.read_text().replace(sys.executable, "/gone/python"))
    assert hook_status(file).state == "broken"


def test_a_plugin_of_the_users_under_our_name_is_left_alone(tmp_path):
    with pytest.raises(SingularityError, match="untouched"):
        put_in(file := file_of("opencode", "// mine"), tmp_path)
    assert take_out(file, tmp_path).action == "unchanged" and file.path.read_text() == "// mine"
