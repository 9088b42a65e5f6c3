import pytest

from singularity.domain.leads.index import GrowingIndex
from singularity.domain.picking.intent import MEMBER, NEW, intent_of, wording_signs
from singularity.domain.picking.mood import mood_of
from singularity.domain.picking.task_words import TaskWords
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.weights import SHIPPED
from singularity.domain.text.task import Task


def signs_of(text, **roles):
    task = Task(text)
    words = TaskWords(task)
    marks = {at: roles[word.key] for at, word in enumerate(words.words) if word.key in roles}
    return wording_signs(words, mood_of(task), TreeWords(task, None, GrowingIndex()), marks, {"exporter"})


def test_words_of_one_repository_are_read_by_their_roles():
    signs = signs_of("We have csv but no Apache Parquet exporter", csv=MEMBER, apache=NEW, parquet=NEW)
    assert {"'hav MEMBER'", "'MEMBER but'", "'no NEW'", "'NEW NOUN'"} <= signs.keys()
    assert "'NEW NEW'" not in signs


def test_each_word_of_a_long_task_counts_less():
    assert signs_of("add it")["'add'"] == 1 > signs_of("add it" + " and more" * 30)["'add'"]


@pytest.mark.parametrize(
    ("wish", "complaint"),
    [
        ("We have csv but nothing for parquet", "csv drops the header when a parquet file is empty"),
        ("same as csv, for parquet", "csv should not crash on parquet"),
    ],
)
def test_a_wish_that_never_says_add_reads_as_an_addition_and_a_complaint_does_not(wish, complaint):
    wished, complained = (intent_of(signs_of(text, csv=MEMBER, parquet=NEW), SHIPPED) for text in (wish, complaint))
    assert wished.a_file > 0 > complained.a_file
