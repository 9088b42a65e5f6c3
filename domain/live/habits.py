"""The habits that are due after a command or an edit: pitfalls, routines, rules, the finish and the user's words."""

from __future__ import annotations

from singularity.domain.base.keys import finish_keys
from singularity.domain.live.calls import is_finish_due, shows_a_sign
from singularity.domain.live.users_words import remembered, unsaid_sayings
from singularity.domain.notes import sayings
from singularity.domain.notes.pitfalls import command_warnings
from singularity.domain.text.file_kinds import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from singularity.domain.base.section_file import SectionFile
    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings

    Note = tuple[str, str]


def habits_after_command(call: FinishedCall, cwd: str, said: Container[str], context: Surroundings) -> list[Note]:
    section_file = context.section_file
    pitfalls = [*(section_file.as_objects("calls").pitfalls if section_file else ()), *context.machine_pitfalls()]
    notes = command_warnings(pitfalls, call.text, call.output, call.failed, said, cwd, context.relative, context.exists)
    if not (section_file and shows_a_sign(section_file, "command", call.text, said)):
        return notes
    if routines := section_file.as_objects("routines"):
        from singularity.domain.notes.routines import routine_after_command

        notes += routine_after_command(routines, call.text, bool(call.failed or notes), said, cwd, context.relative)
    notes += sayings.after_command(unsaid_sayings(section_file, said), call.text)
    return notes + remembered(section_file, said, command=call.text)


def habits_after_edit(path: str, old: str, new: str, said: Container[str], context: Surroundings) -> list[Note]:
    notes: list[Note] = []
    if not (section_file := context.section_file):
        return notes
    habits = section_file.as_objects("calls")
    if habits.pitfalls or habits.rules:
        from singularity.domain.notes.edits import edit_notes

        notes += edit_notes(habits, path, old, new, said, context.instructions())
    if shows_a_sign(section_file, "edit", path, said) and (routines := section_file.as_objects("routines")):
        from singularity.domain.notes.routines import routine_after_edit, with_pitfalls

        notes += with_pitfalls(routine_after_edit(routines, path, said, context.exists), habits.pitfalls, said)
    if is_finish_due(section_file, path, said):
        notes += _finish_of(path, section_file, said, context)
    notes += sayings.after_edit(unsaid_sayings(section_file, said), path)
    return notes + remembered(section_file, said, path=path)


def _finish_of(path: str, section_file: SectionFile, said: Container[str], context: Surroundings) -> list[Note]:
    """Return how work on this kind of file is finished. With several packages, that is said for each folder."""
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.notes.finishing import finishing_notes

    anywhere, here = finish_keys(kind_of(path), path)
    known = RecallFile(section_file, context.tree()).commands
    notes = finishing_notes(known, path, said, context.instructions())
    return [*notes, (here if known.differ_by_folder(path) else anywhere, "")]
