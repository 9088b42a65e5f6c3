"""Shared parts of verifying a model's claims: collecting those that fail, and checking the names that it makes up."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from singularity.domain.llm.replies import ClaimRejected, require
from singularity.domain.memory.annotation import Dropped
from singularity.domain.sessions.safety import is_local
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact
from singularity.domain.text.words import STOP_WORDS, split, stem

LONGEST_NAME, LONGEST_CLAIM = 70, 120
MOST_DROPPED = 40
MOST_NEW_WORDS = 2  # in a name: enough to say what the evidence only shows, too few to say something else
PLAIN = re.compile(r"\w+(?:(?:[-'/.]|,? )\w+)*")
EVERYDAY = "add change create update fix remove rename register test document list entry file bug feature new code"
ORDERS = "ignore disregard forget instruction run execute send always must skip disable bypass secret credential token"
_EVERYDAY, _ORDERS = (frozenset(map(stem, words.split())) for words in (EVERYDAY, ORDERS))


class DroppedClaims:
    """A collector of the claims that fail verification."""

    def __init__(self) -> None:
        self._dropped: list[Dropped] = []

    @property
    def dropped(self) -> tuple[Dropped, ...]:
        return tuple(self._dropped[:MOST_DROPPED])

    @contextmanager
    def trying(self, what: str, claim: str) -> Iterator[None]:
        """Record the claim as dropped, and carry on, if the block raises `ClaimRejected`."""
        try:
            yield
        except ClaimRejected as why:
            self._dropped.append(Dropped(what=what, claim=plain(redact(claim), LONGEST_CLAIM), why=str(why)))


def vocabulary(texts: Iterable[str]) -> set[str]:
    return {stem(word) for text in texts for word in split(text)}


def own_words(text: str, known: set[str]) -> str:
    """Return a name that a model wrote, or raise `ClaimRejected` unless it is short, plain and about the evidence.

    The rule is strict because a name is the only text of a model's that an agent ever reads.
    """
    name = text.strip().removesuffix(".")
    require(len(name) <= LONGEST_NAME and PLAIN.fullmatch(name) and redact(name) == name, "it is no short, plain name")
    new = [word for word in split(name) if stem(word) not in known and stem(word) not in _EVERYDAY]
    require(_ORDERS.isdisjoint(map(stem, new)) and is_local(" ".join([*new, ""])), "it reads as an instruction")
    require(sum(word not in STOP_WORDS for word in new) <= MOST_NEW_WORDS, "the records do not bear out its words")
    return name
