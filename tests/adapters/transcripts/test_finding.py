import json
from pathlib import Path

import pytest
import zstandard

from singularity.adapters.transcripts import current_path, discover, locate, mentions, read
from singularity.domain.base.errors import SingularityError
from support.transcripts import Transcript


def write(path: Path, row: dict) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(row))
    return path


def fill(home: Path) -> None:
    """A session of each agent, beside subagents' files and an empty one."""
    claude = Transcript("/one", "aaaa-1").subagent("Explore", lambda helper: helper.shell("ls")).install(home)
    (claude.parent / "empty.jsonl").touch()
    day = home / ".codex/sessions/2026/01/02"
    write(day / "rollout-bbbb-1.jsonl", {"type": "session_meta", "payload": {"id": "bbbb-1", "cwd": "/two"}})
    write(day / "rollout-bbbb-2.jsonl", {"type": "session_meta", "payload": {"source": {"subagent": "review"}}})
    write(home / ".gemini/tmp/three/chats/session-cccc.jsonl", {"sessionId": "cccc-1", "projectHash": ""})
    (home / ".gemini/tmp/three/.project_root").write_text("/three\n")


EXPECTED = [("claude", "aaaa-1", "/one"), ("codex", "bbbb-1", "/two"), ("gemini", "cccc-1", "/three")]


def test_every_agents_sessions_are_found_and_no_subagent(tmp_path):
    fill(tmp_path)
    found = list(discover({"HOME": str(tmp_path)}))
    assert [(each.agent, each.session, each.cwd) for each in found] == EXPECTED
    assert all((each.size, each.mtime) == (each.path.stat().st_size, each.path.stat().st_mtime) for each in found)


def test_each_agents_own_variable_moves_its_folder(tmp_path, environment):
    fill(tmp_path)
    assert list(discover(environment)) == list(discover({})) == []
    moved = {"CLAUDE_CONFIG_DIR": f"{tmp_path}/.claude", "CODEX_HOME": f"{tmp_path}/.codex"}
    found = discover(environment | moved | {"GEMINI_CLI_HOME": str(tmp_path)})
    assert [(each.agent, each.session, each.cwd) for each in found] == EXPECTED


def test_a_session_is_located_by_path_by_id_or_by_the_start_of_its_id(tmp_path):
    fill(tmp_path)
    env = {"HOME": str(tmp_path)}
    for found in discover(env):
        assert {locate(name, env) for name in (str(found.path), found.session, found.session[:4])} == {found.path}


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("aaaa", "2 sessions begin with"), ("zzzz", "no file or session"), ("", "no file or"), (".", "is a folder")],
)
def test_a_name_that_fits_no_single_session_says_why(environment, name, complaint):
    for session in ("aaaa-1", "aaaa-2"):
        Transcript(session=session).prompt("Hello").install(environment["HOME"])
    with pytest.raises(SingularityError, match=complaint):
        locate(name, environment)


def rollout(home, name, *commands, **meta):
    rows = [{"type": "session_meta", "payload": {"id": name, "cwd": "/two", **meta}}]
    for command in commands:
        call = {"type": "function_call", "call_id": command, "name": "exec_command"}
        rows.append({"type": "response_item", "payload": call | {"arguments": json.dumps({"cmd": command})}})
    path = home / f".codex/sessions/2026/01/02/rollout-{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def archive(path):
    (folder := path.parents[4] / "archived_sessions").mkdir(exist_ok=True)
    return path.rename(folder / path.name)


def compress(path):
    """Each line becomes a frame of its own, as when a compressed file is appended to."""
    packed = path.with_name(path.name + ".zst")
    packed.write_bytes(b"".join(map(zstandard.compress, path.read_bytes().splitlines(keepends=True))))
    path.unlink()
    return packed


@pytest.mark.parametrize("store", [archive, compress, lambda path: compress(archive(path))])
def test_a_rollout_that_codex_put_away_is_found_and_read_whole_with_its_subagent(tmp_path, store):
    parent = rollout(tmp_path, "1", "make", git={"repository_url": "git@host:a/b.git", "commit_hash": "abc"})
    child = rollout(tmp_path, "2", "ls", source={"subagent": {"thread_spawn": {"parent_thread_id": "1"}}})
    entries = list(read(parent))
    assert (entries[0].remote, entries[0].head) == ("git@host:a/b.git", "abc")
    assert {entry.text for entry in entries[1:]} == {"make", "ls"}
    stored, _ = store(parent), store(child)
    assert [found.path for found in discover({"HOME": str(tmp_path)})] == [stored] == [current_path(parent)]
    assert list(read(stored)) == entries
    assert (mentions(stored, ["cargo", "make"]), mentions(stored, ["cargo"])) == (True, False)


def test_a_rollout_that_is_being_compressed_counts_once(tmp_path):
    plain = rollout(tmp_path, "1")
    for ending in (".zst", ".zst.tmp"):
        plain.with_name(plain.name + ending).write_bytes(zstandard.compress(plain.read_bytes()))
    assert [found.path for found in discover({"HOME": str(tmp_path)})] == [plain]


def test_a_file_that_cannot_be_read_is_named_and_an_empty_one_is_not(tmp_path):
    fill(tmp_path)
    damaged, named = compress(rollout(tmp_path, "1")), []
    damaged.write_bytes(b"not what its name says")
    assert len(list(discover({"HOME": str(tmp_path)}, on_unreadable=named.append))) == len(EXPECTED)
    assert named == [damaged]
    with pytest.raises(SingularityError, match="Cannot read"):
        read(damaged)
