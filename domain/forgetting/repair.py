"""The version that follows one whose text was damaged on disk."""

from collections.abc import Sequence
from typing import TypeVar

from singularity.domain.gate.rounds import Current, build, with_evidence
from singularity.domain.log.blobs import Blobs
from singularity.domain.log.identity import Ref
from singularity.domain.memory.habits import Habits
from singularity.domain.memory.memory import Candidate, Memory
from singularity.domain.memory.ranking import Ranking
from singularity.domain.memory.routes import Routes
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence

T = TypeVar("T")


def salvaged(candidate: Ref, earlier: Memory, blobs: Blobs) -> tuple[Memory, bool]:
    """Return the candidate's parts that can be read, with an `earlier` version's in the place of the others.

    The second value says whether all its workflows could be read.
    """
    if not (found := _whole([candidate], Candidate, blobs)):
        return earlier, False
    parts = found[0]
    workflows = _whole(parts.workflows, Workflow, blobs)
    is_complete = len(workflows) == len(parts.workflows)
    if not is_complete:
        kept = {workflow.id for workflow in workflows}
        workflows += [workflow for workflow in earlier.workflows if workflow.id not in kept]
    memory = Memory(
        workflows=tuple(workflows),
        ranking=next(iter(_whole([parts.ranking], Ranking, blobs)), earlier.ranking),
        habits=next(iter(_whole([parts.habits], Habits, blobs)), earlier.habits),
        routes=next(iter(_whole([parts.routes], Routes, blobs)), earlier.routes) if parts.routes else Routes(),
    )
    return memory, is_complete


def mended(current: Current, evidence: Evidence, *, has_its_workflows: bool) -> Memory:
    """Return the salvaged memory in `current` brought up to date, with its workflows induced anew if it lacks any."""
    return with_evidence(current.memory, evidence) if has_its_workflows else build(current, evidence)


def _whole(refs: Sequence[Ref], kind: type[T], blobs: Blobs) -> list[T]:
    present = blobs.present(refs)
    return blobs.load([ref for ref in refs if ref in present], kind)
