"""What the user has said or written, as the recall file has it: sayings, remembered lines and added steps."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from singularity.domain.base.section_file import SectionFile
    from singularity.domain.handover.size_limit import Section
    from singularity.domain.memory.habits import GivenSaying

    Note = tuple[str, str]


def unsaid_sayings(section_file: SectionFile | None, said: Container[str]) -> list[GivenSaying]:
    return [each for each in section_file.as_objects("sayings") if each.saying.id not in said] if section_file else []


def remembered(
    section_file: SectionFile | None, said: Container[str], *, prompt: str = "", command: str = "", path: str = ""
) -> list[Note]:
    if not (section_file and (lines := section_file.as_objects("remembered"))):
        return []
    from singularity.domain.notes.remembered import remembered_notes

    return remembered_notes(lines, said, prompt=prompt, command=command, path=path, edited=bool(path))


def added_steps(section_file: SectionFile | None, sections: Sequence[Section], said: Container[str]) -> list[Note]:
    """Return the steps that the user has added to the workflows of a hand-over."""
    added = section_file.plain("added steps") if section_file else {}
    if not (edited := [section for section in sections if section.workflow in added]):
        return []
    from singularity.domain.notes.added_steps import added_step_notes

    return [note for section in edited for note in added_step_notes(added[section.workflow], section.values, said)]
