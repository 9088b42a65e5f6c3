"""What the user keeps saying, and lines remembered for a topic."""

import pytest

from support.hooks import Live
from support.work import TASK, begin, install

REGISTRY = "app/exporters/__init__.py"


@pytest.fixture
def say_twice(project, product):
    def say(words):
        sessions = [begin(project, "Look around").say("Done.").prompt(words).say("Sorry.") for _ in range(2)]
        install(*sessions)
        product.ok("learn", "--history", "--past")
        return sessions

    return say


def test_it_comes_once_with_the_hand_over_that_names_its_file(say_twice, project):
    say_twice(f"never reorder {REGISTRY}")
    live = Live(project)
    assert live.prompt(TASK).count("never reorder") == 1
    assert "never reorder" not in live.edit(REGISTRY)


def test_it_comes_when_its_file_is_read_or_else_at_the_first_edit(say_twice, project):
    say_twice("never edit vendor/zebra.txt by hand")
    live = Live(project)
    assert "by hand" not in live.prompt(TASK) + live.shell("ls")
    assert "by hand" in live.tool("Read", {"file_path": f"{project.root}/vendor/zebra.txt"})
    assert "by hand" in Live(project).edit(REGISTRY)


def test_it_stays_in_the_home_until_it_is_remembered(say_twice, project, product, tmp_path):
    say_twice("never mock the zebra client")
    product.ok("export", tmp_path / "out")
    assert "zebra" not in (tmp_path / "out").read_text()
    product.ok("remember", "never mock the zebra client")
    product.ok("export", tmp_path / "out")
    assert "zebra" in (tmp_path / "out").read_text()
    assert Live(project).edit(REGISTRY).count("zebra") == 1


def test_it_goes_with_its_sessions(say_twice, project, product):
    first, second = say_twice("never mock the zebra client")
    product.ok("forget", "--session", first.session, "--yes")
    assert "zebra" not in Live(project).edit(REGISTRY)
    product.ok("forget", "--session", second.session, "--yes")
    assert not any(b"zebra" in data for data in product.bytes_in_home().values())


def test_a_line_about_a_topic_comes_only_at_prompts_on_it(learned, project):
    learned.ok("remember", "It needs DB_HOST=127.0.0.1", "--about", "dev server, local stack")
    live = Live(project)
    assert "DB_HOST" not in live.prompt(TASK) + live.prompt("Fix the server's banner") + live.edit(REGISTRY)
    assert "From the user: It needs DB_HOST" in live.prompt("why are the dev servers down?")
    assert "DB_HOST" in Live(project).prompt("run the stack locally")
    assert "(about dev server, local stack)" in learned.ok("workflows", "show")


def test_a_topic_needs_a_telling_word(learned):
    assert "no word that tells a topic" in learned.run("remember", "Be brief", "--about", "the").error(2)


def test_a_word_that_matches_no_file_is_pointed_to_about(learned):
    assert "--about deploy" in learned.run("remember", "Ask first", "--on", "deploy").stderr
    assert "--about" not in (warning := learned.run("remember", "Ask first", "--on", "*.proto").stderr)
    assert "No tracked file matches" in warning
    assert learned.run("remember", "Ask first", "--on", "exporters").stderr == ""
