"""What is said to a short request: the chore's commands and the house style. Never a place."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from singularity.domain.notes.instructions import mentions
from singularity.domain.text.prompt_kinds import asks_to_commit, cues_in, request_in
from singularity.domain.text.quoting import as_code, inert, quoted

if TYPE_CHECKING:
    from singularity.domain.memory.habits import Chore, Style

Note = tuple[str, str]

LONGEST_COMMAND = 120
LONGEST_FORM = 80
SAID_OF = {
    "subject": ("commit message", "commit subject", "conventional commit", "commit title"),
    "changelog": ("changelog", "changeset"),
}


def chore_notes(
    chores: Sequence[Chore], styles: Sequence[Style], prompt: str, said: Container[str], instructions: str = ""
) -> list[Note]:
    """Return at most three notes: the commands of the chore asked for, and the styles if a commit is due."""
    chore = _asked_for(chores, prompt)
    notes = []
    told = {command for each in chores if each.id in said for command in each.commands}
    if chore and not all(c in told or mentions(instructions, c.partition(" {")[0]) for c in chore.commands):
        commands = ", ".join(as_code(command, LONGEST_COMMAND) for command in chore.commands)
        notes.append((chore.id, f"In {chore.sessions} earlier sessions this was done with: {commands}"))
    if asks_to_commit(prompt) or (chore and any(command.startswith("git commit") for command in chore.commands)):
        known = instructions.lower()
        notes += [(s.id, _describe(s)) for s in styles if not any(words in known for words in SAID_OF[s.about])]
    return [note for note in notes if note[0] not in said]


def _asked_for(chores: Sequence[Chore], prompt: str) -> Chore | None:
    """Return the chore with the longest matching cue; among equals, the one with the most commands."""
    cues = cues_in(request_in(prompt))
    if "commit" in cues and not asks_to_commit(prompt):
        cues.remove("commit")
    cued = [(len(cue.split()), len(chore.commands), chore) for chore in chores for cue in chore.cues if cue in cues]
    return max(cued, key=lambda found: found[:2])[2] if cued else None


def _describe(style: Style) -> str:
    if style.about == "changelog":
        return f"{style.commits} of the last {style.of} changes to code came with a changelog entry."
    example = f", as in {quoted(style.example, LONGEST_FORM)}" if style.example else ""
    return f"Commit subjects here ({style.commits} of the last {style.of}): {inert(style.form, LONGEST_FORM)}{example}."
