import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from singularity.adapters.agents import NAMES, load
from singularity.domain.live.moment import OUTPUT_HEAD, OUTPUT_TAIL


def moment(agent, event, **fields):
    return load(agent).moment(
        {"hook_event_name": event, "session_id": "s", "conversation_id": "s", "cwd": "/work", **fields}
    )


def event_of(agent, kind):
    return next(hook.event for hook in load(agent).hooks if hook.kind == kind)


def call(agent, tool, given, response=None, event=None, **fields):
    event = event or event_of(agent, "call finished")
    found = moment(agent, event, tool_name=tool, tool_input=given, tool_response=response, **fields)
    return found and found.call


KEYS = ["command", "file_path", "edits", "plan", "stdout", "llmContent", "returnDisplay", "error", "text"]
junk = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | st.just("Plan approved: \0"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=5,
)
TOOLS = ["Bash", "MultiEdit", "ExitPlanMode", "apply_patch", "run_shell_command", "replace", "exit_plan_mode"]
TOOLS += ["Edit", "Write", "Shell", "bash", "write"]


@settings(max_examples=200)
@given(st.sampled_from(NAMES), st.sampled_from(TOOLS), junk, junk)
def test_junk_is_no_moment_and_junk_inside_a_call_raises_nothing(agent, tool, given, response):
    assert load(agent).moment(given) is None
    found = call(agent, tool, given, response)
    assert found is None or all(isinstance(field, str) for field in (found.text, found.output, *found.paths))


def test_tools_and_events_that_we_do_not_hook_are_no_moments():
    assert call("claude", "WebFetch", {"url": "a"}) is None
    assert call("claude", "Bash", {"command": "ls"}, event="PreToolUse") is None
    assert moment("claude", "SubagentStop") is None


def test_only_what_the_user_typed_is_a_prompt():
    assert moment("claude", "UserPromptSubmit", prompt="<task-notification>done</task-notification>") is None
    assert moment("codex", "UserPromptSubmit", prompt="Look around", agent_id="helper") is None
    assert moment("gemini", "BeforeAgent", prompt="<hook_context>ours</hook_context>\n\nFix it").prompt == "Fix it"
    assert moment("claude", "UserPromptSubmit", prompt="<div> is misplaced").prompt == "<div> is misplaced"


@pytest.mark.parametrize("agent", NAMES)
def test_what_an_app_puts_before_a_prompt_is_dropped(agent):
    event = event_of(agent, "prompt")
    prompt = "<system-reminder>a</system-reminder><app_notes>b</app_notes>\nFix it"
    assert moment(agent, event, prompt=prompt).prompt == "Fix it"


def test_a_call_that_was_stopped_is_no_moment():
    make = {"command": "make"}
    assert call("claude", "Bash", make, event="PostToolUseFailure", error="PreToolUse:Bash hook error: no") is None
    assert call("codex", "Bash", make, "aborted by user after 2.0s") is None
    assert call("gemini", "run_shell_command", make, {"llmContent": "Command was cancelled by user."}) is None


def test_claudes_failure_carries_its_error_unless_the_user_interrupted():
    failure = {"event": "PostToolUseFailure", "error": "Exit code 1\nboom"}
    found = call("claude", "Bash", {"command": "make"}, **failure)
    assert (found.kind, found.text, found.failed, found.output) == ("shell", "make", True, "Exit code 1\nboom")
    assert call("claude", "Bash", {"command": "make"}, is_interrupt=True, **failure) is None


def test_writing_over_a_file_is_an_edit():
    kinds = [call("claude", "Write", {"file_path": "/a"}, {"type": how}).kind for how in ("create", "update")]
    assert kinds == ["create", "edit"]


def test_a_long_output_keeps_its_head_and_its_tail():
    output = call("codex", "Bash", {"command": "make"}, "first" + "x" * 1_000_000 + "last").output
    assert (output[:5], output[-4:]) == ("first", "last")
    assert len(output) < OUTPUT_HEAD + OUTPUT_TAIL + 10


def test_one_patch_names_every_file_that_it_touches():
    patch = "*** Update File: a.py\n*** Move to: ../b.py\n@@\n same\n-old\n+new\n*** Add File: /c d.py\n+more"
    found = call("codex", "apply_patch", {"command": patch}, "Exit code: 0\n")
    assert (found.kind, found.paths) == ("edit", ["/work/a.py", "/b.py", "/c d.py"])
    assert (found.old, found.new, found.failed) == ("old", "new\nmore", False)


