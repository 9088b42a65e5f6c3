"""The settings that we write and the dialects that we read, against the real clients.

The hooks run a stand-in for the program, which keeps each payload and answers it through the agent's adapter.
"""

import json
import sys
import venv
from pathlib import Path

import pytest

from singularity.adapters.agents import load
from singularity.adapters.settings.files import apply
from singularity.adapters.settings.plans import plan_install, settings_file
from singularity.adapters.transcripts import read
from singularity.domain.sessions.transcript import Call
from support.clients import CLIENTS, Claude, Copilot, Create, Edit, OpenCode, Read, Shell, Subagent, Turn

pytestmark = pytest.mark.agents

ROOT = Path(__file__).parents[3]
AWKWARD = """Zoë's "own" $HOME"""
RECORDER = """
import json, sys
from singularity.adapters.agents import load

def main():
    name, _, home = sys.argv[1:]
    payload, agent = json.load(sys.stdin), load(name)
    with open(home + "/payloads", "a") as file:
        print(json.dumps(payload), file=file)
    if moment := agent.moment(payload):
        print(agent.reply(moment, f"Heard é: {moment.kind} {moment.call.kind if moment.call else ''}"))
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / AWKWARD
    venv.create(home / "venv", symlinks=True)
    package = next(home.glob("venv/lib/*/site-packages")) / "singularity"
    (package / "cli").mkdir(parents=True)
    (package / "cli/hook.py").write_text(RECORDER)
    for layer in ("adapters", "domain"):
        (package / layer).symlink_to(ROOT / layer)
    monkeypatch.setattr(sys, "executable", str(home / "venv/bin/python"))
    return home


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/a.py").write_text("a = 1\n")
    return tmp_path / "work"


def run(client, scope, home, folder, environment, turn):
    agent = load(client.name)
    apply(plan_install(settings_file(agent, scope, environment, folder), home), home)
    session = client(environment).run(folder, turn)
    payloads = (home / "payloads").read_text().splitlines()
    return session, [moment for line in payloads if (moment := agent.moment(json.loads(line)))]


@pytest.mark.parametrize("client", CLIENTS)
def test_a_session_becomes_the_same_moments_and_replies_reach_the_model(client, home, folder, environment):
    steps = Edit("a.py", "a = 1", "a = 2"), Create("b.py", "b = 1"), Shell("echo fine"), Shell("echo broke; exit 3")
    turn = Turn("Make a two", Read("a.py"), *steps, Subagent("Look around", Shell("echo inside")))

    session, moments = run(client, "user", home, folder, environment, turn)

    opening = moments[: 2 if client.name == "copilot" else 1]  # it runs that hook and the first prompt's side by side
    assert ("session started", "startup") in [(moment.kind, moment.source) for moment in opening]
    echoed = ["Heard é: stopping"] if client.name in ("gemini", "copilot") else []  # they send it as a prompt
    assert [moment.prompt for moment in moments if moment.prompt] == ["Make a two", *echoed]
    assert moments[-1].kind == "session ended"
    assert {(moment.session, moment.cwd) for moment in moments} == {(session.id, str(folder))}
    assert moments[-1].transcript == str(session.transcript)
    *_, edit, create, fine, broke, inside = (moment for moment in moments if moment.call)
    assert (edit.call.kind, edit.call.old, edit.call.new) == ("edit", "a = 1", "a = 2")
    assert (edit.call.paths, create.call.paths) == ([f"{folder}/a.py"], [f"{folder}/b.py"])
    assert (create.call.kind, create.call.new) == ("create", "b = 1")
    assert (fine.call.text, fine.call.output.strip(), bool(fine.call.failed)) == ("echo fine", "fine", False)
    assert "broke" in broke.call.output
    assert broke.call.failed is (None if client.name == "codex" else True)
    assert bool(inside.subagent) == (client.name != "gemini")
    for heard in ("prompt", "call finished edit", "call finished shell"):
        assert f"Heard é: {heard}" in session.sent()
    assert ("Heard é: session started" in session.sent()) == (client.name != "opencode")
    assert not any("Heard" in call.output for call in read(session.transcript) if isinstance(call, Call))
    assert ("Heard é: subagent started" in session.sent()) == (client.name != "gemini")


@pytest.mark.parametrize(
    ("client", "scope"), [(Claude, "project"), (Claude, "local"), (Copilot, "project"), (OpenCode, "project")]
)
def test_a_repositorys_scopes_are_read(client, scope, home, folder, environment):
    session, _ = run(client, scope, home, folder, environment, Turn("Hello"))
    assert "Heard é: prompt" in session.sent()
