"""What each real client writes about a scripted session reads into the same neutral entries."""

import json

import pytest

from singularity.adapters.transcripts import locate, read
from singularity.domain.sessions.summary import TokenCounts, summarise
from singularity.domain.sessions.transcript import AssistantMessage, Call, Prompt
from support.clients import (
    CLIENTS,
    COMPACT,
    Claude,
    Codex,
    Copilot,
    Create,
    Edit,
    Gemini,
    OpenCode,
    Read,
    Shell,
    Subagent,
    Turn,
)
from support.clients.server import INPUT_TOKENS, OUTPUT_TOKENS

pytestmark = pytest.mark.agents

NOTE = "A note that only a hook knows"
# Each client's settings file, and its events for a prompt and for a finished tool.
HOOKS = {
    "claude": (".claude/settings.json", ["UserPromptSubmit", "PostToolUse"]),
    "codex": (".codex/hooks.json", ["UserPromptSubmit", "PostToolUse"]),
    "gemini": (".gemini/settings.json", ["BeforeAgent", "AfterTool"]),
}


@pytest.fixture(params=CLIENTS, ids=lambda client: client.name)
def client(request, environment):
    return request.param(environment)


with_grouped_hooks = pytest.mark.parametrize(
    "client", [Claude, Codex, Gemini], ids=lambda client: client.name, indirect=True
)


def of(kind, session):
    return [entry for entry in read(session.transcript) if isinstance(entry, kind)]


def test_a_session_reads_as_it_was_scripted(client, tmp_path):
    (tmp_path / "list.txt").write_text("one\ntwo\n")
    session = client.run(
        tmp_path,
        Turn(
            "Use digits",
            Read("list.txt"),
            Edit("list.txt", "two", "2"),
            Edit("list.txt", "absent", "3"),
            Create("new.txt", "fresh\n"),
            Shell("echo broken; exit 3"),
            says="Changed.",
        ),
        Turn("Show it", Shell("cat list.txt"), says="Shown."),
    )
    assert [entry.text for entry in of((Prompt, AssistantMessage), session)] == [
        "Use digits",
        "Changed.",
        "Show it",
        "Shown.",
    ]
    look, edit, miss, create, failure, shown = of(Call, session)
    assert "two" in look.output
    assert (edit.kind, edit.path, edit.outcome) == ("edit", f"{tmp_path}/list.txt", "ok")
    assert edit.old.endswith("two") and edit.new.endswith("2")
    assert (miss.kind, miss.outcome) == ("edit", "failed")
    assert (create.kind, create.path, create.new) == ("create", f"{tmp_path}/new.txt", "fresh\n")
    assert (failure.kind, failure.text, failure.outcome) == ("shell", "echo broken; exit 3", "failed")
    assert (shown.cwd, shown.outcome, shown.output) == (str(tmp_path), "ok", "one\n2")

    summary = summarise(read(session.transcript))
    assert (summary.agent, summary.cwd, summary.messages, summary.damaged_lines) == (client.name, str(tmp_path), 8, 0)
    assert summary.tokens == TokenCounts(input=8 * INPUT_TOKENS, output=8 * OUTPUT_TOKENS)
    assert locate(session.id, client.environment) == session.transcript


def test_a_subagents_calls_come_where_it_ran(client, tmp_path):
    helper = Subagent("Look around this folder", Shell("echo inside"), says="Looked.")
    session = client.run(tmp_path, Turn("Delegate", helper, Shell("echo after")))
    calls = [(call.kind, call.text, bool(call.subagent)) for call in of(Call, session) if call.kind != "other"]
    assert calls == [("subagent", helper.prompt, False), ("shell", "echo inside", True), ("shell", "echo after", False)]
    assert [entry.text for entry in of((Prompt, AssistantMessage), session)] == ["Delegate", "Done."]


@with_grouped_hooks
def test_hook_text_reaches_the_model_and_no_entry(client, tmp_path):
    file, events = HOOKS[client.name]
    replies = {e: {"hookSpecificOutput": {"hookEventName": e, "additionalContext": f"{NOTE}: {e}"}} for e in events}
    hooks = {e: [{"hooks": [{"type": "command", "command": f"echo '{json.dumps(replies[e])}'"}]}] for e in events}
    (client.home / file).parent.mkdir()
    (client.home / file).write_text(json.dumps({"hooks": hooks}))
    session = client.run(tmp_path, Turn("Greet", Shell("echo hello")))
    assert all(f"{NOTE}: {event}" in session.sent() for event in events)
    assert [prompt.text for prompt in of(Prompt, session)] == ["Greet"]
    assert [call.output for call in of(Call, session)] == ["hello"]


@with_grouped_hooks
def test_a_call_that_a_hook_stops_is_refused_and_the_end_of_long_output_is_read(client, tmp_path):
    file, _ = HOOKS[client.name]
    guard = {"type": "command", "command": "if grep -q guarded; then echo 'Leave that to me' >&2; exit 2; fi"}
    event = "BeforeTool" if client.name == "gemini" else "PreToolUse"
    (client.home / file).parent.mkdir()
    (client.home / file).write_text(json.dumps({"hooks": {event: [{"hooks": [guard]}]}}))
    (tmp_path / "long.txt").write_text("a row\n" * 20_000 + "the end\n")
    stopped, long = of(Call, client.run(tmp_path, Turn("Go", Shell("echo guarded"), Shell("cat long.txt"))))
    assert (stopped.outcome, long.outcome, long.output[-7:]) == ("refused", "ok", "the end")


def test_a_call_that_a_rule_of_copilots_stops_is_refused(environment, tmp_path):
    session = Copilot(environment).run(tmp_path, Turn("Go", Shell("rm x")), arguments=["--deny-tool=shell(rm)"])
    assert [call.outcome for call in of(Call, session)] == ["refused"]


def test_a_call_that_a_rule_of_opencodes_stops_is_refused(environment, tmp_path):
    (tmp_path / "opencode.json").write_text('{"permission": {"bash": {"rm *": "deny"}}}')
    session = OpenCode(environment).run(tmp_path, Turn("Go", Shell("rm x")))
    assert [call.outcome for call in of(Call, session)] == ["refused"]


def test_compaction_adds_no_prompt_and_repeats_no_call(environment, tmp_path):
    session = Claude(environment).run(tmp_path, Turn("First", Shell("echo early")), COMPACT, Turn("Second"))
    assert "echo early" in session.sent(turn=0) and "echo early" not in session.sent(turn=2)
    assert [entry.text for entry in of((Prompt, Call), session)] == ["First", "echo early", "Second"]
