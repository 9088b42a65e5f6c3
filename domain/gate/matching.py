"""Recognising an item of one memory in another, where it may have another id.

Ids pass from parent to child only. A fresh build, an import, or a version in between that lacked the item breaks the
chain, but the item is still the one that the user has seen, and perhaps retired.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from singularity.domain.habits.learn import same_job, same_mistake
from singularity.domain.memory.habits import Pitfall, Routine
from singularity.domain.memory.likeness import workflow_likeness
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.routes import Kind
from singularity.domain.memory.workflow import Workflow
from singularity.domain.text.words import jaccard

ALIKE = 0.5  # of their records, or of their required files, are common to both

Item = TypeVar("Item", Workflow, Kind, Pitfall, Routine)


def previous_ids(earlier: Memory, later: Memory) -> dict[str, str]:
    """Map the id of each item that only `later` has to the id of the same item in `earlier`, where there is one."""
    return dict(
        [
            *_matches(earlier.workflows, later.workflows, workflow_likeness),
            *_matches(earlier.routes.kinds, later.routes.kinds, lambda a, b: jaccard({*a.evidence}, {*b.evidence})),
            *_matches(_pitfalls(earlier), _pitfalls(later), same_mistake),
            *_matches(earlier.habits.routines, later.habits.routines, same_job),
        ]
    )


def same_workflow(a: Workflow, b: Workflow) -> bool:
    return workflow_likeness(a, b) >= ALIKE


def ids_in(memory: Memory) -> set[str]:
    """Return the ids of all the items that can be retired."""
    calls, habits = memory.habits.calls, memory.habits
    kinds = (memory.workflows, memory.routes.kinds, _pitfalls(memory), calls.finishes, calls.rules)
    return {item.id for items in (*kinds, habits.routines, habits.styles, habits.sayings) for item in items}


def _matches(
    earlier: Sequence[Item], later: Sequence[Item], likeness: Callable[[Item, Item], float]
) -> Iterator[tuple[str, str]]:
    """Yield the new and the old id of each item whose id changed.

    An item that keeps its id matches no other: whatever resembles it is new.
    """
    old, new = {each.id for each in earlier}, {each.id for each in later}
    gone = [each for each in earlier if each.id not in new]
    for item in (each for each in later if gone and each.id not in old):
        best, previous_id = max((likeness(each, item), each.id) for each in gone)
        if best >= ALIKE:
            yield item.id, previous_id


def _pitfalls(memory: Memory) -> list[Pitfall]:
    return [*memory.habits.calls.pitfalls, *memory.routes.warnings]
