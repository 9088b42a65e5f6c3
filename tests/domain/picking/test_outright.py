"""A task that asks for a member in so many words."""

import pytest

from singularity.domain.picking.outright import flags_asked_for, name_asked_for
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


@pytest.mark.parametrize(
    ("task", "names"),
    [
        ("Add a --dry-run flag", ["dry run"]),
        ("could we get an option `--retries`?", ["retries"]),
        ("Add --max-lines N, and a -q/--quiet switch", ["max lines", "quiet"]),
        ("I need a flag called --json", ["json"]),
        ("Add --locked to the build in CI", []),
        ("Run it with --verbose and tell me what you see", []),
        ("Print less, but don't add a --quiet flag", []),
    ],
)
def test_an_option_is_asked_for_and_not_just_passed(task, names):
    assert flags_asked_for(Task(task)) == names
