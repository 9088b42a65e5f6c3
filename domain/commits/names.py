"""The names that a task shares with its diff."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.text.spelling import occurrences, occurs
from singularity.domain.text.task import Task
from singularity.domain.text.words import phrases, split

MOST_NAMES = 3
LONGEST_NAME = 5  # words
CREATED_PATH = 3  # a name in a new file's path counts as much as this many files


class Written(NamedTuple):
    """What a commit did to one file."""

    path: str
    before: str | None  # None for a new file
    added: str


def names_in(subject: str, files: Sequence[Written]) -> tuple[str, ...]:
    """Return the phrases of the subject that the diff brought into files that lacked them, most widely used first."""
    scores = {}
    for words in phrases(split(Task(subject).wording), LONGEST_NAME):
        name = " ".join(words)
        if not name.isdigit() and (score := sum(_novelty(name, file) for file in files)):
            scores[name] = score
    ranked = sorted(scores, key=lambda name: (-scores[name], -len(name)))
    return tuple(name for at, name in enumerate(ranked) if not any(name in better for better in ranked[:at]))[
        :MOST_NAMES
    ]


def spellings_in(names: Sequence[str], text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text[start:end] for name in names for start, end in occurrences(name, text)))


def _novelty(name: str, file: Written) -> float:
    if file.before is None:
        return (
            CREATED_PATH * occurs(name, file.path.rpartition("/")[2]) + occurs(name, file.path.rpartition("/")[0]) / 2
        )
    if not occurs(name, file.added):
        return 0
    return 0 if occurs(name, file.before) else 1
