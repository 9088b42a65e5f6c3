"""The graph, as it is stored. A field may be added with a default; any other change needs a new format."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from singularity.domain.evaluation.results import Stored
from singularity.domain.memory.annotation import Dropped

CHECKLIST = "A checklist from earlier work on this repository. Follow a step only where it fits your task."
WARNINGS = "Warnings from earlier work on this repository."


class GraphStep(Struct, frozen=True, kw_only=True):
    name: str  # unique in its graph
    when: str
    how: str = ""  # empty while only failed attempts have taught it
    avoid: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()
    after: tuple[str, ...] = ()  # the edges: names of the steps that come before it


class Graph(Stored, frozen=True, kw_only=True):
    """One version of the graph. Each attempt that is read makes a new one."""

    steps: tuple[GraphStep, ...] = ()
    attempts: tuple[str, ...] = ()  # the ids of those read so far, in order
    dropped: tuple[Dropped, ...] = ()  # from what the model proposed for this version

    @property
    def version(self) -> int:
        return len(self.attempts)


def checklist(steps: Sequence[GraphStep]) -> str:
    return "\n".join([CHECKLIST, *step_lines(steps)]) if steps else ""


def warnings(steps: Sequence[GraphStep]) -> str:
    lines = dict.fromkeys(f"- Avoid: {warning}" for step in steps for warning in step.avoid)
    return "\n".join([WARNINGS, *lines]) if lines else ""


def step_lines(steps: Sequence[GraphStep]) -> Iterator[str]:
    names = {step.name for step in steps}
    for number, step in enumerate(steps, 1):
        parts = [
            ("When", step.when),
            ("After", "; ".join(name for name in step.after if name in names)),
            ("How", step.how),
            *(("Avoid", warning) for warning in step.avoid),
            ("Files", ", ".join(step.files)),
            *(("Command", command) for command in step.commands),
        ]
        yield f"{number}. {step.name}"
        yield from (f"   {label}: {text}" for label, text in parts if text)
