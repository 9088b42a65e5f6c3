"""The outcome of each subject's latest round of learning. It is not an event, so repeated failures take no room."""

from typing import NamedTuple

from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.home.home import Home
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact

ROUNDS = "rounds.json"
WHOLE_HOME = ""  # stands for the subject when a round failed before it reached one
LONGEST_FAILURE = 300


class LastRound(NamedTuple):
    at: float
    failure: str


def note_round(home: Home, subject: str, at: float, failure: str = "") -> None:
    rounds = {name: last for name, last in read_cached(home, ROUNDS).items() if name != WHOLE_HOME}
    write_cached(home, ROUNDS, rounds | {subject: [at, plain(redact(failure), LONGEST_FAILURE)]})


def last_rounds(home: Home) -> dict[str, LastRound]:
    return {subject: LastRound(*last) for subject, last in read_cached(home, ROUNDS).items()}
