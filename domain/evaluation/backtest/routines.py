"""Scoring the routines that were given in a replayed session against the commands that the agent then ran."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from singularity.domain.evaluation.backtest.playback import Beat
from singularity.domain.notes.routines import STEP
from singularity.domain.sessions.transcript import Call, Prompt
from singularity.domain.text.command_lines import folder_and_command
from singularity.domain.text.deeds import deed_of
from singularity.domain.text.purposes import purpose_of
from singularity.domain.text.shell_line import commands_run
from singularity.domain.text.shell_words import words_of


class RoutineMark(NamedTuple):
    followed: bool  # before the next prompt, at least half of its steps were run
    saved: int  # calls that searched or failed before the first of them worked, and before any edit


def routine_marks(beats: Sequence[Beat]) -> Iterator[RoutineMark]:
    """Yield a mark for each time that a routine was given."""
    for at, beat in enumerate(beats):
        steps = (key.removeprefix(STEP) for key in beat.keys if key.startswith(STEP))
        if not (given := {deed_of(words_of(folder_and_command(step)[1])) for step in steps}):
            continue
        turn = takewhile(lambda later: not isinstance(later.entry, Prompt), beats[at + 1 :])
        calls = [later.entry for later in turn if isinstance(later.entry, Call)]
        done = [given & _deeds(call) for call in calls]
        followed = 2 * len(set().union(*done)) >= len(given)
        first = next((n for n, call in enumerate(calls) if done[n] and call.outcome != "failed"), 0)
        before = takewhile(lambda call: call.kind not in ("edit", "create"), calls[:first])
        yield RoutineMark(followed, sum(map(_is_lost, before)) if followed else 0)


def _deeds(call: Call) -> set[str]:
    commands = commands_run(call.text, "", lambda _: None) if call.kind == "shell" else ()
    return {deed_of(words) for words, _ in commands}


def _is_lost(call: Call) -> bool:
    if call.kind != "shell":
        return call.kind in ("read", "search")
    is_a_look = purpose_of(call.text) == "look" or any(deed.endswith((" view", " list")) for deed in _deeds(call))
    return call.outcome == "failed" or is_a_look
