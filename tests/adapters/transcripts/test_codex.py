import json

import pytest

from singularity.adapters.transcripts import read
from singularity.domain.sessions.transcript import AssistantMessage, Call, Prompt, Usage

PATCH = "*** Begin Patch\n*** Update File: b.py\n@@\n keep\n-old\n+new\n*** Add File: a.py\n+hello\n*** End Patch"


def row(kind, payload, second=0):
    return {"timestamp": f"2026-01-02T03:04:{second:02}Z", "type": kind, "payload": payload}


def event(kind, **fields):
    return row("event_msg", {"type": kind, **fields})


def item(kind, **fields):
    return event("item_completed", item={"type": kind, **fields})


def function(identity, name, second=0, **arguments):
    payload = {"type": "function_call", "call_id": identity, "name": name, "arguments": json.dumps(arguments)}
    return row("response_item", payload, second)


def custom(identity, name, text):
    return row("response_item", {"type": "custom_tool_call", "call_id": identity, "name": name, "input": text})


def answer(identity, output):
    return row("response_item", {"type": "function_call_output", "call_id": identity, "output": output})


def message(role, text):
    return row("response_item", {"type": "message", "role": role, "content": [{"text": text}]})


@pytest.fixture
def rollout(tmp_path):
    def write(name, *rows, **meta):
        path = tmp_path / f"sessions/2026/01/02/rollout-{name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(map(json.dumps, [row("session_meta", {"id": name, "cwd": "/repo", **meta}), *rows])))
        return path

    return write


@pytest.fixture
def found(rollout):
    return lambda kind, *rows, **meta: [e for e in read(rollout("a", *rows, **meta)) if isinstance(e, kind)]


ASKED = function("c", "exec_command", cmd="make test", workdir="my lib")
RAN = item(
    "CommandExecution",
    id="c",
    command=["/bin/bash", "-lc", "make test"],
    cwd="file:///repo/my%20lib",
    exit_code=2,
    aggregated_output="1 failed\n",
)
SEEN = answer("c", "Chunk ID: 1\nWall time: 1 seconds\nProcess exited with code 2\nOutput:\n1 failed\n")
SEEN_AS_JSON = answer("c", json.dumps({"output": "1 failed", "metadata": {"exit_code": 2}}))


@pytest.mark.parametrize("rows", [[ASKED, RAN, SEEN], [ASKED, SEEN, RAN], [RAN], [ASKED, SEEN], [ASKED, SEEN_AS_JSON]])
def test_a_command_reads_the_same_from_whichever_rows_tell_of_it(found, rows):
    (call,) = found(Call, *rows)
    assert (call.kind, call.text, call.cwd) == ("shell", "make test", "/repo/my lib")
    assert (call.outcome, call.output) == ("failed", "1 failed")


def test_a_slow_command_gets_the_output_that_later_calls_collect(found):
    call, _ = found(
        Call,
        ASKED,
        answer("c", "Process running with session ID 7\nOutput:\nstarted"),
        function("w", "write_stdin", session_id=7, chars=""),
        answer("w", "Process exited with code 0\nOutput:\n3 passed"),
    )
    assert (call.outcome, call.output) == ("ok", "started\n3 passed")


def test_a_command_that_the_user_rejects_is_refused(found):
    assert found(Call, ASKED, answer("c", "exec command rejected by user"))[0].outcome == "refused"


CHANGES = {
    "/repo/b.py": {"type": "update", "unified_diff": "@@ -1,2 +1,2 @@\n keep\n-old\n+new\n"},
    "/repo/a.py": {"type": "add", "content": "hello"},
}


@pytest.mark.parametrize(
    ("rows", "outcome"),
    [
        ([custom("p", "apply_patch", PATCH), item("FileChange", id="p", changes=CHANGES, status="completed")], "ok"),
        ([event("patch_apply_end", call_id="p", changes=CHANGES, success=True)], "ok"),
        ([custom("p", "apply_patch", PATCH), answer("p", "apply_patch verification failed")], "failed"),
    ],
)
def test_a_patch_is_a_call_for_each_file(found, rows, outcome):
    assert [(c.part, c.kind, c.path, c.old, c.new, c.outcome) for c in found(Call, *rows)] == [
        (0, "create", "/repo/a.py", "", "hello", outcome),
        (1, "edit", "/repo/b.py", "keep\nold", "keep\nnew", outcome),
    ]


