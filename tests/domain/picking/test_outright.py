"""A task that asks for a member in so many words."""

import pytest

from singularity.domain.picking.outright import name_asked_for
from singularity.domain.picking.task_words import TaskWords
from singularity.domain.text.task import Task


@pytest.mark.parametrize(
    ("task", "name"),
    [
        ("Add a rate limit channel", "rate limit"),
        ("Can we get a channel for Fastly?", "fastly"),
        ("Please write a new channel that rings a bell", ""),
        ("add support for the Zarg channel", "zarg"),
        ("Add retries for the slack channel", None),
        ("Add a channel test", None),
        ("Add a retry to channel", None),
        ("Add a timeout. Channel calls hang", None),
        ("We need a", None),
    ],
)
def test_the_noun_must_be_what_is_asked_for(task, name):
    assert name_asked_for(TaskWords(Task(task)), "channel") == name
