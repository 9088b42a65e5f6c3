from singularity.domain.sessions.summary import TokenCounts, summarise
from singularity.domain.sessions.transcript import Call, Damaged, Usage


def call(kind="read", outcome="ok", path="/repo/a.py", **fields):
    return Call(id="", tool=kind, kind=kind, at=0, cwd="/repo", outcome=outcome, path=path, **fields)


def test_tokens_add_up_over_the_agent_and_its_subagents():
    summary = summarise(
        [
            Usage(message="a", input=1, output=2, cache_write=3, cache_read=4),
            Damaged(line=2),
            Usage(message="b", input=10, output=20, cache_write=30, cache_read=40, subagent="helper"),
        ]
    )
    assert summary.tokens == TokenCounts(11, 22, 33, 44)
    assert (summary.messages, summary.subagents, summary.damaged_lines) == (2, 1, 1)


def test_a_refused_call_did_not_fail():
    summary = summarise(call("shell", outcome) for outcome in ("ok", "failed", "refused", "refused", "unknown"))
    assert (summary.tool_calls, summary.failed_calls, summary.refused_calls) == (5, 1, 2)


def test_one_edit_of_several_files_is_one_call():
    summary = summarise(call("edit", "failed", part=part) for part in range(3))
    assert (summary.tools, summary.failed_calls) == ({"edit": 1}, 1)


def test_reading_the_same_lines_again_is_a_repeat():
    assert summarise([call(), call("edit", "failed"), call("edit", path="/repo/b.py"), call()]).repeated_reads == 1


def test_a_read_that_could_show_something_new_is_no_repeat():
    calls = [call(outcome="failed"), call(), call(offset=50), call(subagent="helper"), call("edit"), call()]
    assert summarise(calls).repeated_reads == 0
