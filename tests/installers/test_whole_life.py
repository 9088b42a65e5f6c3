import json
import os
import pty

import pytest

from support.hooks import Live, text_in
from support.installers import Machine, clone_of_this_tree
from support.repository import Repository, start_exporters
from support.work import TASK

pytestmark = pytest.mark.installers


def test_one_command_leads_to_a_hand_over_and_one_leaves_no_trace(environment, tmp_path):
    machine, repository = Machine(environment), start_exporters(Repository.recent(tmp_path / "reports"))
    (machine.user / ".bashrc").write_text("alias ll='ls -l'")
    (machine.user / ".claude").mkdir()
    before, command = machine.files(), machine.commands / "singularity"

    installer = clone_of_this_tree(tmp_path / "clone") / "install.sh"
    assert "$ singularity recall" in machine.run("dash", installer, "--yes", "--repo", repository.root).stdout
    prompt = Live(repository).payload("UserPromptSubmit", prompt=TASK).decode()
    assert "parquet.py" in text_in(machine.run("dash", "-c", machine.hook_line(), stdin=prompt).stdout)
    assert json.loads(machine.run(command, "status", "--json").stdout)["problems"] == []
    assert "extra `mcp`" in machine.run(command, "mcp", status=1).stderr

    assert machine.run(command, "uninstall", "--purge", "--yes").stderr == ""
    assert machine.files() == before


def test_piped_from_a_git_url_in_an_empty_home_it_ends_on_a_hand_over(environment, tmp_path):
    machine, repository = Machine(environment), start_exporters(Repository.recent(tmp_path / "reports"))
    del machine.environment["SINGULARITY_HOME"]
    clone = clone_of_this_tree(tmp_path / "clone")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"\n" * 10)  # the default, to each question
    # A new session's first terminal becomes its /dev/tty.
    piped = ("dash", "-c", 'exec 3<>"$1"; cd "$2"; cat "$3" | sh', "-", os.ttyname(terminal), repository.root)
    printed = machine.run(*piped, clone / "install.sh", SINGULARITY_SOURCE=clone.as_uri()).stdout
    os.close(keyboard)
    os.close(terminal)
    assert "$ singularity recall" in printed and "app/exporters/__init__.py" in printed
    assert (
        "parquet.py" in machine.run(machine.commands / "singularity", "recall", TASK, "--repo", repository.root).stdout
    )

    (editor := machine.user / ".codeium/windsurf").mkdir(parents=True)
    assert "Installing the extra" in machine.run(machine.commands / "singularity", "setup", "--yes", "--mcp").stderr
    server = json.loads((editor / "mcp_config.json").read_text())["mcpServers"]["singularity"]
    machine.run(server["command"], *server["args"])  # it starts, and ends with its input
