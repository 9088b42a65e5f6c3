"""Whether a task's wording asks for something new, and whether that is a member or more in one.

People seldom say "add". So every word and pair of words is a sign, with a fitted weight. Words that only mean
something in this repository are first replaced by their roles: "we have MEMBER but no NEW".
"""

from collections.abc import Container, Iterator, Mapping
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from singularity.domain.picking import tuning
from singularity.domain.picking.mood import Mood
from singularity.domain.picking.task_words import TaskWords, Word
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.weights import PickingWeights, Signs, log_odds
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.words import split

MEMBER, NOUN, NEW, NEW_IDENTIFIER = "MEMBER", "NOUN", "NEW", "NEW_IDENTIFIER"
_START, _END = _ENDS = "START", "END"


class Intent(NamedTuple):
    """The log odds of each kind of request."""

    more: float  # anything that is not there yet: a member, an entry in a list, or an extension
    a_file: float  # a member with a file of its own
    an_extension: float


def intent_of(signs: Signs, weights: PickingWeights) -> Intent:
    tables = (weights.asks_for_more, weights.asks_for_a_file, weights.asks_for_an_extension)
    sure = tuning.SUREST_INTENT
    return Intent(*(min(max(log_odds(signs, table), -sure), sure) for table in tables))


def wording_signs(
    words: TaskWords, mood: Mood, tree: TreeWords, roles: Mapping[int, str], nouns: Container[str]
) -> Signs:
    """Return the task's words and pairs of words, and its moods.

    `roles` marks the positions of members and of the new name, and `nouns` holds the stems that families go by.
    """
    marks = [_START, *_marks(words, tree, roles, nouns), _END]
    stems = (word.stem for word in words.words[: tuning.WORDS_FOR_INTENT] if word.key and not word.in_code)
    # How many sentences a task has is its writer's style, so punctuation and endings are no signs by themselves.
    pairs = (pair for pair in pairwise(marks) if any(mark[0].isalpha() and mark not in _ENDS for mark in pair))
    phrases = {*(mark for mark in marks[1:-1] if mark[0].isalpha()), *stems, *map(" ".join, pairs)}
    each = sqrt(tuning.USUAL_TASK / max(len(marks), tuning.USUAL_TASK))  # a long task has more of everything
    moods = {f"mood: {name}": 1.0 for name, is_set in mood._asdict().items() if is_set}
    return {f"'{phrase}'": each for phrase in sorted(phrases)} | moods | {"always": 1.0}


def _marks(words: TaskWords, tree: TreeWords, roles: Mapping[int, str], nouns: Container[str]) -> Iterator[str]:
    for at, word in enumerate(words.words[: tuning.WORDS_FOR_INTENT]):
        if role := roles.get(at):
            yield from [role] * (role != roles.get(at - 1))
        else:
            yield NOUN if word.stem in nouns and not word.in_code else _mark_of(word, tree)


def _mark_of(word: Word, tree: TreeWords) -> str:
    if not word.key:
        return word.text.replace("\n", ".") if word.text.isascii() else "SCRIPT"
    if is_everyday(word.key) and not word.in_code:
        return word.stem
    if len(split(word.text)) > 1:
        return "IDENTIFIER" if tree.files_with(word.text) else "UNKNOWN_IDENTIFIER"
    if word.in_code:
        return "CODE"
    if word.text[0].isupper() and not word.opens:
        return "NAME"
    return "TERM" if tree.files_with(word.text) else "UNKNOWN"
