import json

import pytest

from singularity.adapters.transcripts import read
from singularity.domain.sessions.transcript import AssistantMessage, Call, Prompt, Usage

HEADER = {"sessionId": "s", "projectHash": "h", "startTime": "2026-01-02T03:04:00Z"}
CONTEXT = "<session_context>\n- **Workspace Directories:**\n  - /repo\n</session_context>"
PREAMBLE = {"id": "0", "type": "user", "content": [{"text": CONTEXT}]}


def model(identity, *calls, second=0, **fields):
    return {"id": identity, "type": "gemini", "timestamp": f"2026-01-02T03:04:0{second}Z", "toolCalls": calls, **fields}


def tool(name, output="", status="success", **arguments):
    result = [{"functionResponse": {"response": {"output": output}}}]
    return {"name": name, "args": arguments, "status": status, "result": result}


def write(path, *rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


@pytest.fixture
def found(tmp_path):
    return lambda kind, *rows: [
        entry for entry in read(write(tmp_path / "session.jsonl", HEADER, PREAMBLE, *rows)) if isinstance(entry, kind)
    ]


def test_a_message_that_is_written_again_counts_in_its_last_form(found):
    tokens = {"input": 100, "cached": 80, "output": 5, "thoughts": 2}
    forms = [
        model("m", tool("replace", status=status, file_path="a.py", old_string="x", new_string="y"), tokens=tokens)
        for status in ("scheduled", "success")
    ]
    usage, call = found((Usage, Call), *forms, {"$set": {"lastUpdated": "later"}})
    assert (usage.input, usage.cache_read, usage.output) == (20, 80, 7)
    assert (call.kind, call.path, call.old, call.new, call.outcome) == ("edit", "/repo/a.py", "x", "y", "ok")


@pytest.mark.parametrize(
    ("report", "outcome", "output"),
    [
        ("<untrusted_context>\nOutput: no\nExit Code: 3\nProcess Group PGID: 9\n</untrusted_context>", "failed", "no"),
        ("Output: Exit Code: 3\nfine\nProcess Group PGID: 9", "ok", "Exit Code: 3\nfine"),
        ("Command: ls\nDirectory: (root)\nOutput: (empty)\nError: (none)\nExit Code: 0\nSignal: 0", "ok", ""),
        ("Output: no\nExit Code: 1\n\n<hook_context>Try again</hook_context>", "failed", "no"),
    ],
)
def test_a_commands_outcome_and_output_come_out_of_its_report(found, report, outcome, output):
    (call,) = found(Call, model("m", tool("run_shell_command", report, command="make", dir_path="lib")))
    assert (call.outcome, call.output, call.cwd) == (outcome, output, "/repo/lib")


def test_a_cancelled_call_is_refused(found):
    assert found(Call, model("m", tool("write_file", status="cancelled")))[0].outcome == "refused"


def test_a_prompt_is_only_what_was_typed(found):
    parts = ["<hook_context>Notes</hook_context>", "Fix @a.py", "--- Content from referenced files ---", "x = 1"]
    prompt = {"id": "1", "type": "user", "content": [{"text": text} for text in parts]}
    result = {"id": "2", "type": "user", "content": [{"functionResponse": {}}]}
    assert [entry.text for entry in found(Prompt, prompt, result)] == ["Fix @a.py"]


def test_the_older_single_document_reads_too(tmp_path):
    messages = [{"id": "1", "type": "user", "content": "Hello"}, model("2", content="Hi")]
    path = tmp_path / "session.json"
    path.write_text(json.dumps(HEADER | {"messages": messages}, indent=2))
    assert [(type(entry), entry.text) for entry in list(read(path))[1:]] == [
        (Prompt, "Hello"),
        (AssistantMessage, "Hi"),
    ]


def test_subagents_come_where_they_ran(found, tmp_path):
    write(tmp_path / "s/helper.jsonl", HEADER | {"sessionId": "helper"}, model("h", tool("glob"), second=2))
    calls = found(Call, model("1", tool("invoke_agent"), second=1), model("2", tool("read_file"), second=3))
    assert [(call.kind, call.subagent) for call in calls] == [("subagent", ""), ("search", "helper"), ("read", "")]


@pytest.mark.parametrize(
    ("status", "report", "outcome"),
    [
        ("error", "Tool execution blocked: only I run this", "refused"),
        ("error", "Command(s) not in the allowed commands list", "refused"),
        (
            "success",
            "Command was cancelled by user before it could complete.\n3 passed",
            "refused",
        ),
        ("success", "Command was automatically cancelled because it exceeded the timeout of 5.0 minutes", "failed"),
        ("success", "Command moved to background (PID: 7). Output hidden.", "unknown"),
        ("success", "Output: Command rejected by the server\nExit Code: 1", "failed"),
    ],
)
def test_a_command_that_did_not_run_to_its_end_is_never_ok(found, status, report, outcome):
    (call,) = found(Call, model("m", tool("run_shell_command", report, status, command="make")))
    assert call.outcome == outcome


def test_a_summary_and_the_turns_that_are_copied_after_it_are_no_prompts(found):
    said = [
        (0, "Add a flag"),
        (1, "yes"),
        (5, "<state_snapshot></state_snapshot>"),
        (5, "yes"),
        (5, "Go on"),
        (9, "yes"),
    ]
    rows = [model(f"u{n}", second=second, type="user", content=text) for n, (second, text) in enumerate(said)]
    assert [prompt.text for prompt in found(Prompt, *rows)] == ["Add a flag", "yes", "Go on", "yes"]


@pytest.mark.parametrize(
    "rows",
    [[HEADER, {"$set": {"kind": "main"}}, {"$set": {"messages": [PREAMBLE]}}], [HEADER | {"messages": [PREAMBLE]}]],
)
def test_the_folder_is_found_in_a_list_of_messages(tmp_path, rows):
    assert next(read(write(tmp_path / "session.jsonl", *rows))).cwd == "/repo"


def test_a_command_took_from_its_message_to_its_record(found):
    ran = tool("run_shell_command", "Output: ok", command="make") | {"timestamp": "2026-01-02T03:04:31Z"}
    assert [call.seconds for call in found(Call, model("m", ran, second=1))] == [30]
