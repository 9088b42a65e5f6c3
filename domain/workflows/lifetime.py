"""When a workflow ends: it lasts as long as its places do, however much else happens in the repository."""

from collections.abc import Iterable, Iterator, Sequence, Set

from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.workflows.tuning import FEWEST_CHANGES


def deleted_in(records: Iterable[Record]) -> set[str]:
    """Return the files that the main line has deleted, and not made again."""
    merged = (record for record in records if not (record.unmerged or record.eval_task))
    last_action = {file.path: file.action for record in merged for file in record.files}
    return {path for path, action in last_action.items() if action == "delete"}


def has_lost_its_places(workflow: Workflow, deleted: Set[str]) -> bool:
    """Return whether most of the files that it must edit have been deleted, or all its steps but one."""
    required = [step for step in workflow.steps if step.required]
    files = [step.path for step in required if step.action == "edit"]
    lost = sum(path in deleted for path in files)
    return 2 * lost > len(files) or (lost > 0 and len(required) - lost == 1)


def outliving(parents: Sequence[Workflow], induced: Sequence[Workflow], evidence: Evidence) -> Iterator[Workflow]:
    """Yield the parents that were not induced again only because their records are too old to be learned from."""
    recent, successors = {record.id for record in evidence.records}, {workflow.id for workflow in induced}
    deleted = deleted_in(evidence.records) if evidence.older else set()
    for parent in (each for each in parents if each.id not in successors):
        stands = all(record in recent or record in evidence.older for record in parent.evidence)
        is_out_of_sight = sum(record in recent for record in parent.evidence) < min(FEWEST_CHANGES, parent.changes)
        if stands and is_out_of_sight and not has_lost_its_places(parent, deleted):
            yield parent
