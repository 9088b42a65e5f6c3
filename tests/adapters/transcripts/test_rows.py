"""However a transcript was saved or damaged, what can be read is read."""

import json
import os
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.adapters.transcripts import read, rows
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import Call, Damaged, Opened, Prompt
from support.transcripts import Transcript

SESSION = Transcript().prompt("Füge 旗 hinzu\u2028bitte").shell("make", "ok").edit("a.py", "{", "}").say("Done.")
TEXT = SESSION.text()
LINES = TEXT.encode().splitlines(keepends=True)
PRETTY = "".join(json.dumps(row, indent=2) + "\n" for row in SESSION.rows)


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "session.jsonl"

    def of(content: bytes):
        path.write_bytes(content)
        return list(read(path))

    return of


SAVED = {
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": ("\ufeff" + TEXT).encode("utf-16-be"),
    "glued": TEXT.replace("\n", "").encode(),
    "blank lines": TEXT.replace("\n", "\n \n\0\0").encode(),
    "floats": TEXT.replace('_tokens": 5', '_tokens": 5.0').encode(),
    "pretty": PRETTY.encode(),
    "pretty and glued": PRETTY.replace("}\n{", "}{").encode(),
    "array": json.dumps(SESSION.rows, indent=2).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_reads_the_same(entries, form):
    assert entries(SAVED[form]) == entries(TEXT.encode())


@given(st.integers(0, len(LINES)), st.binary(max_size=40).map(lambda junk: b"!" + junk.replace(b"\n", b"")))
def test_a_damaged_line_is_counted_and_the_rest_is_kept(entries, index, junk):
    found = entries(b"".join([*LINES[:index], junk + b"\n", *LINES[index:]]))
    found.remove(Damaged(line=index + 1))
    assert found == entries(TEXT.encode())


@given(st.integers(len(LINES[0]), len(TEXT.encode())))
def test_a_file_cut_anywhere_loses_one_row_at_most(entries, size):
    found = entries(TEXT.encode()[:size])
    assert sum(isinstance(entry, Damaged) for entry in found) <= 1
    assert any(isinstance(entry, Prompt) for entry in found)


def test_a_broken_pretty_row_does_not_swallow_the_next(entries):
    found = entries(b'{\n  "type": "user",\n' + TEXT.encode())
    assert found[1] == Damaged(line=1)
    assert found[2:] == entries(TEXT.encode())[1:]


@pytest.mark.parametrize("broken", [b"\\ud83d", b"\xff"])
def test_half_a_character_costs_only_itself(entries, broken):
    call = next(entry for entry in entries(TEXT.encode().replace(b'"ok"', b'"ok%s"' % broken)) if type(entry) is Call)
    assert call.output in ("ok?", "ok\ufffd")


def test_a_line_beyond_all_bounds_is_damaged(entries, monkeypatch):
    monkeypatch.setattr(rows, "LONGEST_ROW", 1000)
    found = entries(Transcript().prompt("x" * 5000).text().encode() + TEXT.encode() + b"[" * 900)
    assert [entry.line for entry in found if isinstance(entry, Damaged)] == [1, len(LINES) + 2]


@pytest.mark.parametrize("content", [b"", b"# Notes\n", b'{"name": "app"}', b"[1, 2]", bytes(range(256)), b"[" * 99999])
def test_a_file_that_is_no_transcript_gets_one_clear_line(entries, content):
    with pytest.raises(SingularityError, match=r"^\S+session\.jsonl is not a transcript of [^\n]+$"):
        entries(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SingularityError, match=r"Cannot read \S+gone\.jsonl"):
        read(tmp_path / "gone.jsonl")


def test_a_pipe_is_turned_down_rather_than_half_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(SingularityError, match="not a regular file"):
        read(tmp_path / "pipe")


def test_memory_does_not_grow_with_the_file(tmp_path):
    session = Transcript()
    for _ in range(2000):
        session.shell("make", "x" * 5000)
    path = session.write(tmp_path)
    tracemalloc.start()
    try:
        calls = sum(isinstance(entry, Call) for entry in read(path))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert calls == 2000
    assert peak < path.stat().st_size / 5


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "text", "id"]), inner),
    max_leaves=4,
)
COMMAND = {"type": "CommandExecution", "id": "c", "command": ["sh", "-c", "ls"], "cwd": "/", "exit_code": 0}
CHANGE = {"type": "FileChange", "id": "p", "changes": {"a": {"type": "add", "content": "x"}}, "status": "completed"}
TOOL_CALL = {"name": "run_shell_command", "args": {"command": "ls"}, "status": "success", "result": [{}]}
SAMPLES = [
    SESSION.rows,
    [
        {"type": "session_meta", "payload": {"id": "s", "cwd": "/"}},
        {"type": "response_item", "payload": {"type": "function_call", "name": "shell", "call_id": "c"}},
        {"type": "response_item", "payload": {"type": "function_call_output", "call_id": "c", "output": "x"}},
        {"type": "event_msg", "payload": {"type": "item_completed", "item": COMMAND}},
        {"type": "event_msg", "payload": {"type": "item_completed", "item": CHANGE}},
    ],
    [
        {"sessionId": "s", "projectHash": "h"},
        {"id": "m", "type": "gemini", "content": "x", "tokens": {"input": 1}, "toolCalls": [TOOL_CALL]},
    ],
]


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@pytest.mark.parametrize("sample", SAMPLES, ids=["claude", "codex", "gemini"])
@given(junk=JSON, data=st.data())
def test_no_value_in_any_field_breaks_a_reader(entries, sample, junk, data):
    first, *rest = json.loads(json.dumps(sample))
    for holder, key in data.draw(st.lists(st.sampled_from(places(rest)), min_size=1, max_size=4)):
        holder[key] = junk
    found = entries("\n".join(map(json.dumps, [first, *rest])).encode())
    assert [entry for entry in found if isinstance(entry, Opened)] == found[:1]
