"""The words by which a request asks for a routine, or speaks of a topic."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from singularity.domain.text.prompt_kinds import FILLER, NEGATING, QUESTIONING, terms
from singularity.domain.text.words import STOP_WORDS, stem

LONGEST_REQUEST = 300  # characters; a longer prompt is a task, whatever it mentions
MOST_WORDS = {1: 2, 2: 12}  # telling words that a request may have, by how many of them are the cue
CHANGING = frozenset(
    map(stem, ("add", "fix", "change", "rename", "remove", "delete", "refactor", "implement", "write", "document"))
)
_IDLE = STOP_WORDS | FILLER | {"ok", "okay", "yes", "yeah", "get", "got", "take", "look", "hmm", "ah", "oh", "go"}
_CLAUSE_END = re.compile(r"[.,;:!?](?:\s|$)|\n|\sbut\s")


def root(word: str) -> str:
    """Return a stem that is also the same for "locally" and "local", and for "running" and "run"."""
    short = stem(word[:-2] if len(word) > 6 and word.endswith("ly") else word)
    return short[:-1] if len(short) > 3 and short[-1] == short[-2] else short


def telling_words(text: str) -> dict[str, str]:
    """Map the root of each word that says what the text is about to that word, in order."""
    words = " ".join(terms(" ".join(word for word in text.split() if "://" not in word)))
    spelled = words.replace("pull request", "pr").replace("merge request", "mr").split()
    return {root(word): word for word in spelled if word not in _IDLE and len(word) > 1 and not word.isdigit()}


def asked_in(prompt: str) -> dict[str, str]:
    """Return the telling words of a short request, without the clauses that forbid something or ask why."""
    if len(prompt) > LONGEST_REQUEST:
        return {}
    if next(iter(terms(prompt)), "") in QUESTIONING:  # "What does get_release do?" asks for no release
        prompt = re.sub(r"\b\w*(?:_|[a-z][A-Z])\w*", "", prompt)
    clauses = [(clause, terms(clause)) for clause in _CLAUSE_END.split(prompt)]
    return telling_words(" ".join(text for text, words in clauses if NEGATING.isdisjoint(words) and "why" not in words))


def is_cued(cue: Sequence[str], asked: Collection[str]) -> bool:
    """Return whether a request has all the roots of a cue, and they are no small part of it."""
    return bool(cue) and len(asked) <= MOST_WORDS.get(len(cue), LONGEST_REQUEST) and all(each in asked for each in cue)


def asks_for_a_change(asked: Collection[str]) -> bool:
    return next(iter(asked), "") in CHANGING
