"""What came of a hand-over: the task that it answered, and the files that its session edited from then on."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from singularity.domain.live.holdout import HELD_IN, HELD_OUT
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.sessions.stretch import Stretch

PROMPT_DELAY = 5.0  # seconds: an agent may stamp a prompt only after its hooks have answered


class LiveSession(NamedTuple):
    handed: Sequence[LoggedHandOver]  # oldest first, with the note of its arm if there is a holdout
    stretches: Sequence[Stretch]  # oldest first; none until the session has been learned

    @property
    def arm(self) -> str:
        return next((each.moment for each in self.handed if each.moment in (HELD_OUT, HELD_IN)), "")


class HandOverOutcome(Struct, frozen=True, kw_only=True):
    handed: LoggedHandOver
    task: str = ""  # of the turn in which it was given
    edited: tuple[str, ...] | None = None  # in that turn and the later ones; None until the session has been learned


def outcomes_of(session: LiveSession) -> list[HandOverOutcome]:
    return [_outcome(each, session.stretches) for each in session.handed if each.moment not in (HELD_OUT, HELD_IN)]


def _outcome(handed: LoggedHandOver, stretches: Sequence[Stretch]) -> HandOverOutcome:
    asked_by = handed.at + PROMPT_DELAY * (handed.moment == "prompt")
    turns = [turn for stretch in stretches if stretch.end >= handed.at - PROMPT_DELAY for turn in stretch.turns]
    if not turns:
        return HandOverOutcome(handed=handed)
    began = max((turn.at for turn in turns if turn.at <= asked_by), default=turns[0].at)
    since = [turn for turn in turns if turn.at >= began]
    edited = dict.fromkeys(path for turn in since for path in turn.edited)
    return HandOverOutcome(handed=handed, task=since[0].task, edited=tuple(edited))
