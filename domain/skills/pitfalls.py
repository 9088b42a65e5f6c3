"""The pitfalls that belong in a skill."""

from collections.abc import Sequence

from msgspec.structs import replace

from singularity.domain.memory.habits import Pitfall
from singularity.domain.notes.instructions import mentions
from singularity.domain.notes.pitfalls import describe
from singularity.domain.skills.markdown import bulleted, section
from singularity.domain.text.file_kinds import kind_of

MOST_PITFALLS = 5


def pitfall_section(pitfalls: Sequence[Pitfall], commands: Sequence[str], files: Sequence[str]) -> list[str]:
    """Return the costliest pitfalls of these commands and files, in an order that their cost does not change."""
    due = sorted((each for each in pitfalls if _is_due(each, commands, files)), key=lambda each: -each.cost)
    lines = (describe(replace(each, sessions=1)).removeprefix("Pitfall: ") for each in due[:MOST_PITFALLS])
    return section("Pitfalls", bulleted(sorted(lines)))


def _is_due(pitfall: Pitfall, commands: Sequence[str], files: Sequence[str]) -> bool:
    trigger, fix = pitfall.trigger, pitfall.fix
    if trigger.edit:
        return trigger.kind in map(kind_of, files)
    if fix.how == "cure":
        return fix.new in files
    forms = (trigger.command, trigger.command.removeprefix(fix.old).strip(), fix.new * (fix.how == "instead"))
    is_run = any(mentions(command, form) for command in commands for form in forms)
    return is_run or (pitfall.common and bool(files))
