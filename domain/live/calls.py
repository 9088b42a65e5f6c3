"""The notes that are due after a tool call. This runs after nearly every call, so each branch imports only its own."""

from __future__ import annotations

from singularity.domain.handover.keys import MAY_ADD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from singularity.domain.base.section_file import SectionFile
    from singularity.domain.handover.size_limit import Section
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.looks import Look
    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings
    from singularity.domain.memory.habits import Finish, GivenSaying

    Note = tuple[str, str]

LOOKING = ("grep ", "rg ", " show ", "cat ", "sed ", "head ", "tail ", "nl ")
IN_PLACE = ("-i", "pi ", "pi.", "-Ei", "-ri", "-ni")  # as in `sed -i`, `sed -Ei` and `perl -pi`
STAGING = (" add", " commit")
CHECKING = ("test", "lint", "check", "build", "spec", "verify", "tsc", "mypy", "vet", "clippy", "jest", "tox")


def after_command(call: FinishedCall, cwd: str, said: Container[str], context: Surroundings) -> list[Note]:
    own = context.section_file.as_objects("calls").pitfalls if context.section_file else []
    notes: list[Note] = []
    if pitfalls := [*own, *context.machine_pitfalls()]:
        from singularity.domain.notes.pitfalls import command_warnings

        notes += command_warnings(
            pitfalls, call.text, call.output, call.failed, said, cwd, context.relative, context.exists
        )
    if context.section_file and shows_a_sign(context.section_file, "command", call.text):
        from singularity.domain.notes.routines import routine_after_command

        routines = context.section_file.as_objects("routines")
        notes += routine_after_command(routines, call.text, bool(call.failed or notes), said, cwd, context.relative)
    if sayings := sayings_near(context.section_file, said, call.text):
        from singularity.domain.notes import sayings as due

        notes += due.after_command(sayings, call.text)
    return notes + remembered(context.section_file, said, command=call.text)


def unsaid_sayings(section_file: SectionFile | None, said: Container[str]) -> list[GivenSaying]:
    return [each for each in section_file.as_objects("sayings") if each.saying.id not in said] if section_file else []


def sayings_near(section_file: SectionFile | None, said: Container[str], text: str) -> list[GivenSaying]:
    """Return the sayings whose file or command the text may hold. Most texts are ruled out here, without an import."""
    return [
        each
        for each in unsaid_sayings(section_file, said)
        if any(all(word in text for word in sign.split()) for sign in (*each.files, *each.commands))
    ]


def sayings_about_files(section_file: SectionFile | None, said: Container[str], text: str) -> list[Note]:
    if not (sayings := sayings_near(section_file, said, text)):
        return []
    from singularity.domain.notes.sayings import about_files_in

    return about_files_in(sayings, text)


def added_steps(section_file: SectionFile | None, sections: Sequence[Section], said: Container[str]) -> list[Note]:
    """Return the steps that the user has added to the workflows of a hand-over."""
    added = section_file.plain("added steps") if section_file else {}
    if not (edited := [section for section in sections if section.workflow in added]):
        return []
    from singularity.domain.notes.added_steps import added_step_notes

    return [note for section in edited for note in added_step_notes(added[section.workflow], section.values, said)]


def shows_a_sign(section_file: SectionFile, kind: str, text: str) -> bool:
    """Return whether a prompt or a command may bring up a routine. Most are ruled out here, without an import."""
    return any(all(part in text for part in sign) for sign in section_file.plain("signs")[kind])


def edited_by_shell(command: str, cwd: str, context: Surroundings) -> list[str]:
    """Return the files that a shell command has just written. Most commands are ruled out first, without an import."""
    for harmless in ("2>&1", ">&2", ">/dev/null", "> /dev/null"):
        command = command.replace(harmless, "")
    in_place = ("sed " in command or "perl " in command) and any(flag in command for flag in IN_PLACE)
    if not (context.section_file and (in_place or ">" in command or "tee " in command)):
        return []
    from singularity.domain.text.shell_line import targets_of

    return context.just_written(cwd, targets_of(command))


def may_call_for_review(command: str, written: Sequence[str], conversation: Conversation) -> bool:
    """Return whether a command may be one that stages the session's edits, or the first check of an edited file."""
    if "git" in command and any(word in command for word in STAGING):
        return bool(conversation.edited or written)
    is_due = not conversation.is_reviewed or any(path not in conversation.edited_this_turn for path in written)
    return is_due and any(word in command for word in CHECKING)


