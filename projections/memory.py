"""Memory at any point."""

from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.blobs import Blobs, load_one
from singularity.domain.habits.learn import without
from singularity.domain.habits.shapes import Habits, Remembered
from singularity.domain.identity import Ref
from singularity.domain.memory.memory import Candidate, Memory
from singularity.domain.memory.ranking import Ranking
from singularity.domain.routes.graph import Routes
from singularity.domain.workflows.workflow import Workflow
from singularity.projections.history import History


def memory_of(candidate: Ref | None, blobs: Blobs) -> Memory:
    if candidate is None:
        return Memory()
    parts = load_one(blobs, candidate, Candidate)
    return Memory(
        workflows=tuple(blobs.load(parts.workflows, Workflow)),
        ranking=load_one(blobs, parts.ranking, Ranking),
        habits=load_one(blobs, parts.habits, Habits),
        routes=load_one(blobs, parts.routes, Routes) if parts.routes else Routes(),
        evidence=tuple(event for chunk in blobs.load(parts.evidence, list[str]) for event in chunk),
    )


class InUse(NamedTuple):
    candidate: Ref | None
    memory: Memory
    remembered: list[Remembered]


def in_use(history: History, blobs: Blobs, candidate: Ref | None, until: float = inf) -> InUse:
    """A candidate as it was used, with the user's own lines and retirements up to a position in the log.

    Retired items stay in the versions, where their heirs inherit their ids, and are left out only here.
    """
    retired = {item for item, position in history.retired.items() if position <= until}
    lines = blobs.load([line for line, position in history.remembered.items() if position <= until], Remembered)
    memory = memory_of(candidate, blobs)
    workflows = tuple(workflow for workflow in memory.workflows if workflow.id not in retired)
    routes = Routes(
        kinds=tuple(kind for kind in memory.routes.kinds if kind.id not in retired),
        warnings=tuple(warning for warning in memory.routes.warnings if warning.id not in retired),
    )
    memory = replace(memory, workflows=workflows, habits=without(memory.habits, retired), routes=routes)
    return InUse(candidate, memory, [line for line in lines if line.id not in retired])
