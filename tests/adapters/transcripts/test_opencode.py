import json
import sqlite3
from contextlib import closing

import pytest

from singularity.adapters.transcripts import discover, extent, locate, mentions, read
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import Call, Prompt

TABLES = """
    CREATE TABLE session (id, parent_id, directory, time_created, time_updated);
    CREATE TABLE message (id, session_id, time_created, data);
    CREATE TABLE part (id, message_id, session_id, time_updated, data);
"""


@pytest.fixture
def environment_of_opencode(tmp_path):
    return {"XDG_DATA_HOME": str(tmp_path / "a?b")}


@pytest.fixture
def database(tmp_path):
    (path := tmp_path / "a?b/opencode/opencode.db").parent.mkdir(parents=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(TABLES)
        for name, parent in (("ses_main", None), ("ses_other", None), ("ses_helper", "ses_main")):
            connection.execute("INSERT INTO session VALUES (?, ?, '/work', 1000, 1000)", (name, parent))
        connection.commit()
    return path


def add(database, session, at, role, *parts):
    with closing(sqlite3.connect(database)) as connection, connection:
        message = json.dumps({"role": role, "time": {"created": at}})
        connection.execute("INSERT INTO message VALUES (?, ?, ?, ?)", (f"m{at}", session, at, message))
        rows = [(f"p{at}{n}", f"m{at}", session, at, json.dumps(part)) for n, part in enumerate(parts)]
        connection.executemany("INSERT INTO part VALUES (?, ?, ?, ?, ?)", rows)


def words(text, **more):
    return {"type": "text", "text": text, **more}


def ran(command, printed, code, **given):
    state = {"status": "completed", "input": {"command": command, **given}, "output": printed}
    return {"type": "tool", "tool": "bash", "callID": "0", "state": state | {"metadata": {"exit": code}}}


def test_a_session_reads_with_its_subagent_and_without_our_text(database, environment_of_opencode):
    add(database, "ses_main", 2000, "user", words("Fix it \ud83d"), words("A note", synthetic=True))
    add(database, "ses_helper", 3000, "assistant", ran("ls", "(no output)", 0))
    add(
        database,
        "ses_main",
        4000,
        "assistant",
        ran("make", "no\n\n<system-reminder>a</system-reminder>", 2, workdir="a"),
    )
    assert [found.session for found in discover(environment_of_opencode)] == ["ses_main"]
    entries = list(read(locate("ses_ma", environment_of_opencode)))
    assert [entry.text for entry in entries if isinstance(entry, Prompt)] == ["Fix it ?"]
    calls = [(call.subagent, call.cwd, call.outcome, call.output) for call in entries if isinstance(call, Call)]
    assert calls == [("ses_helper", "/work", "ok", ""), ("", "/work/a", "failed", "no")]


def test_a_session_changes_only_when_it_is_written_to(database):
    before = extent(database / "ses_main")
    add(database, "ses_other", 2000, "user", words("Elsewhere"))
    assert extent(database / "ses_main") == before and not mentions(database / "ses_main", ["Elsewhere"])
    add(database, "ses_main", 3000, "user", words("Here"))
    assert extent(database / "ses_main") != before and mentions(database / "ses_main", ["Here"])
    assert extent(database / "ses_gone") is None


def test_an_export_reads_too(tmp_path):
    message = {"info": {"role": "assistant"}, "parts": [ran("make", "fine", 0)]}
    document = {"info": {"id": "ses_a", "directory": "/work"}, "messages": [message]}
    (tmp_path / "a.json").write_text(json.dumps(document, indent=2))
    opened, _, call = read(tmp_path / "a.json")
    assert (opened.agent, opened.session, call.text, call.outcome) == ("opencode", "ses_a", "make", "ok")


def test_a_damaged_database_has_no_sessions_and_says_so_when_one_is_named(database, environment_of_opencode):
    database.write_text("no database " * 100)
    assert list(discover(environment_of_opencode)) == []
    with pytest.raises(SingularityError, match="as OpenCode's database"):
        read(database / "ses_main")
