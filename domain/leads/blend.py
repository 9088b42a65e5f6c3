"""One chance for a file from two rankings: that of history, and that of reading the task as a bug report.

People describe a symptom, in words that commits seldom have and the code often does. Neither ranking is right as often
as both together.
"""

from collections.abc import Mapping, Sequence
from math import log
from typing import NamedTuple

from singularity.domain.leads.guesses import Guess, chance_of
from singularity.domain.leads.signals import Signals
from singularity.domain.leads.tuning import BLENDED, NEVER_SURE, STANDS_OUT
from singularity.domain.text.file_kinds import PROSE, SETTINGS, is_test, kind_of


class Opinions(NamedTuple):
    """What speaks for files besides history, by path."""

    suspects: Mapping[str, float]  # their chances, if the task is a report
    members: Mapping[str, float]  # from 0 to 1: how surely the task names the member of a family whose file it is

    @property
    def paths(self) -> list[str]:
        return [*self.suspects, *self.members]

    @property
    def has_clue(self) -> bool:
        """Return whether a file stands out. Words that several like files share point to none of them."""
        return bool(self.members) or max(self.suspects.values(), default=0.0) >= STANDS_OUT


def blend(guesses: Sequence[Guess], opinions: Opinions, signals: Signals, weights: Mapping[str, float]) -> list[Guess]:
    """Weigh the first guesses and the files with other opinions again, and return them, likeliest first."""
    kept = [each for rank, each in enumerate(guesses) if rank < BLENDED or each.path in opinions.paths]
    best = max([NEVER_SURE, *(each.chance for each in kept)])
    for each in kept:
        as_a_suspect, as_a_member = opinions.suspects.get(each.path, 0.0), opinions.members.get(each.path, 0.0)
        each.blended = {
            "bias": 1.0,
            "by history": _log_odds(each.chance),
            "share of the best": each.chance / best,
            "its code is like the task": _log_odds(as_a_suspect) - _log_odds(0.0),
            "a suspect that history misses": as_a_suspect * (1 - each.chance) ** 4,
            "a named member's": as_a_member,
            "a test": float(is_test(each.path)),  # these two are never suspects
            "no code": float(kind_of(each.path) in PROSE | SETTINGS),
            "talk": float(signals.task.is_talk),
            "later task": float(signals.situation.is_later),
        }
        each.chance = chance_of(each.blended, weights)
    return sorted(kept, key=lambda each: -each.chance)


def as_suspects(guesses: Sequence[Guess], opinions: Opinions) -> list[Guess]:
    """Return the suspects with their own chances, likeliest first. Without history, its ranking is no opinion."""
    kept = [each for each in guesses if each.path in opinions.suspects]
    for each in kept:
        each.chance = opinions.suspects[each.path]
    return sorted(kept, key=lambda each: -each.chance)


def _log_odds(chance: float) -> float:
    return log((chance + NEVER_SURE) / (1 - chance + NEVER_SURE))
