"""The real Claude Code as the model, against a scripted server."""

import json
from pathlib import Path

import pytest

from singularity.adapters.home.home import Home
from support.clients import text_of
from support.clients.answers import SILENCE, AnsweringServer, Refusal
from support.clients.client import INSTALLED, MADE_UP_KEY, NODE
from support.model import edits, reading, step
from support.work import REGISTRY, TASK, eventually, install, whole_session

pytestmark = pytest.mark.agents

NAME = "Add and register an exporter"


@pytest.fixture
def server(project, product, environment, monkeypatch):
    install(whole_session(project, "ini"))
    product.ok("learn", "--history", "--past")
    Path(environment["PATH"], "node").symlink_to(NODE)
    Home().configure(claude_program=str(INSTALLED / "claude"))
    with AnsweringServer() as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", MADE_UP_KEY)
        monkeypatch.setenv("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
        monkeypatch.setenv("DISABLE_TELEMETRY", "1")
        yield server


def test_a_whole_round_is_three_requests_that_fire_no_hook_and_leave_no_session(server, product, environment):
    settings, fired = Path(environment["HOME"], ".claude/settings.json"), Path(environment["HOME"], "fired")
    hook = [{"hooks": [{"type": "command", "command": f"echo > {fired}"}]}]
    settings.write_text(json.dumps({"hooks": dict.fromkeys(("SessionStart", "UserPromptSubmit", "SessionEnd"), hook)}))
    sessions = list(settings.parent.glob("projects/*/*.jsonl"))
    (workflow,) = product.json("workflows", "show")["workflows"]
    server.steps = [
        reading(steps=[step("Register the exporter", "required", REGISTRY)]),
        edits((workflow["id"], "name", "", NAME)),
        edits(),
    ]
    (done,) = product.json("learn", "--model")["rounds"]
    assert len(server.requests) == done["model"]["calls"] == 3 and "Add a ini exporter" in text_of(server.requests[0])
    assert not {tool["name"] for request in server.requests for tool in request["tools"]} & {"Bash", "Edit", "Read"}
    assert NAME in product.ok("recall", TASK)
    assert product.json("status")["spend_today"] == pytest.approx(done["model"]["dollars"]) != 0
    assert not fired.exists() and list(settings.parent.glob("projects/*/*.jsonl")) == sessions


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Refusal(401, "authentication_error"), "401"),
        (Refusal(429, "rate_limit_error"), "429"),
        (None, "Not logged in"),
        ("It adds an exporter.", "in prose"),
        ({"kind": 7}, "structured output"),
        (SILENCE, "did not answer within 15 seconds"),
    ],
    ids=["401", "429", "no login", "text", "schema", "hang"],
)
def test_a_failure_leaves_memory_as_it_was_and_status_names_the_cause(server, product, monkeypatch, answer, cause):
    server.steps = [answer]
    if answer is None:
        monkeypatch.delenv("ANTHROPIC_API_KEY")
    if answer is SILENCE:
        Home().configure(model_timeout_seconds=15)
    before = product.json("workflows", "show"), product.json("workflows", "candidates")
    result = product.run("learn", "--model")
    assert result.status == 1 and cause in result.stderr, result
    assert (product.json("workflows", "show"), product.json("workflows", "candidates")) == before
    assert any(cause in problem["text"] for problem in product.json("status")["problems"])
    if answer is SILENCE:
        eventually(server.hung_up.is_set)
