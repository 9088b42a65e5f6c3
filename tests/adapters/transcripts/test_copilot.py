import json

import pytest

from singularity.adapters.transcripts import discover, locate, read
from singularity.domain.sessions.summary import TokenCounts, summarise
from singularity.domain.sessions.transcript import Call, Prompt

START = ("session.start", {"sessionId": "4e1f-a", "context": {"cwd": "/work"}})


@pytest.fixture
def written(tmp_path):
    def written(*events):
        path = tmp_path / "session-state/4e1f-a/events.jsonl"
        path.parent.mkdir(parents=True)
        rows = ({"type": kind, "data": data, "id": str(n)} for n, (kind, data) in enumerate([START, *events]))
        path.write_text("\n".join(map(json.dumps, rows)))
        return path

    return written


def called(tool, arguments, content="", **end):
    identity = {"toolCallId": f"{tool}{arguments}"}
    return (
        ("tool.execution_start", identity | {"toolName": tool, "arguments": arguments}),
        ("tool.execution_complete", identity | (end or {"success": True, "result": {"content": content}})),
    )


def of(kind, path):
    return [entry for entry in read(path) if isinstance(entry, kind)]


def test_a_session_is_found_by_its_folders_name(written, tmp_path):
    path, environment = written(), {"COPILOT_HOME": str(tmp_path)}
    assert [(found.agent, found.cwd) for found in discover(environment)] == [("copilot", "/work")]
    assert locate("4e1f", environment) == path


def test_a_command_is_judged_by_its_report_without_what_hooks_added(written):
    hook = '\n\nTool "bash" succeeded. Additional guidance from postToolUse hooks:\nA note'
    path = written(
        *called("bash", {"command": "a"}, f"broke\n<shellId: 0 completed with exit code 3>{hook}"),
        *called("bash", {"command": "b"}, "fine\n<exited with exit code 0>"),
        *called("bash", {"command": "c"}, success=False, error={"message": "No", "code": "denied"}),
        *called("bash", {"command": "d"}, "<command started in background with shellId: z>"),
    )
    expected = [("failed", "broke"), ("ok", "fine"), ("refused", "No"), ("unknown", "")]
    assert [(call.outcome, call.output) for call in of(Call, path)] == expected


def test_a_slow_command_ends_when_its_output_is_collected(written):
    running = "<command with shellId: 7 is still running after 30 seconds. Use read_bash to continue waiting.>"
    path = written(
        *called("bash", {"command": "make test"}, f"building\n{running}"),
        *called("read_bash", {"shellId": "7", "delay": 1}, running),
        *called("read_bash", {"shellId": "7"}, "1 failed\n<shellId: 7 completed with exit code 1>"),
    )
    assert (of(Call, path)[0].outcome, of(Call, path)[0].output) == ("failed", "building\n1 failed")


def test_a_patch_is_a_call_for_each_file(written):
    patch = "*** Begin Patch\n*** Add File: a.py\n+a\n*** Update File: b.py\n-b\n+c\n*** End Patch"
    calls = of(Call, written(*called("apply_patch", patch)))
    assert [(call.kind, call.path, call.outcome) for call in calls] == [
        ("create", "/work/a.py", "ok"),
        ("edit", "/work/b.py", "ok"),
    ]


def test_a_message_with_a_source_is_no_prompt(written):
    path = written(("user.message", {"content": "Fix it"}), ("user.message", {"content": "A skill", "source": "skill"}))
    assert [prompt.text for prompt in of(Prompt, path)] == ["Fix it"]


def test_an_older_version_gives_its_input_in_running_totals(written):
    def turn(given, cached):
        totals = {"modelMetrics": {"m": {"usage": {"inputTokens": given, "cacheReadTokens": cached}}}}
        return ("assistant.message", {"outputTokens": 5}), ("session.shutdown", totals)

    summary = summarise(read(written(*turn(100, 0), *turn(250, 90))))
    assert (summary.messages, summary.tokens) == (2, TokenCounts(input=160, output=10, cache_read=90))
