"""The words of tasks, paths and identifiers."""

from __future__ import annotations

import re
from collections.abc import Set
from functools import lru_cache

_RUN = re.compile(r"[^\W_]+")
_HUMP = r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})"
_ASCII_WORD = re.compile(r"[A-Z](?:[A-Z](?![a-z]{2}))*+[a-z0-9]*+|[a-z0-9]++")  # from one hump to the next
_COMPOUND = re.compile(r"\b[\d_]*+([A-Za-z]\w*(?:_\w|[a-z][A-Z])\w*)", re.ASCII)
_FIRST_IDEOGRAPH = "\u2e80"  # from here on, scripts are mostly written without spaces

REMEMBERED = 1 << 15  # entries of a cache; learning asks about the same words and paths again and again

_STOP_WORDS = """
a about after again all also am an and any are as at be because been before being but by can could did do does for
from had has have here how i if in instead into is it its just let like may me more my need no not now of on once only
or other our out please s should so some such t than that the their them then there these they this those to too up us
very via want was we were what when where which while who why will with without would you your
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())


def split(text: str) -> list[str]:
    """Split text into lower-case words: `handleKeyboard`, `handle_keyboard` and "handle keyboard" give the same two."""
    if text.isascii():  # the same in one search, and several times quicker
        return " ".join(_ASCII_WORD.findall(text)).lower().split()
    words: list[str] = []
    for run in _RUN.findall(text):
        if not run.isascii() and max(run) >= _FIRST_IDEOGRAPH:
            words += _split_unspaced(run)
        elif run.islower():
            words.append(run)
        else:
            words += re.sub(_HUMP, " ", run).lower().split()
    return words


@lru_cache(REMEMBERED)
def stem(word: str) -> str:
    """Strip just enough of a word's ending to make "adds", "added" and "adding" equal."""
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    if len(word) > 5 and word.endswith("ing"):
        return word[:-3]
    if len(word) > 4 and word.endswith("ed"):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("e") else word


VAGUE = frozenset(map(stem, ("add", "change", "fix", "improve", "make", "new", "support", "update", "use")))


def terms(text: str) -> list[str]:
    """Return a text's search terms, without repeats: its stems, and its compound identifiers whole."""
    stems = [stem(word) for word in split(text) if word not in STOP_WORDS and len(word) > 1 and not word.isdigit()]
    return list(dict.fromkeys(stems + compounds(text)))


def identifiers(text: str) -> list[str]:
    """Return the text's identifiers of several words, as they are spelled."""
    return _COMPOUND.findall(text)


def compounds(text: str) -> list[str]:
    """Return the text's identifiers of several words, squashed."""
    return list(dict.fromkeys(map(squash, identifiers(text))))


@lru_cache(REMEMBERED)
def squash(text: str) -> str:
    """Return the form in which every spelling of a name is the same."""
    return stem((text if text.isalnum() else "".join(_RUN.findall(text))).lower())


def phrases(words: list[str], longest: int) -> list[tuple[str, ...]]:
    """Return each distinct run of up to `longest` words that neither begins nor ends with a stop word."""
    runs = (
        tuple(words[start:end])
        for start, word in enumerate(words)
        if word not in STOP_WORDS
        for end in range(start + 1, min(start + longest, len(words)) + 1)
        if words[end - 1] not in STOP_WORDS
    )
    return list(dict.fromkeys(runs))


def jaccard(a: Set[str], b: Set[str]) -> float:
    """Return the share of all their members that both sets have."""
    return len(a & b) / max(len(a | b), 1)


def _split_unspaced(run: str) -> list[str]:
    """Split text that has no spaces. Ideographs become overlapping pairs, the usual stand-in for words."""
    words: list[str] = []
    for part in re.findall(f"[^\\x00-{_FIRST_IDEOGRAPH}]+|[\\x00-{_FIRST_IDEOGRAPH}]+", run):
        if part[0] <= _FIRST_IDEOGRAPH:
            words += re.sub(_HUMP, " ", part).lower().split()
        else:
            words += [part[at : at + 2] for at in range(max(len(part) - 1, 1))]
    return words
