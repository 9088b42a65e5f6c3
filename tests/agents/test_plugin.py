"""The plugin in the real Claude Code. It installs packages, so it needs the network."""

import pytest

from support.clients import Claude, Shell, Turn, text_of
from support.clients.client import INSTALLED, NODE
from support.installers import PYTHON, ROOT, Machine, clone_of_this_tree, tool
from support.repository import Repository, start_exporters
from support.work import TASK, eventually

pytestmark = pytest.mark.agents

OURS, CREATION = "Singularity: notes", "Create app/exporters/parquet.py"


@pytest.fixture
def machine(environment):
    machine = Machine(environment)
    machine.environment |= {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_AUTOUPDATER": "1"}
    (machine.programs / "node").symlink_to(NODE)
    return machine


@pytest.mark.parametrize("manifest", ["marketplace.json", "plugin.json"])
def test_it_is_valid(machine, manifest):
    done = machine.run(INSTALLED / "claude", "plugin", "validate", "--strict", ROOT / ".claude-plugin" / manifest)
    assert "Validation passed" in done.stdout


def test_it_installs_itself_without_holding_up_a_prompt_then_hands_over_and_yields_to_setup(machine, tmp_path):
    repository = start_exporters(Repository.recent(tmp_path / "reports"))
    machine.run(INSTALLED / "claude", "plugin", "marketplace", "add", clone_of_this_tree(tmp_path / "clone"))
    machine.run(INSTALLED / "claude", "plugin", "install", "singularity@singularity")
    settings = (machine.user / ".claude/settings.json").read_bytes()
    (machine.user / ".codex").mkdir()
    # No Python starts until the first session is over.
    (python := machine.programs / "python3").unlink()
    python.write_text(f'#!/bin/sh\nuntil [ -e "{tmp_path}/go" ]; do {tool("sleep")} 0.1; done\nexec "{PYTHON}" "$@"\n')
    python.chmod(0o755)
    claude = Claude(machine.environment)
    try:
        assert OURS not in claude.run(repository.root, Turn(TASK)).sent()
    finally:
        (tmp_path / "go").touch()
    (data,) = (machine.user / ".claude/plugins/data").iterdir()
    eventually(lambda: not (data / "installing").exists())
    assert (data / "installed").exists(), (data / "install.log").read_text()

    session = claude.run(repository.root, Turn(TASK, Shell("singularity status")))
    sent = text_of(session.requests[-1])
    assert sent.count(CREATION) == 1 and "Background learning  on" in sent
    assert (machine.user / ".claude/settings.json").read_bytes() == settings
    assert not any((machine.user / ".codex").iterdir()) and not machine.commands.exists()

    machine.run(data / "bin/singularity", "setup", "--yes", "--agent", "claude", "--no-background")
    assert text_of(claude.run(repository.root, Turn(TASK)).requests[-1]).count(CREATION) == 1
    machine.run(data / "bin/singularity", "learn", "--repo", repository.root)  # it waits for any learner
