"""What route memory says after a tool call."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings

    Note = tuple[str, str]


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