def test_commands_are_taken_from_a_script_unless_the_file_lists_them_itself(found):
    script = 'await tools.exec_command({cmd: "echo \\"a\\""}); await tools.exec_command({"cmd":"make","workdir":"/b"})'
    printed = ["Script completed\nOutput:\n", "a", '{"exit_code": 1, "output": "no rule"}']
    rows = custom("s", "exec", script), answer("s", [{"text": text} for text in printed])
    assert [(call.text, call.cwd, call.outcome, call.output) for call in found(Call, *rows)] == [
        ('echo "a"', "/repo", "unknown", "a"),
        ("make", "/b", "failed", "no rule"),
    ]
    assert [call.kind for call in found(Call, *rows, history_mode="paginated")] == ["other"]


def test_what_is_said_comes_once_and_without_the_programs_own_messages(found):
    said = found(
        (Prompt, AssistantMessage),
        message("user", "<environment_context>/repo</environment_context>"),
        message("developer", "A hook's text"),
        message("user", "Add a flag"),
        event("user_message", message="# Open files\na.py\n## My request for Codex:\nAdd a flag"),
        item("AgentMessage", content=[{"text": "Added."}]),
        message("assistant", "Added."),
        message("user", "Warning from the program"),
        item("UserMessage", content=[{"text": "Add a flag"}]),
    )
    assert [entry.text for entry in said] == ["Add a flag", "Added.", "Add a flag"]
    assert said[0].id != said[2].id


def test_tokens_count_once_and_cached_ones_are_not_input(found):
    tokens = {"input_tokens": 100, "cached_input_tokens": 80, "output_tokens": 7}
    count = event("token_count", info={"total_token_usage": tokens, "last_token_usage": tokens})
    record = row("token_usage_record", {"response_id": "r", "usage": tokens})
    for rows in ([count, count, event("token_count", info=None)], [record, count]):
        assert [(usage.input, usage.cache_read, usage.output) for usage in found(Usage, *rows)] == [(20, 80, 7)]


def test_subagents_are_found_among_other_sessions(rollout, found):
    def child_of(parent):
        return {"subagent": {"thread_spawn": {"parent_thread_id": parent}}}

    spawn = function("s", "spawn_agent", 1, message="Explore")
    rollout("b", spawn, function("1", "shell", 2, command=["ls", "a b"]), source=child_of("a"))
    rollout("c", function("2", "shell", 3, command="nested"), source=child_of("b"))
    rollout("d", function("3", "shell", 3, command="unrelated"), source=child_of("z"))
    calls = found(Call, spawn, function("4", "shell", 4, command="after"))
    assert [(c.text, c.subagent) for c in calls] == [("Explore", ""), ("ls 'a b'", "b"), ("nested", "c"), ("after", "")]


@pytest.mark.parametrize(
    "command", ["make test", "cat <<E\nExit code: 0\nOutput\nlast: line\nE", "echo exited with code 0"]
)
def test_the_exit_code_is_read_after_a_line_that_repeats_the_command(found, command):
    header = f"Command: /bin/zsh -lc '{command}'\nChunk ID: 1\nWall time: 1 seconds\nProcess exited with code 2\n"
    (call,) = found(Call, ASKED, answer("c", f"{header}Original token count: 2\nOutput:\n1 failed\nOutput:\nmore"))
    assert (call.outcome, call.output) == ("failed", "1 failed\nOutput:\nmore")


@pytest.mark.parametrize(
    "told",
    [
        "Command blocked by PreToolUse hook: only I run this",
        'exec_command failed: CreateProcess { message: "Rejected(\\"policy forbids `make`\\")" }',
        "aborted by user after 3.1s",
        "Wall time: 3.1 seconds\naborted by user",
        json.dumps({"output": "exec command rejected by user", "metadata": {"exit_code": 1}}),
    ],
)
def test_a_stopped_command_is_refused_whatever_became_of_its_process(found, told):
    stopped = answer("c", told)
    for rows in ([ASKED, stopped], [ASKED, RAN, stopped], [ASKED, stopped, RAN]):
        assert [call.outcome for call in found(Call, *rows)] == ["refused"]


def test_a_command_took_as_long_as_codex_says(found):
    ran = item("CommandExecution", id="c", command=["make"], exit_code=0, duration={"secs": 2, "nanos": 500_000_000})
    assert [call.seconds for call in found(Call, ASKED, ran)] == [2.5]
