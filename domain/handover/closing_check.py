"""The check that closes a hand-over."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.handover.size_limit import Section
    from singularity.domain.notes.check_line import Note
    from singularity.domain.notes.checks import Proof


def closing_check(
    sections: Sequence[Section], proofs: Sequence[Proof], recall_file: RecallFile, said: Container[str]
) -> list[Note]:
    """Return the check for the files of these workflows, unless all its commands have been given already."""
    if not (parts := [part for section in sections for part in section.parts]):
        return []
    from singularity.domain.notes.checks import check_of  # most prompts get no workflow

    files = (path for part in parts for path in (*part.created, *(at.path for at in part.locations)))
    regenerating = (command for part in parts for _, command in part.generated if command)
    check = check_of(list(dict.fromkeys(files)), [], recall_file.commands, list(dict.fromkeys(regenerating)), proofs)
    return [] if all(step.keys[0] in said for step in check.steps) else check.notes()
