import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.adapters.transcripts import read
from singularity.adapters.transcripts.fields import LONGEST_OUTPUT
from singularity.adapters.transcripts.window import REACH
from singularity.domain.sessions.transcript import AssistantMessage, Call, Damaged, Opened, Prompt, Usage
from support.transcripts import START, Transcript

HAND_OVER = "Singularity: notes from earlier changes to this repository.\n1. Edit a.py"


@pytest.fixture
def session():
    return Transcript("/repo").prompt("Add a flag")


@pytest.fixture
def found(session, tmp_path):
    """The session's entries of one type, as it stands."""
    return lambda kind=object: [entry for entry in read(session.write(tmp_path)) if isinstance(entry, kind)]


def test_entries_come_in_the_order_of_events(session, found):
    session.edit("a.py", "x = 1", "x = 2").shell("git commit -m x", "done", commit="abc1234").say("Added.")
    assert [type(entry) for entry in found()] == [Opened, Prompt, Usage, Call, Usage, Call, Usage, AssistantMessage]
    assert found(Opened) == [Opened(session=session.session, agent="claude", cwd="/repo", at=START + 1)]
    edit, shell = found(Call)
    assert (edit.kind, edit.path, edit.old, edit.new, edit.outcome) == ("edit", "/repo/a.py", "x = 1", "x = 2", "ok")
    assert (shell.kind, shell.text, shell.output, shell.commit) == ("shell", "git commit -m x", "done", "abc1234")


def test_a_message_over_several_rows_counts_once_with_its_last_usage(session, found):
    session.message(identity="m", output_tokens=1).shell("ls").message(identity="m", output_tokens=90)
    session.message({"type": "text", "text": "API error"}, model="<synthetic>")
    assert [usage.output for usage in found(Usage)] == [90, 5]
    assert found(AssistantMessage) == []


def test_outcomes_tell_failed_from_refused_and_from_unfinished(session, found):
    session.shell("make", exit_code=2).refused("rm -r build")
    session.call("Bash", {"command": "serve"}, details={"backgroundTaskId": "b1"})
    session.call("Bash", {"command": "sleep 9"}, details={"interrupted": True})
    session.use("Bash", {"command": "make"})
    assert [call.outcome for call in found(Call)] == ["failed", "refused", "unknown", "unknown", "unknown"]


@given(st.permutations(range(8)))
def test_results_find_their_calls_in_any_order(tmp_path_factory, order):
    session = Transcript()
    for name in "abcd":
        session.shell(name, f"from {name}", commit=name)
    session.rows = [session.rows[index] for index in order]
    calls = [entry for entry in read(session.write(tmp_path_factory.mktemp("any"))) if isinstance(entry, Call)]
    assert sorted((call.text, call.output, call.commit) for call in calls) == [(n, f"from {n}", n) for n in "abcd"]


def test_a_missing_result_does_not_hold_up_the_stream(session, tmp_path):
    session.use("Bash", {"command": "hangs"})
    for _ in range(REACH):
        session.shell("ls")
    path = session.write(tmp_path)
    entries = read(path)
    assert next(entry for entry in entries if isinstance(entry, Call)).text == "hangs"
    with path.open("a") as file:
        file.write(Transcript().say("written later").text())
    assert list(entries)[-1].text == "written later"


@pytest.mark.parametrize("calls", [1, REACH])
def test_rows_that_are_written_again_count_once(session, found, calls):
    for _ in range(calls):
        session.shell("ls").say("Listed.")
    once = found()
    session.rows *= 2
    assert found() == once


def test_a_fork_has_its_own_session_and_its_parents_ids(session, found, tmp_path):
    fork = Transcript("/repo")
    fork.rows = list(session.shell("ls").rows)
    opened, *copied = read(fork.write(tmp_path))
    assert opened.session == fork.session
    assert copied == found()[1:]


def test_only_what_the_user_typed_is_a_prompt(session, found):
    session.prompt("a skill's text", isMeta=True).prompt("so far", isCompactSummary=True)
    session.prompt("wake up", promptSource="system").prompt("done", origin={"kind": "task-notification"})
    session.prompt("<task-notification>x</task-notification>").hook_text(HAND_OVER)
    session.prompt([{"type": "image", "source": {}}, {"type": "text", "text": "Like this"}])
    for mode, text in [("task-notification", "finished"), ("prompt", "And a test")]:
        session.row("attachment", attachment={"type": "queued_command", "commandMode": mode, "prompt": text})
    assert [prompt.text for prompt in found(Prompt)] == ["Add a flag", "Like this", "And a test"]


@pytest.mark.parametrize("added", [f"<system-reminder>\nA hook says: {HAND_OVER}\n</system-reminder>", HAND_OVER])
def test_our_own_text_is_never_part_of_output(session, found, added):
    session.shell("make", f"built\n\n{added}")
    assert found(Call)[0].output == "built"


def test_long_output_keeps_its_head_and_its_tail(session, found):
    session.shell("make test", "first\n" + "." * 2_000_000 + "\n3 passed")
    output = found(Call)[0].output
    assert output.startswith("first") and output.endswith("3 passed") and len(output) <= LONGEST_OUTPUT


