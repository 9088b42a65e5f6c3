import pytest

from singularity.domain.habits.signs import signs_of
from singularity.domain.memory.habits import Habits, Remembered
from singularity.domain.notes.remembered import remembered_notes

PATHS = ("a.py", "src/a.py", "src/deep/b.ts", "docs/a.md", "db/migrations/0001_x.sql")


def shows(signs, text):
    return any(all(part in text for part in parts) for _, parts in signs)


@pytest.mark.parametrize("on", ["", "*.py", "./src/", "**/a.py", "src/**/*.ts", "db/*/000[0-9]_?.sql", "migrations"])
def test_every_edit_that_brings_up_a_remembered_line_shows_its_sign(on):
    lines = [Remembered(id="1", text="Mind this", on=on)]
    due = [path for path in PATHS if remembered_notes(lines, (), path=path, edited=True)]
    signs = signs_of(Habits(), (), lines)["edit"]
    assert due and all(shows(signs, path) for path in due)
    assert shows(signs, "Makefile") == (not on)


def test_a_line_for_commits_or_for_a_topic_costs_other_calls_nothing():
    lines = [Remembered(id="1", text="Sign it", on="commit"), Remembered(id="2", text="Ask first", about="billing")]
    signs = signs_of(Habits(), (), lines)
    assert shows(signs["command"], "git add -u")
    assert not shows(signs["command"], "ls") and not signs["edit"]
