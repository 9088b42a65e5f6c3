"""What a task's wording asks for."""

import pytest

from singularity.domain.picking.mood import mood_of
from singularity.domain.text.task import Task


@pytest.mark.parametrize(
    ("task", "moods"),
    [
        ("Add a parquet exporter", "adds"),
        ("feat: parquet", "adds"),
        ("Bitte einen Export hinzufügen", "adds"),
        ("我想添加导出", "adds wishes"),
        ("I’d really like parquet output", "wishes"),
        ("Can we get parquet too?", "wishes copies"),
        ("The file is too large", ""),
        ("The same for parquet", "copies"),
        ("The export crashes on empty rows", "repairs"),
        ("Find out why totals differ", "repairs"),
        ("Add parquet, fixes #12", "adds"),
        ("Give the address a prefix", "wishes"),
        ("Please rename the exporter", "alters"),
        ("Raise the row limit", "sets_a_value"),
        ("A way to rename reports", "wishes"),
        ("I want to understand how an exporter works", "wishes alters"),
        ("Add unit tests for the exporter", "adds is_upkeep"),
        ("docs: the exporter", "is_upkeep"),
        ("Make the delimiter configurable", "names_an_option"),
        ("Speed it up; don't add an exporter", ""),
    ],
)
def test_the_wording_gives_the_mood(task, moods):
    assert [name for name, holds in mood_of(Task(task))._asdict().items() if holds] == moods.split()
