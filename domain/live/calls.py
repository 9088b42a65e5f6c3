"""Ruling out an answer to a tool call. This runs after nearly every call, so what answers is imported only if due."""

from __future__ import annotations

from singularity.domain.base.keys import MAY_ADD, finish_keys, rules_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence
    from typing import Literal

    from singularity.domain.base.section_file import SectionFile
    from singularity.domain.handover.size_limit import Section
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.looks import Look
    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings

    Note = tuple[str, str]
    SignKind = Literal["prompt", "command", "output", "file", "edit"]

LOOKING = ("grep ", "rg ", " show ", "cat ", "sed ", "head ", "tail ", "nl ")
IN_PLACE = ("-i", "pi ", "pi.", "-Ei", "-ri", "-ni")  # as in `sed -i`, `sed -Ei` and `perl -pi`
DECLARING = ("def ", "func ", "function ", "fn ")
STAGING = (" add", " commit")
CHECKING = ("test", "lint", "check", "build", "spec", "verify", "tsc", "mypy", "vet", "clippy", "jest", "tox")


def shows_a_sign(section_file: SectionFile | None, kind: SignKind, text: str, said: Container[str] = ()) -> bool:
    """Return whether the text may bring up a habit that has not been said. `habits.signs` writes the signs."""
    signs = section_file.plain(f"signs in {kind}") if section_file else ()
    return any(key not in said and all(part in text for part in parts) for key, parts in signs)


def after_command(call: FinishedCall, cwd: str, said: Container[str], context: Surroundings) -> list[Note]:
    if not (
        shows_a_sign(context.section_file, "command", call.text, said)
        or shows_a_sign(context.section_file, "output", call.output, said)
        or any(error in call.output for pitfall in context.machine_pitfalls() for error in pitfall.trigger.errors)
    ):
        return []
    from singularity.domain.live.habits import habits_after_command

    return habits_after_command(call, cwd, said, context)


def sayings_about_files(section_file: SectionFile | None, said: Container[str], text: str) -> list[Note]:
    if not shows_a_sign(section_file, "file", text, said):
        return []
    from singularity.domain.live.users_words import unsaid_sayings
    from singularity.domain.notes.sayings import about_files_in

    return about_files_in(unsaid_sayings(section_file, said), text)


def after_edit(
    call: FinishedCall, paths: Sequence[str], conversation: Conversation, context: Surroundings
) -> list[Note]:
    from singularity.domain.live.hints import hints_after

    notes: list[Note] = []
    said = set(conversation.said)
    for path in paths:
        found = []
        if context.section_file and _may_touch_a_habit(context.section_file, path, call.new, said):
            from singularity.domain.live.habits import habits_after_edit

            found = habits_after_edit(path, call.old, call.new, said, context)
        if context.section_file and _may_change_a_head(call.old, call.new):
            from singularity.domain.live.callers import broken_calls

            found += broken_calls(path, call, conversation.edited, said, context)
        found += hints_after(path, call.new, paths, said, conversation, context)
        said.update(key for key, _ in found)
        notes += found
    return notes


def _may_change_a_head(old: str, new: str) -> bool:
    """Return whether the edit has changed or removed a line that begins a function, or one that may go on from it."""
    heads = (line for line in old.split("\n") if "(" in line and any(word in line for word in DECLARING))
    return any(line not in new or line.rstrip().endswith(("(", ",")) for line in heads)


def _may_touch_a_habit(section_file: SectionFile, path: str, written: str, said: Container[str]) -> bool:
    from singularity.domain.text.file_kinds import kind_of, lint_kind_of

    return (
        shows_a_sign(section_file, "edit", f"{path}\n{written}", said)
        or (kind_of(path) in section_file.plain("linted kinds") and rules_key(lint_kind_of(path)) not in said)
        or is_finish_due(section_file, path, said)
    )


def is_finish_due(section_file: SectionFile, path: str, said: Container[str]) -> bool:
    """Return whether this is the first edit of a kind of file that work is finished for."""
    from singularity.domain.text.file_kinds import PROGRAMS, kind_of

    kind = kind_of(path)
    is_said = any(key in said for key in finish_keys(kind, path))
    return not is_said and (kind in PROGRAMS or kind in section_file.plain("finished kinds"))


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


def second_chance(
    call: FinishedCall, paths: Sequence[str], look: Look | None, conversation: Conversation, context: Surroundings
) -> list[Section]:
    """Return a family's workflow if the call shows that a member is being added, and the task's words did not."""
    if not context.section_file or call.failed or context.options.by in ("cues", "words"):
        return []
    if conversation.so_far.follow_a_plan:  # its author has seen the members, and a review catches a forgotten list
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
    if not (context.section_file and (conversation.so_far.weighs(is_a_search=call.kind != "read") or may_seek)):
        return None
    if call.kind not in ("read", "search") and not (call.kind == "shell" and any(w in call.text for w in LOOKING)):
        return None
    from singularity.domain.live.looks import look_of

    return look if any(look := look_of(call, cwd, context.relative)) else None


def _may_turn_out_to_add(conversation: Conversation) -> bool:
    return MAY_ADD in conversation.said and not conversation.edited
