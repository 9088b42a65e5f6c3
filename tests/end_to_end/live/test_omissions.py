"""What hooks say of a change that lacks a file: after a check, after `git add`, and at the stop."""

import json
import os
from pathlib import Path

import pytest

from singularity.adapters.home.home import Home
from singularity.domain.settings.hooks import with_hooks
from support.hooks import Live
from support.options import MANUAL, NAMES, OPTIONS, option_files, start_options
from support.repository import exporter_files
from support.work import REGISTRY, TASK

LACKS = f"- {REGISTRY}: it does not list parquet"


def add_unlisted(repository, session, name="parquet", **fields):
    module = f"app/exporters/{name}.py"
    repository.write({module: exporter_files([name])[module]})
    session.tool("Write", {"file_path": str(repository.root / module), "content": "..."}, **fields)


@pytest.fixture
def session(taught):
    """A session that has created an exporter, and has not listed it."""
    session = Live(taught)
    session.prompt(TASK)
    add_unlisted(taught, session)
    return session


@pytest.mark.parametrize("command", ["uv run pytest -q | tail", "cd app && make lint", "git -C . add -A"])
def test_an_omission_comes_once_with_a_check_or_with_staging(session, command):
    assert not any(map(session.shell, ["ls tests", "git log --grep commit", "cat tests/conftest.py"]))
    assert LACKS in session.shell(command)
    assert not session.shell(command) and not session.shell("git add .") and not session.stop()


def test_it_comes_with_a_red_check_too(session):
    assert LACKS in session.fail("uv run pytest", "1 failed")


def test_a_call_that_stages_and_commits_at_once_is_reviewed_with_its_commit(taught, session):
    taught.commit("Add a parquet exporter")
    assert LACKS in session.shell("git add -A && git commit -m 'Add a parquet exporter'")


def test_a_check_after_the_next_file_is_reviewed_again(taught, session):
    session.shell("uv run pytest")
    add_unlisted(taught, session, "avro")
    assert "it does not list avro" in session.shell("uv run pytest")


def test_the_stop_is_the_last_resort_and_names_it_once_even_after_a_compaction(session):
    assert LACKS in session.stop()
    session.start("compact")
    assert not session.stop()


def test_a_stop_that_a_hook_has_already_put_off_is_left_alone(session):
    assert not session.stop(again=True)
    assert LACKS in session.stop()


def test_an_agent_that_asks_something_may_stop_and_so_may_a_turn_without_edits(taught, session):
    assert not session.stop("Should it be listed as `parquet` or as `pq`?")
    session.prompt("What is the difference between them?")
    assert not session.stop()
    session.prompt("Use the long name for it")
    session.edit("app/exporters/parquet.py")
    assert LACKS in session.stop()


def test_someone_elses_edits_are_not_the_agents_to_finish(taught, session):
    other = Live(taught)
    taught.write({"notes.txt": "A note\n"})
    other.edit("notes.txt")
    assert not other.shell("git add notes.txt") and not other.stop()


def test_what_someone_else_has_supplied_is_not_missing(taught, session):
    taught.write(exporter_files(["csv", "json", "parquet", "tsv", "yaml"]))
    assert not session.stop()


def test_what_only_a_subagent_was_told_reaches_the_main_agent(session):
    assert LACKS in session.shell("uv run pytest", agent_id="helper")
    assert LACKS in session.stop()


def test_the_config_turns_off_the_stop_alone(session):
    Home().configure(review_at_stop=False)
    assert not session.stop()
    assert LACKS in session.shell("git add -A")


@pytest.mark.parametrize(("later", "is_stale"), [(-60, True), (60, False)])
def test_a_generated_file_is_stale_unless_its_command_has_run_since(repository, product, later, is_stale):
    start_options(repository)
    product.ok("learn", "--history")
    repository.write({OPTIONS: option_files([*NAMES, "timezone"])[OPTIONS]})
    written = (repository.root / OPTIONS).stat().st_mtime + later
    os.utime(repository.root / MANUAL, (written, written))
    session = Live(repository)
    session.edit(OPTIONS)
    assert ("It is generated: run `make options`" in session.stop()) == is_stale


def test_an_install_without_the_stop_event_is_mended_by_setup_and_leaves_no_trace(product):
    settings, before = Path(os.environ["HOME"], ".claude/settings.json"), '{ "model": "opus" }\n'
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(before)
    product.ok("setup", "--yes")
    text = settings.read_text()
    settings.write_text(with_hooks(before, {e: g for e, (g,) in json.loads(text)["hooks"].items() if e != "Stop"}))
    assert "Run `singularity setup` again." in product.run("status").stdout
    product.ok("setup", "--yes")
    assert json.loads(settings.read_text()) == json.loads(text)
    product.ok("uninstall", "--yes")
    assert settings.read_text() == before
