"""The steps that red checks have taught a workflow."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.habits.cures import Cure, blocks_of, cured_by, cures_in
from singularity.domain.habits.tuning import FEWEST_CURE_SESSIONS
from singularity.domain.log.identity import digest, short
from singularity.domain.memory.workflow import Place, Step, Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.workflows.tuning import REQUIRED


def with_cures(workflows: Sequence[Workflow], evidence: Evidence) -> list[Workflow]:
    """Return the workflows with a step for each file that their changes kept overlooking until a check failed."""
    records, cured = {record.id: record for record in evidence.records}, list(workflows)
    for cure in cures_in(evidence.stretches):
        cured = [_with_cure(workflow, cure, records) for workflow in cured]
    return cured


def _with_cure(workflow: Workflow, cure: Cure, records: Mapping[str, Record]) -> Workflow:
    """Count the cure's step from its first failure on: the changes before that may be older than the check."""
    changes = {at: records[each] for at, each in enumerate(workflow.evidence) if each in records}
    struck = [at for at, record in changes.items() if cured_by(cure, record)]
    known = next((step for step in workflow.steps if step.path == cure.path), None)
    if len(struck) < FEWEST_CURE_SESSIONS or (known and known.required):
        return workflow
    since = [at for at in changes if at >= struck[0]]
    taken = tuple(at for at in since if cure.path in changes[at].paths)
    share = round(len(taken) / len(since), 2)
    blocks = blocks_of(cure, list(changes.values()))
    step = Step(
        id=short(digest(workflow.id, cure.path)),
        action="edit",
        path=cure.path,
        places=known.places if known else (Place(blocks=blocks, count=len(struck), of=len(taken)),) * bool(blocks),
        required=share >= REQUIRED,
        condition=known.condition if known and share < REQUIRED else "",
        count=len(taken),
        of=len(since),
        share=share,
        evidence=taken,
    )
    steps = sorted([*(each for each in workflow.steps if each is not known), step], key=lambda each: not each.required)
    return replace(workflow, steps=tuple(steps))
