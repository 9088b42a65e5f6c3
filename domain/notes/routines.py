"""Which routine a request, a command or an edit brings up, and how it is worded."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Sequence
from typing import TYPE_CHECKING

from singularity.domain.notes.instructions import mentions
from singularity.domain.text.quoting import as_code, counted, inert, quoted
from singularity.domain.text.requests import asked_in, asks_for_a_change, is_cued

if TYPE_CHECKING:
    from singularity.domain.memory.habits import GivenRoutine, GivenStep, Pitfall, Routine

Note = tuple[str, str]

STEP = "step:"  # before its command, the key of a step that has been given
LONGEST_COMMAND = 700
LONGEST_NAME = 80
MOST_PITFALLS = 2


def routine_for_prompt(
    routines: Sequence[GivenRoutine], prompt: str, said: Container[str], instructions: str = ""
) -> list[Note]:
    """Return the notes of the routine for which the request has the most words, if it has any."""
    asked = asked_in(prompt)
    best = max(routines, key=lambda given: _evidence(given, asked), default=None)
    if not (best and _evidence(best, asked)):
        return []
    steps = [step for step in best.steps if not step.asked_by or any(word in asked for word in step.asked_by)]
    is_known = all(mentions(instructions, step.command.partition(" {")[0]) for step in steps)
    if is_known and not (best.routine.files or best.routine.is_written):
        return []
    return _notes(best.routine, steps, said)


def routine_after_command(
    routines: Sequence[GivenRoutine],
    line: str,
    failed: bool,
    said: Container[str],
    cwd: str = "",
    relative: Callable[[str], str | None] = lambda _: None,
) -> list[Note]:
    """Return the rest of the routine that a shell line began, or all of the one to which it was a wrong turn."""
    from singularity.domain.text.deeds import deed_of
    from singularity.domain.text.shell_line import commands_run

    done = {deed_of(words) for words, _ in commands_run(line, cwd, relative)} - {""}
    for given in routines:
        if given.routine.opening in done or (failed and not done.isdisjoint(given.routine.wrong_turns)):
            steps = [step for step in given.steps if not step.asked_by and (failed or step.deed not in done)]
            return _notes(given.routine, steps, said, "Routine" if failed else "The rest of the routine")
    return []


def routine_after_edit(
    routines: Sequence[GivenRoutine], path: str, said: Container[str], exists: Callable[[str], bool]
) -> list[Note]:
    """Return the routine that follows an edit of a file in this folder, unless a script that it runs is gone."""
    folder = path[: path.rfind("/") + 1]
    for given in routines:
        scripts = (step.command.split()[0][2:] for step in given.steps if step.command.startswith("./"))
        if folder and given.routine.after_edits_in == folder and all(map(exists, scripts)):
            steps = [step for step in given.steps if not step.asked_by]
            return _notes(given.routine, steps, said, "Routine after such an edit")
    return []


def with_pitfalls(routine: Sequence[Note], pitfalls: Sequence[Pitfall], said: Container[str]) -> list[Note]:
    """Return a routine's notes, and then the recurring pitfalls to which one of its steps is the fix."""
    if not (routine and pitfalls):
        return list(routine)
    from singularity.domain.notes.pitfalls import describe
    from singularity.domain.sessions.triggers import follows_fix
    from singularity.domain.text.command_lines import folder_and_command
    from singularity.domain.text.shell_words import words_of

    steps = [folder_and_command(key.removeprefix(STEP)) for key, _ in routine if key.startswith(STEP)]
    on_the_way = [
        (pitfall.id, describe(pitfall))
        for pitfall in pitfalls
        if pitfall.sessions > 1 and pitfall.fix.how in ("avoid", "replace", "instead") and pitfall.id not in said
        if any(follows_fix(pitfall.trigger.command, pitfall.fix, words_of(line), folder) for folder, line in steps)
    ]
    return [*routine, *on_the_way[:MOST_PITFALLS]]


def source_of(routine: Routine) -> str:
    if routine.is_written:
        return "the user"
    if routine.commits:
        return counted(routine.commits, "earlier commit")
    return counted(routine.sessions, "earlier session") if routine.sessions else "a teammate"


def _evidence(given: GivenRoutine, asked: Collection[str]) -> int:
    """Return how many words of the request belong to the routine's cues. A task is no request for mere commands."""
    words = {word for cue in given.cues if _is_met(cue, asked, given.routine) for word in cue}
    is_a_task = asks_for_a_change(asked) and next(iter(asked)) not in words
    return 0 if is_a_task and not given.routine.with_edits else len(words)


def _is_met(cue: Sequence[str], asked: Collection[str], routine: Routine) -> bool:
    """Return whether the request has the cue. Where somebody chose the cues, they may be any part of it."""
    is_chosen = not (routine.sessions or routine.commits)
    return all(word in asked for word in cue) if is_chosen else is_cued(cue, asked)


def _notes(routine: Routine, steps: Sequence[GivenStep], said: Container[str], title: str = "Routine") -> list[Note]:
    """Return the steps that are news as one note, and a key for each. One that was held back may be asked for later."""
    news = [step for step in steps if STEP + step.command not in said]
    lines = [as_code(step.command, LONGEST_COMMAND) for step in news]
    if routine.id not in said:
        lines[:0] = [inert(step[:1].upper() + step[1:], LONGEST_COMMAND) for step in routine.files]
    if not lines:
        return []
    name = f" {quoted(routine.name, LONGEST_NAME)}" if routine.name else ""
    heading = f"{title}{name}, from {source_of(routine)}:"
    numbered = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
    text = "\n".join([heading, *numbered]) if lines[1:] else f"{heading} {lines[0]}"
    return [(routine.id, text), *((STEP + step.command, "") for step in news)]
