"""Notes about pitfalls: the costliest come before they can strike, the others when their trigger appears."""

from __future__ import annotations

from singularity.domain.text.quoting import as_code, plain, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Sequence

    from singularity.domain.memory.habits import Pitfall

    Note = tuple[str, str]
    Relative = Callable[[str], str | None]  # from an absolute path to the work tree's name for it

STRUCK = ":struck"  # after its id, the key of a pitfall that was said because it had just happened
MOST_AT_OPENING = 3
LONGEST_ERROR = 200
LONGEST_COMMAND = 120
FIXES = {
    "unprefix": "Dropping {old} before {rest} worked.",
    "prefix": "{prefixed} worked.",
    "drop": "It worked without {old}.",
    "add": "Adding {new} worked.",
    "replace": "{new} in place of {old} worked.",
    "folder": "It worked from {folder}.",
    "first": "It passed after {new}.",
    "edit": "It passed once {old} was taken out.",
    "cure": "It passed after an edit of {new}{block}.",
    "instead": "{new} did the same job.",
    "avoid": "{new} worked.",
}
# The same, to stand before the failure.
LEADS = FIXES | {
    "unprefix": "{rest} worked, without {old}.",
    "drop": "Leaving out {old} worked.",
    "folder": "Running from {folder} worked.",
    "first": "Running {new} first worked.",
    "edit": "Taking {old} out worked.",
    "cure": "An edit of {new}{block} worked.",
    "instead": "{new} worked.",
}


def opening_notes(pitfalls: Sequence[Pitfall], said: Container[str], instructions: str = "") -> list[Note]:
    """Return the costliest common pitfalls for the first prompt: a tool hook comes too late to prevent a mistake."""
    from singularity.domain.notes.instructions import covers

    distinct = {pitfall.id: pitfall for pitfall in reversed(pitfalls)}.values()
    costliest = sorted((p for p in distinct if p.common and not covers(instructions, p)), key=lambda p: -p.cost)
    return [(p.id, describe(p)) for p in costliest[:MOST_AT_OPENING] if p.id not in said]


def command_warnings(
    pitfalls: Sequence[Pitfall],
    command: str,
    output: str,
    failed: bool | None,
    said: Container[str],
    cwd: str = "",
    relative: Relative = lambda _: None,
    exists: Callable[[str], bool] = lambda _: True,
) -> list[Note]:
    """Return a warning for the pitfall that a finished shell call ran into, if any.

    `failed` is the agent's flag, if it gives one; a hidden failure is detected here. A mistake made in spite of the
    opening note gets only its fix, once. The instructions are not consulted: whatever they say has just failed to help.
    """
    for pitfall in filter(has_a_fix, pitfalls):
        key = pitfall.id + STRUCK
        is_due = key not in said and _is_triggered(pitfall, command, output, cwd, relative)
        if is_due and has_failed(command, output, failed) and (pitfall.fix.how != "cure" or exists(pitfall.fix.new)):
            return [(key, f"Known failure. {fix_of(pitfall)}" if pitfall.id in said else describe(pitfall))]
    return []


def edit_warnings(
    pitfalls: Sequence[Pitfall], kind: str, old: str, new: str, said: Container[str], instructions: str = ""
) -> list[Note]:
    """Return at most one warning, for a pitfall whose trigger an edit has added to a file of this kind."""
    added = [p for p in pitfalls if p.trigger.kind == kind and p.trigger.edit in new and p.trigger.edit not in old]
    if not added:
        return []
    from singularity.domain.notes.instructions import covers, mentions

    due = (p for p in added if p.id not in said and mentions(new, p.trigger.edit) and not covers(instructions, p))
    return [(pitfall.id, describe(pitfall)) for pitfall in due][:1]


