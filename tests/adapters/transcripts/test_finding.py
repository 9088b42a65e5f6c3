import json
from pathlib import Path

import pytest

from singularity.adapters.transcripts import discover, locate
from singularity.domain.errors import SingularityError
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