def test_subagents_come_where_they_ran_and_once(session, found):
    session.subagent("Explore", lambda helper: helper.shell("inside").say("Found it.")).shell("after")
    session.row("progress", data={"type": "agent_progress", "message": session.subagents["a0"].rows[1]})
    assert [(call.text, call.subagent) for call in found(Call)] == [("Explore", ""), ("inside", "a0"), ("after", "")]
    assert [usage.subagent for usage in found(Usage)] == ["", "a0", "a0", ""]
    assert (len(found(Prompt)), found(AssistantMessage)) == (1, [])


def test_a_background_subagent_is_interleaved(session, found):
    session.subagent("Build", lambda helper: helper.shell("early")).shell("meanwhile")
    helper = session.subagents["a0"]
    helper.at = session.at
    helper.shell("late")
    assert [call.text for call in found(Call)] == ["Build", "early", "meanwhile", "late"]


def test_a_subagent_in_the_sessions_own_file_gives_no_prompt(session, found):
    session.prompt("Explore", isSidechain=True)
    assert len(found(Prompt)) == 1


def test_windows_paths_have_one_spelling(session, found):
    session.cwd = "d:\\src\\app"
    session.call("PowerShell", {"command": "dir"})
    for path in ("D:\\src\\app\\a.go", "/d/src/app/a.go", "lib\\..\\a.go"):
        session.call("Read", {"file_path": path})
    shell, *reads = found(Call)
    assert (shell.kind, shell.cwd) == ("shell", "D:/src/app")
    assert [call.path for call in reads] == ["D:/src/app/a.go"] * 3


def test_writing_over_a_file_is_an_edit(session, found):
    session.create("new.py", "x").call("Write", {"file_path": "old.py", "content": "y"}, details={"type": "update"})
    assert [(call.kind, call.new) for call in found(Call)] == [("create", "x"), ("edit", "y")]


def test_several_edits_of_one_file_are_one_call(session, found):
    edits = [{"old_string": "a", "new_string": "b"}, {"old_string": "c", "new_string": "d"}]
    session.call("MultiEdit", {"file_path": "a.py", "edits": edits})
    assert [(call.old, call.new) for call in found(Call)] == [("a\nc", "b\nd")]


def test_unknown_rows_are_skipped_and_misshapen_known_ones_are_damaged(session, found):
    session.row("api-request-blob", message={"id": "m", "usage": {"input_tokens": 9}})
    session.row("from-the-future", message=[1], cwd=7).row("assistant", message=7)
    assert (found(Usage), found(Damaged)) == ([], [Damaged(line=4)])


@pytest.mark.parametrize(
    ("error", "fields", "outcome"),
    [
        ("Exit code 1 is what you would get", {"permissionDecision": {"decision": "reject"}}, "refused"),
        ("Hook PreToolUse:Bash denied this tool", {"version": "1.0.90"}, "refused"),
        ("Only I run migrations.", {"version": "2.1.50"}, "refused"),
        ("Exit code 137\n[Request interrupted by user for tool use]\nhalf done", {}, "refused"),
        ("Exit code 1\nPermission to use the socket was denied", {}, "failed"),
        ("Command timed out after 2m 0s", {}, "failed"),
        ("no such table", {"version": "1.0.90"}, "failed"),
        ("could not start a shell", {"permissionDecision": {"decision": "accept"}}, "failed"),
    ],
)
def test_a_command_that_was_stopped_is_refused_however_that_is_worded(session, found, error, fields, outcome):
    session.call("Bash", {"command": "migrate"}, error, failed=True).rows[-1].update(fields)
    assert [call.outcome for call in found(Call)] == [outcome]


LONG = "first\n" + "a row\n" * 20_000 + "last"


def preview(path):
    return f"<persisted-output>\nOutput too large (117KB). Full output saved to: {path}\n\nPreview (first 2KB):\nfirst"


@pytest.mark.parametrize("named", ["/elsewhere/parent/tool-results/b1.txt", "C:\\Users\\parent\\tool-results\\b1.txt"])
@pytest.mark.parametrize("is_own", [True, False])
def test_the_end_of_long_output_is_read_beside_the_transcript(session, found, tmp_path, named, is_own):
    session.call("Bash", {"command": "make"}, preview(named), details={"stdout": LONG[:30_000]})
    assert [call.cut_short for call in found(Call)] == [True]
    (folder := tmp_path / (session.session if is_own else "parent") / "tool-results").mkdir(parents=True)
    (folder / "b1.txt").write_text(LONG)
    (call,) = found(Call)
    assert (call.output[:5], call.output[-4:], call.cut_short) == ("first", "last", False)


def test_an_early_row_holds_long_output_whole_or_says_that_it_does_not(session, found):
    session.call("Bash", {"command": "make"}, preview("/gone/s/tool-results/b1.txt"), details={"stdout": LONG})
    session.shell("make", "first\n\n... [120 lines truncated] ...")
    assert [(call.output[-4:], call.cut_short) for call in found(Call)] == [("last", False), (" ...", True)]


def test_a_preview_cannot_name_any_other_file(session, found, tmp_path_factory):
    (folder := tmp_path_factory.mktemp("other") / "tool-results").mkdir()
    (folder / "b1.txt").write_text("private")
    session.call("Bash", {"command": "cat notes"}, preview(folder / "b1.txt"))
    assert "private" not in found(Call)[0].output.split()
