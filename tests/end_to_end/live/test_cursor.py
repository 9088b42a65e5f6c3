"""Cursor's hooks, with payloads in the shapes of its documentation."""

import json
import os
import sys

import pytest

from singularity.domain.handover.size_limit import LIMIT
from singularity.domain.live.conversation import Conversation
from singularity.domain.live.moment import Moment
from singularity.domain.live.waiting import note_of
from singularity.domain.settings.command import HookCommand
from support.hooks import start_hook
from support.work import REGISTRY, TASK, TESTS

CREATION = "Create app/exporters/parquet.py"


@pytest.fixture
def send(taught):
    def send(event, agent="cursor", **fields):
        common = {"conversation_id": "c", "session_id": "c", "cursor_version": "3.0", "cwd": ""}
        payload = common | {"hook_event_name": event, "workspace_roots": [str(taught.root)]} | fields
        line = HookCommand(interpreter=sys.executable, agent=agent, home=os.environ["SINGULARITY_HOME"]).line()
        printed, _ = start_hook(line).communicate(json.dumps(payload).encode())
        return json.loads(printed)["additional_context"] if printed else ""

    return send


def read(send):
    return send("postToolUse", tool_name="Read", tool_input={"file_path": "README.md"})


def test_the_hand_over_comes_once_with_the_first_call_and_again_after_compaction(send, product):
    assert send("sessionStart") + send("beforeSubmitPrompt", prompt=TASK) == ""
    assert read(send).startswith(product.json("recall", TASK)["text"])
    assert CREATION not in read(send)
    assert send("preCompact") == "" and CREATION in read(send)
    assert send("sessionEnd") == ""
    product.ok("learn")
    assert (product.json("status")["problems"], product.json("status")["queued_sessions"]) == ([], 0)


def test_a_task_outlasts_a_turn_without_calls_and_a_failure(send):
    send("beforeSubmitPrompt", prompt=TASK)
    send("beforeSubmitPrompt", prompt="yes")
    error = "E   ModuleNotFoundError: No module named 'app'"
    warning = send("postToolUseFailure", tool_name="Shell", tool_input={"command": TESTS}, error_message=error)
    assert "`uv run pytest` worked" in warning and CREATION not in warning
    assert CREATION in read(send)


def test_a_first_call_that_edits_gets_its_own_notes_too_within_the_limit(send, product):
    product.ok("remember", "Keep the list sorted")
    send("beforeSubmitPrompt", prompt=TASK)
    said = send("postToolUse", tool_name="Write", tool_input={"file_path": REGISTRY, "content": "a"})
    assert said.count(CREATION) == said.count("Keep the list sorted") == 1 and len(said.encode()) <= LIMIT


def test_claude_codes_hooks_do_nothing_when_cursor_runs_them(send, product, taught):
    before = product.bytes_in_home()
    for event in ("SessionStart", "UserPromptSubmit", "beforeSubmitPrompt"):
        assert send(event, "claude", prompt=TASK, cwd=str(taught.root)) == ""
    assert product.bytes_in_home() == before


def test_a_prompt_waits_without_its_secrets_and_only_for_its_own_listener():
    note = note_of(Moment("prompt", session="s", cwd="/", prompt="Log in with PASSWORD=hunter2hunter2"))
    (waiting,) = Conversation([note], "").waiting
    assert waiting.startswith("Log in") and "hunter2" not in waiting
    assert Conversation([note], "helper").waiting == []