@pytest.mark.parametrize(("ending", "failed"), [("", False), ("\nExit Code: 3", True), ("\nSignal: 9", True)])
def test_geminis_report_is_reduced_to_the_output(ending, failed):
    report = f"<untrusted_context>\nOutput: a\nExit Code: 1\nb{ending}\nProcess Group PGID: 7\n</untrusted_context>"
    found = call("gemini", "run_shell_command", {"command": "make"}, {"llmContent": report})
    assert (found.output, found.failed) == ("a\nExit Code: 1\nb", failed)


def test_an_approved_plan_comes_with_its_text(tmp_path):
    (plan := tmp_path / "plan.md").write_text("Add a flag")
    assert call("claude", "ExitPlanMode", {}, {"plan": "Add a flag"}).text == "Add a flag"
    assert call("gemini", "exit_plan_mode", {}, {"returnDisplay": f"Plan approved: {plan}"}).text == "Add a flag"
    assert call("gemini", "exit_plan_mode", {}, {"returnDisplay": "Feedback: no"}) is None


def test_a_reply_repeats_the_event_in_ascii_and_silence_prints_nothing():
    agent, prompt = load("gemini"), moment("gemini", "BeforeAgent", prompt="Hi")
    assert (reply := agent.reply(prompt, "漢")).isascii()
    assert json.loads(reply) == {"hookSpecificOutput": {"hookEventName": "BeforeAgent", "additionalContext": "漢"}}
    assert agent.reply(prompt, "") == agent.reply(moment("gemini", "SessionEnd"), "Bye") == ""


def test_each_agents_variable_moves_its_settings_as_the_agent_does():
    moved = {
        "CLAUDE_CONFIG_DIR": "/a",
        "CODEX_HOME": "/b",
        "GEMINI_CLI_HOME": "/c",
        "COPILOT_HOME": "/d",
        "XDG_CONFIG_HOME": "/e",
    }
    paths = [load(name).settings_files(moved, None)["user"] for name in NAMES]
    assert paths == [
        "/a/settings.json",
        "/b/hooks.json",
        "/c/.gemini/settings.json",
        "/d/hooks/singularity.json",
        "/e/opencode/plugins/singularity.js",
        os.path.expanduser("~/.cursor/hooks.json"),
    ]


def test_an_agent_is_found_by_its_folder_or_its_program():
    (Path.home() / ".codex").mkdir()
    Path(os.environ["PATH"], "gemini").touch()
    assert [name for name in NAMES if load(name).is_installed(os.environ)] == ["codex", "gemini"]


@pytest.mark.parametrize("name", NAMES)
def test_loading_an_agent_imports_no_other_and_nothing_slow(name):
    code = f"""import sys; known = set(sys.modules)
from singularity.adapters.agents import load; load({name!r}); print(*set(sys.modules) - known)"""
    new = subprocess.run([sys.executable, "-I", "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {module for module in new if not module.startswith("singularity")} <= {"__future__", "_json", "types"}
    assert [other for other in NAMES if f"singularity.adapters.agents.{other}" in new] == [name]


def test_a_patch_is_read_from_copilot_and_from_opencode():
    patch = "*** Begin Patch\n*** Add File: a.py\n+a\n*** End Patch"
    for found in (call("copilot", "Edit", patch), call("opencode", "apply_patch", {"patchText": patch})):
        assert (found.kind, found.paths, found.new) == ("create", ["/work/a.py"], "a")


def test_cursor_gives_a_commands_result_as_json_in_a_string_and_a_denied_one_is_no_moment():
    found = call("cursor", "Shell", {"command": "make"}, tool_output='{"exitCode": 2, "stdout": "a", "stderr": "b"}')
    assert (found.failed, found.output) == (True, "a\nb")
    assert call("cursor", "Shell", {"command": "make"}, tool_output="a").failed is None
    assert call("cursor", "Shell", {}, event="postToolUseFailure", failure_type="permission_denied") is None
    assert moment("cursor", "sessionStart", cwd="", workspace_roots=["/c:/src"]).cwd == "c:/src"
