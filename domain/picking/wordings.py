"""The name that a task gives, and the other ways in which people word a cue."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from singularity.domain.picking.phrases import NAME, NAME_BLANK, Tokens
from singularity.domain.text.words import STOP_WORDS, squash

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow


MOST_NAMES = 6
_ADVERBS = ("ently", "antly", "ally", "ily", "erly", "ctly", "arly", "ingly", "edly", "vely")  # "named consistently"


def wordings(phrase: str) -> list[str]:
    """Return the phrase and its other word order, if it has one: "add rule x" is also said as "add an x rule"."""
    *words, last = phrase.split()
    if last == NAME_BLANK and len(words) == 2 and STOP_WORDS.isdisjoint(words) and "{" not in "".join(words):
        return [phrase, f"{words[0]} {NAME_BLANK} {words[1]}"]
    return [phrase]


def names_in(tokens: Tokens, workflow: Workflow) -> list[str]:
    """Return the names that the task gives for the workflow's `{name}` blank.

    The plainest statement wins: "called x", then "a command `x`", the cue's own gap, and last a word beside the cue.
    """
    phrases = [each for cue in workflow.cues if NAME_BLANK in cue.phrase for each in wordings(cue.phrase)]
    enclosed = [phrase for phrase in phrases if NAME_BLANK not in (phrase.split()[0], phrase.split()[-1])]
    nouns = [phrase.split()[-1] for phrase in enclosed]
    own = {word for phrase in phrases for word in phrase.split()}
    attempts = (
        _stated_name(tokens),
        *(tokens.set_off_after(noun) for noun in nouns),
        *(_all_of(tokens, phrase) for phrase in enclosed),
        *(tokens.match(phrase)[:1] for phrase in (*(f"{noun} for {NAME_BLANK}" for noun in nouns), *phrases)),
    )
    for attempt in attempts:
        if values := [value for value in attempt if value and not own.issuperset(Tokens.of(value).stems)]:
            return [as_written(value, tokens.written, workflow) for value in dict.fromkeys(values)][:MOST_NAMES]
    return []


def _stated_name(tokens: Tokens) -> list[str]:
    """Return the x of "called x", "named x", "name: x" or "with the name x". "The naming rules" gives none."""
    words = [word.lower() for word in tokens.written]
    for at, word in enumerate(words):
        is_set_off = word == "name" and words[at + 1 : at + 2] == [":"]
        if is_set_off or word in ("called", "named") or words[max(at - 1, 0) : at + 1] == ["with", "name"]:
            start = at + is_set_off
            found = Tokens(tokens.written[start : start + 2], tokens.stems[start : start + 2])
            values = found.match(f"{tokens.stems[start]} {NAME_BLANK}")
            if values and not values[0].endswith(_ADVERBS):
                return values[:1]
    return []


def as_written(value: str, written: Sequence[str], workflow: Workflow) -> str:
    """Return the value with the capitals that matter restored from the task.

    An acronym in an identifier keeps them. So does `GitLab`, as one word, in a workflow where `GitHub` became `github`.
    """
    token = next((each.strip("`") for each in written if " " in value and squash(each) == squash(value)), "")
    if not token.isalnum() or token.islower() or token.isupper():
        return value
    if any(each.label == NAME and each.joins_humps for each in workflow.blanks):
        return token
    words, at = [], 0
    for word in value.split():
        piece = token[at : at + len(word)]
        words.append(piece if piece.isupper() and len(piece) > 1 else word)
        at += len(word)
    return " ".join(words)


def _all_of(tokens: Tokens, phrase: str) -> list[str]:
    """Return the names that the phrase matches, such as both in "add a backup command and a restore command"."""
    first = tokens.match(phrase)
    return first + tokens.match(f"and {phrase[phrase.index(NAME_BLANK) :]}") if any(first) else []
