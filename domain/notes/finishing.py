"""The note at the first edit of a kind of file: how such work is finished here."""

from collections.abc import Container

from singularity.domain.notes.check_line import CheckLine, CheckStep, Note
from singularity.domain.notes.checks import check_of
from singularity.domain.notes.instructions import demands
from singularity.domain.notes.known_commands import KnownCommands
from singularity.domain.text.command_lines import LONGEST_COMMAND, command_key, folder_and_command, in_folder
from singularity.domain.text.command_scope import is_for
from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.quoting import as_code


def finishing_notes(known: KnownCommands, path: str, said: Container[str], instructions: str = "") -> list[Note]:
    """Return the finishing commands for this file that no check, earlier note or instruction has given.

    A step that sessions skip is named even if the instructions demand it: evidently that is not enough. A
    finish that they run unaided is not named at all.
    """
    finish = next((finish for finish in known.finishes if finish.kind == kind_of(path)), None)
    if finish and finish.unaided:
        return []
    skipped = {step.command for step in finish.steps if step.skipped} if finish else set()

    def is_due(step: CheckStep) -> bool:
        line = in_folder(step.template, step.folder)
        return not any(key in said for key in step.keys) and (line in skipped or not demands(instructions, line))

    whole = check_of([path], None, known)
    due = CheckLine(list(filter(is_due, whole.steps)), list(filter(is_due, whole.too_slow)))
    also = " also" if len(due.steps) < len(whole.steps) else ""
    notes = due.notes(f"Before the commit, work here is{also} finished with")
    hook_runs = [line for line in (finish.hook_runs if finish else ()) if _is_news(line, path, said)]
    if hook_runs:
        listed = ", ".join(as_code(line, LONGEST_COMMAND) for line in hook_runs)
        notes += [(command_key(hook_runs[0]), f"The commit hook runs: {listed}")]
        notes += [(command_key(line), "") for line in hook_runs[1:]]
    return [*notes, (finish.id, "")] if finish and notes else notes


def _is_news(line: str, path: str, said: Container[str]) -> bool:
    folder, command = folder_and_command(line)
    return command_key(line) not in said and is_for(command, folder, path)
