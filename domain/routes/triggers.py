"""Running warnings' triggers over the calls that sessions recorded."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from singularity.domain.habits.lessons import Lesson, adds_trigger, false_alarms, repeats
from singularity.domain.memory.habits import Pitfall
from singularity.domain.memory.routes import Routes
from singularity.domain.sessions.stretch import Command, Detour, Stretch
from singularity.domain.sessions.triggers import is_remedy
from singularity.domain.text.shell_words import words_of

Mark = Literal["in time", "late", "false"]


class Firing(Struct, frozen=True, kw_only=True):
    warning: str
    trigger: str
    session: str
    call: str
    # In time: it came with the task's route, before the mistake. Late: only after it. False: on a call that worked.
    mark: Mark


def firings(routes: Routes, stretches: Sequence[Stretch], handed: dict[str, set[str]]) -> list[Firing]:
    """Return the warnings' firings: for each session, the first on a call that failed and on one that worked.

    `handed` maps each session to the ids of the warnings that came with its route.
    """
    found: dict[tuple[str, str, bool], Firing] = {}
    heeded: set[tuple[str, str]] = set()  # warnings whose fix was run in an earlier stretch, each with that session
    for stretch in stretches:
        for warning in routes.warnings:
            is_heeded = (warning.id, stretch.session) in heeded
            if any(_is_fix(warning, command) for command in stretch.commands):
                heeded.add((warning.id, stretch.session))
            for call, worked in _calls(warning, stretch, is_heeded=is_heeded):
                early = warning.id in handed.get(stretch.session, ())
                firing = Firing(
                    warning=warning.id,
                    trigger=warning.trigger.command or warning.trigger.edit,
                    session=stretch.session,
                    call=call,
                    mark="false" if worked else "in time" if early else "late",
                )
                found.setdefault((warning.id, stretch.session, worked), firing)
    return list(found.values())


def strikes(warning: Pitfall, detour: Detour) -> bool:
    """Return whether the detour is the mistake that the warning is about."""
    if warning.trigger.edit:
        return detour.culprit == warning.trigger.edit
    return repeats(_lesson(warning), detour.failed) and any(error in detour.error for error in warning.trigger.errors)


def _calls(warning: Pitfall, stretch: Stretch, *, is_heeded: bool) -> Iterator[tuple[str, bool]]:
    """Yield each call that has the trigger, and whether it worked. Once the fix has run, none is a false alarm."""
    lesson, struck = _lesson(warning), [detour for detour in stretch.detours if strikes(warning, detour)]
    yield from ((detour.failed.text, False) for detour in struck)
    if lesson.edit:
        if not struck and adds_trigger(lesson, stretch):
            yield f"an edit that added {lesson.edit}", True
    elif not is_heeded:
        before_the_fix = list(takewhile(lambda command: not _is_fix(warning, command), stretch.commands))
        yield from ((command.text, True) for command in false_alarms(lesson, before_the_fix))


def _is_fix(warning: Pitfall, command: Command) -> bool:
    return is_remedy(warning.fix, words_of(command.text))


def _lesson(warning: Pitfall) -> Lesson:
    return Lesson(warning.fix, warning.trigger.command, warning.trigger.edit, warning.trigger.kind)
