"""Routines, from transcripts to the hooks, a backtest, an export and `forget`."""

import pytest

from support.hooks import Live
from support.work import TASK, begin, install

UP, SERVE = "docker compose -f ops/dev.yml up -d db", "DB_HOST=127.0.0.1 make serve PORT=8123"


@pytest.fixture
def sessions(project, product):
    sessions = []
    for request in ("start the zebra stack", "bring up the zebra stack", "the zebra stack, please", "zebra stack up"):
        sessions.append(begin(project, request).search("serve").shell(UP).shell(SERVE).say("It runs."))
        project.commit(f"Note down run {len(sessions)}", {"notes.txt": request[:3]})
    install(*sessions)
    product.ok("learn", "--history", "--past")
    return sessions


def test_a_request_or_the_first_command_brings_it_once(sessions, project):
    live = Live(project)
    assert UP not in live.prompt(TASK)
    said = live.prompt("can you run the zebra stack?")
    assert 0 < said.index(UP) < said.index(SERVE)
    assert live.shell(UP) == ""
    assert Live(project).shell(UP).endswith(f"The rest of the routine, from 4 earlier sessions: `{SERVE}`")


def test_a_backtest_counts_how_often_it_was_followed_and_what_it_saves(sessions, product):
    replay = product.json("backtest", "--tasks", "0")["sessions"]
    assert replay["routines"]["count"] == replay["routines"]["of"] == replay["saved_by_routines"] > 0


def test_an_export_has_its_commands_and_no_word_of_a_prompt(sessions, product, tmp_path):
    product.ok("export", tmp_path / "out")
    assert SERVE in (text := (tmp_path / "out").read_text()) and "zebra" not in text


def test_it_goes_with_its_sessions(sessions, product, project):
    for session in sessions:
        product.ok("forget", "--session", session.session, "--yes")
    assert Live(project).shell(UP) == ""
    assert not any(b"ops/dev.yml" in data for data in product.bytes_in_home().values())


def test_the_house_style_comes_only_at_a_request_to_commit(project, product):
    for number in range(30):
        project.commit(f"fix(notes): reword line {number}", {"notes.txt": str(number)})
    product.ok("learn", "--history")
    assert "type(scope): subject" in Live(project).prompt("commit this")
    assert "type(scope)" not in Live(project).prompt("fix the commit hook")


def test_a_backtest_counts_a_foretold_failure_whose_error_has_quotation_marks(project, product):
    for number in range(6):
        session = begin(project, "Migrate the data").shell(
            "./app db:up", 'Could not find command "db:up".', exit_code=1
        )
        install(session.shell("./app db_up"))
        project.commit(f"Note down run {number}", {"notes.txt": str(number)})
    replay = product.json("backtest", "--tasks", "0")["sessions"]
    assert replay["saved_by_pitfalls"] == replay["failures"]["of"] > 0
