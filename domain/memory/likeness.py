"""How far two workflows are the same one. Inheriting an id, comparing versions and sharing all ask here."""

from singularity.domain.memory.workflow import Workflow
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import jaccard


def workflow_likeness(a: Workflow, b: Workflow) -> float:
    """Return the share of their records, or of their required files, that both have."""
    if bool(a.method) != bool(b.method):
        return 0.0
    by_records = jaccard({*a.evidence}, {*b.evidence})
    by_files = 0.0 if a.method else jaccard(required_files(a), required_files(b))
    return max(by_records, by_files) + by_records / 100  # between two with the same files, the records decide


def required_files(workflow: Workflow) -> set[str]:
    """Return the paths of the required steps, with `*` for each blank, since labels do not change what a step does."""
    return {BLANK.sub("*", step.path) for step in workflow.steps if step.required}
