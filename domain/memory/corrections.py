"""What the user has changed of a workflow or a routine. These are stored formats."""

from msgspec import Struct

from singularity.domain.memory.habits import Routine


class Correction(Struct, frozen=True, kw_only=True):
    """A whole `routine`, or else the differences from a workflow as it is learned, which goes on being learned."""

    routine: Routine | None = None
    name: str = ""
    dropped_steps: tuple[str, ...] = ()  # each as it is written: "edit docs/{name}.md"
    added_steps: tuple[str, ...] = ()
    dropped_cues: tuple[str, ...] = ()  # as phrases
    added_cues: tuple[str, ...] = ()  # as they were written
    commands: tuple[str, ...] | None = None  # of its check; None leaves that to learning