def after_edit(
    call: FinishedCall, paths: Sequence[str], conversation: Conversation, context: Surroundings
) -> list[Note]:
    from singularity.domain.live.hints import hints_after

    notes: list[Note] = []
    said = set(conversation.said)
    for path in paths if context.section_file else ():
        found = habits_after(path, call.old, call.new, said, context)
        found += hints_after(path, call.new, paths, said, conversation, context)
        said.update(key for key, _ in found)
        notes += found
    return notes


def second_chance(
    call: FinishedCall, paths: Sequence[str], look: Look | None, conversation: Conversation, context: Surroundings
) -> list[Section]:
    """Return a family's workflow if the call shows that a member is being added, and the task's words did not."""
    if not context.section_file or call.failed or context.options.by in ("cues", "words"):
        return []
    new = [] if call.old else [path for path in paths if path not in conversation.edited]
    homes = context.section_file.plain("new files") if new else ()
    if path := next((path for path in new if any(path.startswith(folder) for folder in homes)), ""):
        from singularity.domain.live.second_chance import after_creating

        return after_creating(path, conversation, context)
    if look and _may_turn_out_to_add(conversation):
        from singularity.domain.live.second_chance import after_seeking

        return after_seeking(look, conversation, context)
    return []


def look_to_weigh(call: FinishedCall, cwd: str, conversation: Conversation, context: Surroundings) -> Look | None:
    """Return what a call looked up, if that may still get an answer. Later look-ups are not even read."""
    may_seek = call.kind != "read" and _may_turn_out_to_add(conversation)
    if not context.section_file or (conversation.so_far.are_over and not may_seek):
        return None
    if call.kind not in ("read", "search") and not (call.kind == "shell" and any(w in call.text for w in LOOKING)):
        return None
    from singularity.domain.live.looks import look_of

    return look if any(look := look_of(call, cwd, context.relative)) else None


def _may_turn_out_to_add(conversation: Conversation) -> bool:
    return MAY_ADD in conversation.said and not conversation.edited


def habits_after(path: str, old: str, new: str, said: Container[str], context: Surroundings) -> list[Note]:
    notes: list[Note] = []
    if not context.section_file:
        return notes
    habits = context.section_file.as_objects("calls")
    if habits.pitfalls or habits.rules:
        from singularity.domain.notes.edits import edit_notes

        notes += edit_notes(habits, path, old, new, said, context.instructions())
    notes += _finish_of(path, habits.finishes, context.section_file, said, context)
    if sayings := [each for each in unsaid_sayings(context.section_file, said) if each.files or not each.commands]:
        from singularity.domain.notes import sayings as due

        notes += due.after_edit(sayings, path)
    return notes + remembered(context.section_file, said, path=path)


def _finish_of(
    path: str, finishes: Sequence[Finish], section_file: SectionFile, said: Container[str], context: Surroundings
) -> list[Note]:
    """Return how work is finished, at the first edit of a kind of file. With several packages, each folder counts."""
    from singularity.domain.text.file_kinds import PROGRAMS, kind_of

    kind = kind_of(path)
    anywhere, here = f"finish:{kind}", f"finish:{kind}:{path.rpartition('/')[0]}"
    if anywhere in said or here in said or not (kind in PROGRAMS or any(each.kind == kind for each in finishes)):
        return []
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.notes.finishing import finishing_notes

    known = RecallFile(section_file, context.tree()).commands
    notes = finishing_notes(known, path, said, context.instructions())
    return [*notes, (here if known.differ_by_folder(path) else anywhere, "")]


def route_warnings(call: FinishedCall, cwd: str, said: Container[str], context: Surroundings) -> list[Note]:
    """Return the warnings of route memory that the call has triggered."""
    if not (context.section_file and (warnings := context.section_file.as_objects("warnings"))):
        return []
    from singularity.domain.notes.pitfalls import command_warnings, edit_warnings
    from singularity.domain.text.file_kinds import kind_of

    if call.kind == "shell":
        return command_warnings(warnings, call.text, call.output, call.failed, said, cwd, context.relative)
    kinds = {kind_of(path) for path in call.paths if context.relative(path) and call.is_an_edit and not call.failed}
    return [note for kind in kinds for note in edit_warnings(warnings, kind, call.old, call.new, said)]


def remembered(
    section_file: SectionFile | None, said: Container[str], *, prompt: str = "", command: str = "", path: str = ""
) -> list[Note]:
    if not (section_file and (lines := section_file.as_objects("remembered"))):
        return []
    from singularity.domain.notes.remembered import remembered_notes

    return remembered_notes(lines, said, prompt=prompt, command=command, path=path, edited=bool(path))
