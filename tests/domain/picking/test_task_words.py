"""A task's words, and what stands around them."""

import pytest

from singularity.domain.picking.task_words import TaskWords
from singularity.domain.text.task import Task


def test_the_longest_run_that_spells_a_name_is_found_in_any_spelling():
    words = TaskWords(Task("Like Pager Duty's, pager_duty or pager, duty"))
    assert list(words.runs_among({"pager", "pagerduty"})) == [(1, 3, "pagerduty"), (4, 5, "pagerduty"), (6, 7, "pager")]


@pytest.mark.parametrize(
    ("task", "article"),
    [("Add a fast channel", "new"), ("Fix the slack channel", "known"), ("Add a retry to channel", "")],
)
def test_an_article_counts_up_to_the_next_preposition(task, article):
    words = TaskWords(Task(task))
    assert words.article_of(len(words.words) - 1) == article


def test_a_pasted_colour_code_is_no_part_of_a_word():
    assert [word.text for word in TaskWords(Task("Add \x1b[31mFoo\x1b[0m")).words] == ["Add", "Foo"]


def test_a_task_in_another_language_is_told_from_english():
    assert TaskWords(Task("Wir brauchen bitte einen Kanal, der unsere Meldungen auch zu Mattermost schickt")).is_foreign
    assert not TaskWords(Task("We need a channel that also sends all of our messages to Mattermost")).is_foreign


def test_a_name_keeps_its_accented_letters_and_the_label_of_a_form_is_no_word():
    assert [word.text for word in TaskWords(Task("Title: Rosé Pine")).words] == ["Rose", "Pine"]
