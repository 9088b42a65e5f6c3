"""Verifying a lesson: its trigger is in the detour, its fix is what the session did, and it has no false alarms."""

from collections.abc import Sequence
from typing import Any

from singularity.domain.habits import lessons
from singularity.domain.habits.tuning import SHORTEST_ERROR
from singularity.domain.llm.refusing import require
from singularity.domain.memory.annotation import AnnotatedLesson
from singularity.domain.memory.habits import Trigger
from singularity.domain.records.record import Record
from singularity.domain.refine.annotations.asking import detours_of
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.safety import from_the_top
from singularity.domain.sessions.stretch import Command, Detour, Stretch
from singularity.domain.text.file_kinds import kind_of


def verified_lesson(
    claim: dict[str, Any], record: Record, stretches: Sequence[Stretch], refused: set[str]
) -> AnnotatedLesson:
    detours = detours_of(record)
    require(1 <= claim["detour"] <= len(detours), "there is no such detour")
    session, detour = detours[claim["detour"] - 1]
    error, command = claim["error"].strip(), " ".join(claim["command"].split())
    require(error in detour.error, "its error is not in the transcript")
    require(len(error) >= SHORTEST_ERROR and detour.error != detour.tally, "its error would fit other failures")
    fix = _fix(claim, detour)
    if fix.how == "edit":
        trigger = Trigger(errors=(error,), edit=fix.old, kind=kind_of(detour.edited[-1]))
    else:
        lesson = lessons.Lesson(fix, command)
        require(command and lessons.repeats(lesson, detour.failed), "its command is not the one that failed")
        is_wanted = refused.isdisjoint((detour.passed.text, fix.new))
        require(is_wanted and lessons.may_be_offered(fix, detour), "its fix is not fit to be offered")
        require(not _fires_on_what_worked(lesson, stretches), "its trigger fires on commands that worked")
        trigger = Trigger(command=command, errors=(error,))
    return AnnotatedLesson(session=session, trigger=trigger, error=detour.error, fix=fix, tokens=detour.tokens)


def _fix(claim: dict[str, Any], detour: Detour) -> Fix:
    """Verify the claimed fix, and return it with only the fields that its kind uses, so no unchecked text is kept."""
    how, old, new = claim["how"], claim["old"].strip(), claim["new"].strip()
    require(
        how == "edit" or not detour.edited, "files were edited on the way, so the command may not have been at fault"
    )
    failed, passed = f" {detour.failed.text} ", f" {detour.passed.text} "
    went = old and f" {old} " in failed and f" {old} " not in passed
    came = new and f" {new} " in passed and f" {new} " not in failed
    holds = {
        "drop": went,
        "add": came,
        "replace": went and came,
        "prefix": came and passed.startswith(f" {new} "),
        "unprefix": went and failed.startswith(f" {old} "),
        "folder": old != new and (old, new) == (detour.failed.folder, detour.passed.folder),
        "first": new in map(from_the_top, detour.between),
        "edit": old and old == detour.culprit and detour.edited and detour.cause != "test",
    }
    require(holds[how], "its fix is not what the session did")
    return Fix(
        how=how,
        old="" if how in ("add", "prefix", "first") else old,
        new="" if how in ("drop", "unprefix", "edit") else new,
    )


def _fires_on_what_worked(lesson: lessons.Lesson, stretches: Sequence[Stretch]) -> bool:
    by_session: dict[str, list[Command]] = {}
    for stretch in stretches:
        by_session.setdefault(stretch.session, []).extend(stretch.commands)
    return any(lessons.false_alarms(lesson, commands) for commands in by_session.values())
