import json
from pathlib import Path

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from support.hooks import Live, run_hook
from support.product import finish
from support.repository import Repository
from support.terminal import END_OF_INPUT, on_a_terminal
from support.work import PATIENCE, TASK, eventually, install, whole_session


def agents_with_hooks(product):
    return [agent["name"] for agent in product.json("status")["agents"] if agent["hooks"]]


def test_on_a_terminal_it_shows_the_change_asks_and_ends_with_a_hand_over(product, repository, settings):
    (Path.home() / ".codex").mkdir()
    keys = ["\n", "n\n", "perhaps\n", "no\n", "\n", "\n", "Y\n"]
    status, screen = on_a_terminal(["setup"], repository.root, keys)
    assert status == 0, screen
    assert screen.index(f"would be added to {settings}") < screen.index("Give Claude Code memory? [Y/n]")
    assert "Type y or n." in screen and "Claude account? [y/N]" in screen
    assert "app/exporters/__init__.py  (4 of 4)" in screen and "Create app/exporters/{name}.py" in screen
    assert screen.endswith("singularity uninstall --purge\n")
    assert agents_with_hooks(product) == ["claude"]
    assert (Home().learns_in_background, Home().may_use_model) == (False, False)


def test_stopping_at_a_later_question_changes_nothing(product, repository, settings):
    before = settings.read_bytes()
    status, screen = on_a_terminal(["setup"], repository.root, ["y\n", END_OF_INPUT])
    assert status == 1 and "nothing was changed" in screen
    assert settings.read_bytes() == before and not product.home.exists()


def test_without_a_terminal_it_says_so_and_does_not_wait_for_an_open_pipe(product):
    process = product.start("setup")
    process.wait(PATIENCE)
    assert "--yes" in finish(process).error(2)
    assert not product.home.exists()


def test_flags_that_answer_every_question_need_no_terminal(product):
    printed = product.ok("setup", "--agent", "codex", "--no-background", "--model", "--no-history", "--no-past")
    assert "/hooks" in printed and "Skipped this repository's history" in printed
    status = product.json("status")
    assert (status["use_model"], status["subjects"], agents_with_hooks(product)) == (True, [], ["codex"])


def test_the_defaults_learn_for_free_and_the_closing_hand_over_is_the_real_one(product, repository, settings):
    install(whole_session(repository, "xml"))
    before = repository.bytes_on_disk()
    done = product.json("setup", "--yes")
    assert (done["config"]["background_learning"], done["config"]["use_model"]) == (True, False)
    assert (done["learned"]["sessions"], done["learned"]["workflows"]) == (1, 1)
    assert product.json("recall", done["hand_over"]["task"])["text"] == done["hand_over"]["text"] != ""
    assert repository.bytes_on_disk() == before


def test_yes_keeps_earlier_answers_and_a_flag_changes_one(product, settings):
    product.ok("setup", "--yes", "--no-history", "--no-past", "--no-background")
    product.ok("setup", "--yes", "--no-agent", "claude")
    again = product.json("setup", "--yes", "--model")
    assert (again["config"]["background_learning"], again["config"]["use_model"]) == (False, True)
    assert again["learned"] is None and agents_with_hooks(product) == []


def test_with_little_history_it_shows_no_hand_over_rather_than_a_poor_one(product, tmp_path):
    young = Repository.recent(tmp_path / "young")
    assert "no commits yet" in product.ok("setup", "--yes", cwd=young)
    young.commit("Start", {"a.py": "a = 1\n"})
    assert "no hand-over to show yet" in product.ok("setup", "--yes", cwd=young)


def test_commits_beyond_the_limit_are_named_as_skipped(product, monkeypatch):
    monkeypatch.setattr("singularity.cli.setup.screens.LATEST_COMMITS", 3)
    assert "Skipped 2 commits before the latest 3" in product.ok("setup", "--yes")


def test_one_unreadable_settings_file_is_named_and_the_other_agents_get_memory(product, settings, tmp_path):
    settings.write_text("{\n?")
    (Path.home() / ".gemini").mkdir()
    result = product.run("setup", "--yes", cwd=tmp_path)
    assert result.status == 1 and "line 2" in result.stdout and "Claude Code" in result.stderr
    assert settings.read_text() == "{\n?" and "SessionStart" in (Path.home() / ".gemini/settings.json").read_text()


def test_s3_hooks_answer_from_a_home_with_spaces_quotes_and_accents(product, repository, settings, tmp_path):
    home = tmp_path / 'Zoë\'s "own" $HOME'
    product.ok("setup", "--yes", "--home", home)
    line = json.loads(settings.read_text())["hooks"]["UserPromptSubmit"][0]["hooks"][0]["command"]
    assert "parquet.py" in run_hook(Live(repository).payload("UserPromptSubmit", prompt=TASK), line)
    product.ok("uninstall", "--purge", "--yes", "--home", home)
    assert not home.exists()


def test_a_repository_met_later_is_learned_in_the_background(product, repository, tmp_path):
    assert "no git repository" in product.ok("setup", "--yes", cwd=tmp_path)
    Live(repository).start()
    eventually(lambda: Path(Home().cached("rounds.json")).exists())
    assert "parquet.py" in Live(repository).prompt(TASK)


def test_an_excluded_repository_gets_nothing_and_gives_nothing_until_it_is_included(product, repository, settings):
    product.ok("setup", "--yes", "--no-background")
    assert "is excluded" in product.ok("setup", "--yes", "--exclude", ".")
    session = Live(repository)
    assert session.start() + session.prompt(TASK) + session.end() == ""
    assert spool.queued_files(Home()) == []
    assert "setup --include ." in product.ok("status")
    product.ok("setup", "--yes", "--include", ".")
    assert "parquet.py" in Live(repository).prompt(TASK)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--exclude", "nowhere"), "not a folder"),
        (("--exclude", "..", "--include", "."), "as a part of"),
        (("--agent", "codex", "--no-hooks"), "contradict"),
    ],
)
def test_wrong_usage_changes_nothing(product, arguments, cause):
    assert cause in product.run("setup", "--yes", *arguments).error(2)
    assert not product.home.exists()
