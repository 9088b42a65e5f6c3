"""What is said, and what is counted, depends on the agent that runs the hook."""

import json
import os
import sys

from singularity.cli.services.recall import preview
from singularity.domain.live.replies import ESCAPES_NOTICE
from singularity.domain.settings.command import HookCommand
from support.hooks import Live, run_hook
from support.work import CHECK, FORMATTER, REGISTRY, TASK, install, whole_session


def send(agent, live, event, **fields):
    line = HookCommand(interpreter=sys.executable, agent=agent, home=os.environ["SINGULARITY_HOME"]).line()
    return run_hook(live.payload(event, **fields), line)


def test_a_note_is_left_out_only_for_the_agent_that_reads_the_file(taught):
    taught.write({"CLAUDE.md": f"Always run `{FORMATTER}` before you commit.\n"})
    patch = {"command": f"*** Begin Patch\n*** Update File: {REGISTRY}\n-a\n+b\n*** End Patch"}
    assert FORMATTER in send("codex", Live(taught), "PostToolUse", tool_name="apply_patch", tool_input=patch)
    assert FORMATTER not in Live(taught).edit(REGISTRY)


def test_recall_answers_as_for_claude_code_and_leaves_nothing_out_for_an_unknown_agent(taught, product):
    taught.write({"CLAUDE.md": f"Always run `{CHECK}`, or it fails with: No module named 'app'\n"})
    assert "No module named" not in product.ok("recall", TASK)
    assert "No module named" in preview(TASK, None, taught.root, agent=None).document["text"]


def test_gemini_is_told_once_how_its_client_writes_angle_brackets(taught, product):
    product.ok("remember", "Return a Result<T>")
    product.ok("remember", "Keep width < 80", "--on", "docs/*")
    live = Live(taught)

    def edit(path):
        return send("gemini", live, "AfterTool", tool_name="replace", tool_input={"file_path": path})

    assert ESCAPES_NOTICE not in (said := send("gemini", live, "BeforeAgent", prompt=TASK)) and said
    assert "Result<T>" in (said := edit(REGISTRY)) and said.endswith(ESCAPES_NOTICE)
    assert "width < 80" in (said := edit("docs/a.md")) and ESCAPES_NOTICE not in said
    assert "Result<T>" in (said := Live(taught).edit(REGISTRY)) and ESCAPES_NOTICE not in said


def test_copilot_is_not_counted_as_claude_code_and_uses_nothing_up(taught, product):
    before = product.bytes_in_home()
    common = {"session_id": "s", "timestamp": "2026-01-02T03:04:05.000Z", "cwd": str(taught.root)}
    for event in ("SessionStart", "UserPromptSubmit", "SessionEnd"):
        assert run_hook(json.dumps(common | {"hook_event_name": event, "prompt": TASK}).encode(), COPILOT_CLI="1") == ""
    assert product.bytes_in_home() == before
    # Claude Code is still served if it was started from Copilot's shell, or should it ever send a time.
    claude = Live(taught, "s", transcript="/home/me/.claude/projects/reports/s.jsonl", COPILOT_CLI="1")
    assert "parquet" in claude.send("UserPromptSubmit", prompt=TASK, timestamp=common["timestamp"])


def test_a_session_that_runs_one_folder_up_is_queued_by_its_first_edit(repository, product):
    session = whole_session(repository, "json")
    session.rows[0]["cwd"] = str(repository.root.parent)
    live = Live(repository.root.parent, session.session, install(session))
    live.start(), live.edit(f"{repository.root.name}/{REGISTRY}"), live.end()
    assert product.json("learn")["rounds"][0]["sessions"] == 1
    assert product.json("record", "list")["records"][0]["checked"]
