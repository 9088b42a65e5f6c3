"""Finding memory's items by their ids, and the generated files among their steps."""

import re
from collections.abc import Iterable

from singularity.adapters.cache.recall_files import tooling_in
from singularity.cli.services.subject import Subject
from singularity.domain.base.errors import SingularityError
from singularity.domain.handover.generated_files import commands_that_write
from singularity.domain.log.identity import by_prefix
from singularity.domain.memory.revisions import SHORTEST_ID
from singularity.domain.memory.workflow import Workflow
from singularity.projections.memory import InUse

_ID = re.compile(f"[0-9a-f]{{{SHORTEST_ID},}}")


def memory_or_workflow(subject: Subject, name: str | None) -> tuple[InUse, Workflow | None]:
    """Return the memory at the point that `name` gives, or else the current one and its workflow of that id."""
    try:
        if name is not None:
            subject.candidate_at(name)
    except SingularityError as no_point:
        if not (name and _ID.fullmatch(name)):
            raise
        used = subject.as_of(None)
        workflows = {each.id: each for each in used.memory.workflows}
        if found := by_prefix(name, workflows):
            return used, workflows[found]
        raise not_in_use(subject, name, f"'{name}' names no workflow, and no point in this memory.") from no_point
    return subject.as_of(name), None


def not_in_use(subject: Subject, prefix: str, otherwise: str) -> SingularityError:
    """Return the error for an id that names nothing in use. It says `otherwise`, unless the item is retired."""
    if item := by_prefix(prefix, subject.history.retired):
        return SingularityError(f"'{prefix}' is retired. To use it again: singularity retire {item} --undo")
    return SingularityError(f"{otherwise} `singularity workflows show` lists the ids.")


def generators_of(subject: Subject, workflows: Iterable[Workflow]) -> dict[str, str]:
    """Return the command for each pattern of generated files, as the tree last declared it or a check showed it."""
    tooling = tooling_in(subject.store.home, subject.id)
    return commands_that_write(tooling.generated if tooling else (), workflows)