def conflicts(pitfalls: Sequence[Pitfall], instructions: str) -> list[tuple[str, str, str]]:
    """Return the recurring pitfalls that the instructions lead into: the id, their line, and a line to add to it."""
    from singularity.domain.notes.instructions import covers, goes_against

    return [
        (pitfall.id, plain(line, LONGEST_ERROR), f"- {describe(pitfall).removeprefix('Pitfall: ')}")
        for pitfall in pitfalls
        if pitfall.sessions > 1 and not covers(instructions, pitfall) and (line := goes_against(instructions, pitfall))
    ]


def describe(pitfall: Pitfall) -> str:
    """Return the pitfall with its fix first, because an agent tends to run the first command that it is shown."""
    trigger = as_code(pitfall.trigger.command or pitfall.trigger.edit, LONGEST_COMMAND)
    times = f" in {pitfall.sessions} sessions" if pitfall.sessions > 1 else " before"
    error = quoted(pitfall.error, LONGEST_ERROR)
    if pitfall.fix.how == "shell":
        from singularity.domain.sessions.shell_traps import WHAT_HAPPENS

        return f"Pitfall: {fix_of(pitfall)} {WHAT_HAPPENS[pitfall.fix.old]}, as{times}: {error}."
    if pitfall.fix.how == "avoid":
        lacking = f" without {as_code(pitfall.fix.lacking, LONGEST_COMMAND)}" if pitfall.fix.lacking else ""
        failure = f"{as_code(pitfall.fix.old, LONGEST_COMMAND)}{lacking} failed{times} with {error}."
        return " ".join(filter(None, ("Pitfall:", fix_of(pitfall), failure)))
    return f"Pitfall: {_worded(pitfall, LEADS)} {trigger} failed{times} with {error}."


def fix_of(pitfall: Pitfall) -> str:
    """Return the fix as it is said after the failure."""
    if pitfall.fix.how == "shell":
        from singularity.domain.sessions.shell_traps import WAYS_ROUND

        return WAYS_ROUND.get(pitfall.fix.old, "")
    return _worded(pitfall, FIXES) if has_a_fix(pitfall) else ""


def has_a_fix(pitfall: Pitfall) -> bool:
    """Return whether there is anything to say once the mistake has been made."""
    return pitfall.fix.how != "avoid" or bool(pitfall.fix.new)


def _worded(pitfall: Pitfall, wordings: dict[str, str]) -> str:
    command, old, new = (plain(t, LONGEST_COMMAND) for t in (pitfall.trigger.command, pitfall.fix.old, pitfall.fix.new))
    texts = {"old": old, "new": new, "prefixed": f"{new} {command}", "rest": command.removeprefix(old).strip()}
    folder = as_code(f"{new}/", len(new) + 1) if new else "the top of the repository"
    quoted_texts = {name: as_code(text, len(text)) for name, text in texts.items()}
    block = f", in {quoted_texts['old']}" if old else ""
    return wordings[pitfall.fix.how].format(folder=folder, block=block, **quoted_texts)


def _is_triggered(pitfall: Pitfall, command: str, output: str, cwd: str, relative: Relative) -> bool:
    if not any(error in output for error in pitfall.trigger.errors):
        return False
    if pitfall.fix.how == "shell":
        from singularity.domain.sessions.shell_traps import traps_in

        return pitfall.fix.old in traps_in(command, output)
    from singularity.domain.sessions.triggers import is_remedy, makes_mistake
    from singularity.domain.text.shell_line import commands_run, filters_in

    if pitfall.fix.how == "avoid" and any(makes_mistake("", pitfall.fix, words, "") for words in filters_in(command)):
        return True
    for words, folder in commands_run(command, cwd, relative):
        if is_remedy(pitfall.fix, words):
            return False  # the fix is in, so this is another failure
        if makes_mistake(pitfall.trigger.command, pitfall.fix, words, folder):
            return True
    return False


def has_failed(command: str, output: str, flag: bool | None) -> bool:
    """Return whether a command that printed a known error failed.

    It did, unless its exit status or a summary says otherwise.
    """
    if flag or (flag is not None and not any(mark in command.strip() for mark in "|;\n")):
        return flag
    from singularity.domain.sessions.test_output import readable, summary_of

    return summary_of(readable(output)) != "passed"
