"""What came of a hand-over: the task that it answered, and the files that its session edited from then on."""

from collections.abc import Sequence

from msgspec import Struct

from singularity.domain.records.handed import Handed
from singularity.domain.sessions.stretch import Stretch

HELD_OUT, HELD_IN = "held out", "held in"  # the moments that only note a session's arm
PROMPT_DELAY = 5.0  # seconds: an agent may stamp a prompt only after its hooks have answered


class Outcome(Struct, frozen=True, kw_only=True):
    handed: Handed
    task: str = ""  # of the turn in which it was given
    edited: tuple[str, ...] | None = None  # in that turn and the later ones; None until the session has been learned

    @property
    def named(self) -> list[str]:
        return list(dict.fromkeys(place.path for place in self.handed.places))

    @property
    def right(self) -> list[str]:
        return [path for path in self.named if path in (self.edited or ())]


def outcomes_of(handed: Sequence[Handed], stretches: Sequence[Stretch]) -> list[Outcome]:
    """For one session."""
    return [_outcome(each, stretches) for each in handed if each.moment not in (HELD_OUT, HELD_IN)]


def _outcome(handed: Handed, stretches: Sequence[Stretch]) -> Outcome:
    asked_by = handed.at + PROMPT_DELAY * (handed.moment == "prompt")
    turns = [turn for stretch in stretches if stretch.end >= handed.at - PROMPT_DELAY for turn in stretch.turns]
    if not turns:
        return Outcome(handed=handed)
    began = max((turn.at for turn in turns if turn.at <= asked_by), default=turns[0].at)
    since = [turn for turn in turns if turn.at >= began]
    edited = dict.fromkeys(path for turn in since for path in turn.edited)
    return Outcome(handed=handed, task=since[0].task, edited=tuple(edited))
