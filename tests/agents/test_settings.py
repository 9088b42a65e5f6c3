"""Which instructions the real clients read, and which of their settings stop hooks."""

import json
import os
from pathlib import Path

import pytest

from singularity.adapters.agents import load
from singularity.adapters.settings.plans import hook_command, settings_file
from singularity.adapters.settings.status import hook_status
from singularity.domain.live.replies import ESCAPES_NOTICE
from support.clients import CLIENTS, Gemini, Turn
from support.clients.script import Edit
from support.instructions import ARRANGEMENTS
from support.work import TASK

pytestmark = pytest.mark.agents

CLIENT = {client.name: client for client in CLIENTS}


@pytest.mark.parametrize("name", ARRANGEMENTS)
def test_a_client_reads_the_instructions_that_we_take_it_to(repository, environment, name):
    files = ARRANGEMENTS[name]
    files.lay_out(repository.root, Path(environment["HOME"]))
    session = CLIENT[files.agent](environment).run(repository.root / files.cwd, Turn("Hello"))
    assert files.found_in(session.sent()) == set(files.read)


@pytest.mark.parametrize(
    ("agent", "path", "text"),
    [
        ("codex", "~/.codex/config.toml", "[features]\nhooks = false"),
        ("codex", "~/.codex/config.toml", '[hooks.state."FILE:user_prompt_submit:0:0"]\nenabled = false'),
        ("gemini", ".gemini/settings.json", '{"hooksConfig": {"enabled": false}}'),
        ("gemini", ".gemini/settings.json", '{"hooksConfig": {"disabled": [COMMAND]}}'),
        ("copilot", ".github/copilot/settings.json", '{"disableAllHooks": true}'),
    ],
)
def test_a_switch_that_status_names_does_stop_the_hand_over(learned, project, environment, agent, path, text):
    learned.ok("hooks", "install", "--agent", agent)
    file, client = settings_file(load(agent), "user", os.environ, None), CLIENT[agent](environment)
    assert "name = parquet" in client.run(project.root, Turn(TASK)).sent()
    command = json.dumps(hook_command(file.agent, learned.home).line())
    project.write({os.path.expanduser(path): text.replace("FILE", str(file.path)).replace("COMMAND", command)})
    assert hook_status(file, project.root).state == "broken"
    assert "name = parquet" not in client.run(project.root, Turn(TASK)).sent()


def test_gemini_escapes_angle_brackets_and_leaves_our_notice_of_it_whole(learned, project, environment):
    learned.ok("hooks", "install", "--agent", "gemini")
    learned.ok("remember", "Return a Result<T>")
    session = Gemini(environment).run(project.root, Turn("Tidy", Edit("README.md", "# Reports", "# Files")))
    assert "Result&lt;T&gt;" in session.sent() and ESCAPES_NOTICE in session.sent()
