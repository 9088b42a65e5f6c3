"""The lesson of one detour, if it has any."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.sessions.differences import Fix, difference, stand_in
from singularity.domain.sessions.errors import missing_program
from singularity.domain.sessions.files import digest
from singularity.domain.sessions.safety import can_be_run_again, from_the_top, is_local
from singularity.domain.sessions.stretch import Command, Detour, Stretch
from singularity.domain.sessions.triggers import follows_fix, is_remedy, makes_mistake
from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.purposes import purpose_of, updates_snapshots
from singularity.domain.text.shell_words import from_program, head_of, is_assignment, words_of


class Lesson(NamedTuple):
    """A fix and its trigger. Detours with the same lesson make one pitfall."""

    fix: Fix
    command: str = ""  # the trigger's
    edit: str = ""
    kind: str = ""


def lesson_of(detour: Detour, refused: set[str]) -> Lesson | None:
    if detour.edited:
        # Failing, editing and passing is normal work. It is a lesson only if the error names what had to be removed.
        if detour.culprit and detour.cause != "test":
            return Lesson(Fix(how="edit", old=detour.culprit), edit=detour.culprit, kind=kind_of(detour.edited[-1]))
        return None
    fix = difference(detour.failed, detour.passed, detour.error) or stand_in(detour, detour.passed)
    if fix and (detour.between or not _may_explain(fix, detour)):
        fix = fix if fix.how == "unprefix" else None
    elif not fix and (remedy := _remedy(detour)) and remedy.text not in refused:
        fix = Fix(how="first", new=from_the_top(remedy))
    if not fix or detour.passed.text in refused or not may_be_offered(fix, detour):
        return None
    return Lesson(fix, command=_trigger(detour.failed, fix))


def is_about_the_machine(lesson: Lesson, error: str) -> bool:
    """Return whether the fix works around a program that this machine lacks.

    A prefix such as `uv run`, or an install, does not count: it is the repository's convention.
    """
    return lesson.fix.how in ("replace", "unprefix") and bool(missing_program(error))


def may_be_chance(lesson: Lesson, detour: Detour) -> bool:
    """Return whether only the order of events ties the fix to the error. Both must then recur, in another session."""
    if lesson.fix.how == "first":
        return purpose_of(lesson.fix.new) == "other"
    has_run = detour.was_red or (detour.cause == "test" and bool(detour.red_test)) or detour.cause == "lint"
    is_a_look = purpose_of(detour.failed.text) == "look" and not missing_program(detour.error)
    return has_run or is_a_look or lesson.fix.how in ("edit", "add", "folder", "instead")


def repeats(lesson: Lesson, command: Command) -> bool:
    """Return whether a stored command makes the mistake that the lesson is about."""
    return makes_mistake(lesson.command, lesson.fix, words_of(command.text), command.folder)


def is_about(lesson: Lesson, command: Command) -> bool:
    """Return whether a stored command is the lesson's, with the mistake or with the fix."""
    return repeats(lesson, command) or follows_fix(lesson.command, lesson.fix, words_of(command.text), command.folder)


def false_alarms(lesson: Lesson, commands: Sequence[Command]) -> list[Command]:
    """Return those of one session's commands that have the trigger and passed, unless it ran a "first" fix."""
    if lesson.fix.how == "first" and any(is_remedy(lesson.fix, words_of(command.text)) for command in commands):
        return []
    return [command for command in commands if command.outcome == "passed" and repeats(lesson, command)]


def adds_trigger(lesson: Lesson, stretch: Stretch) -> bool:
    """Return whether the stretch added the name that the lesson warns of, and edited a file of its kind."""
    return digest(lesson.edit) in stretch.names_added and lesson.kind in map(kind_of, stretch.edited)


def _may_explain(fix: Fix, detour: Detour) -> bool:
    """Return whether the change to the command can be why it then passed.

    A red test that turns green with another option or in another folder was flaky, or was not run again. A look
    with another program sought something else, unless the first is missing.
    """
    if purpose_of(detour.failed.text) == "look" and fix.how == "replace" and not fix.old.startswith("-"):
        return bool(missing_program(detour.error))
    return detour.cause == "command" or fix.how in ("prefix", "replace", "instead")


def _remedy(detour: Detour) -> Command | None:
    """Return the command that helped between two tries of one command, or None if that is in doubt."""
    if detour.failed.text != detour.passed.text:
        return None
    changing = [c for c in detour.between if purpose_of(c.text) in ("setup", "generate", "format", "build", "other")]
    changing += [c for c in detour.between if purpose_of(c.text) == "test" and updates_snapshots(c.text)]
    if len(changing) != 1 or any(purpose_of(c.text) == "git" for c in detour.between if "git add" not in c.text):
        return None
    needs_own_fix = detour.cause == "lint" and purpose_of(changing[0].text) != "format"
    return None if needs_own_fix else changing[0]


def may_be_offered(fix: Fix, detour: Detour) -> bool:
    if fix.how == "first":
        return can_be_run_again(fix.new)
    return is_local(detour.passed.text) and can_be_run_again(fix.new)


def _trigger(failed: Command, fix: Fix) -> str:
    words = from_program(words_of(failed.text))
    if fix.how == "instead":
        return fix.old
    if fix.how == "unprefix":
        return " ".join(words[: len(from_program(words_of(fix.old))) + 1])
    if fix.how == "replace" and words[:1] == fix.old.split()[:1]:
        return fix.old
    # A runner is needed by the program as a whole; a variable by one of its tasks, as in `CI=1 npm test`.
    is_for_task = is_assignment(fix.new) and purpose_of(" ".join(words[:1])) != purpose_of(" ".join(words[:2]))
    is_for_program = fix.how == "prefix" and len(head_of(words)) < 3 and not is_for_task
    return " ".join(head_of(words, 1 if is_for_program else 3))
