"""Filtering out leads that match a task's words only through earlier changes of another name or kind."""

from __future__ import annotations

from singularity.domain.leads.signals import YOUNG
from singularity.domain.text.paths import fixed_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from singularity.domain.memory.workflow import Workflow
    from singularity.domain.picking.cues import Pick

SERIAL = 4  # digits that begin the name of a file which is written once, such as a migration


def lookalikes(picks: Sequence[Pick], workflows: Sequence[Workflow], records: int) -> Callable[[str], bool]:
    """Return a test for paths that only look relevant to the task. `records` is the number of records in memory."""
    created = (step.path for pick in picks for step in pick.workflow.steps if step.action == "create")
    siblings = tuple(filter(None, map(fixed_folder, created)))
    # In a young history, all that is known of a registry is the workflow which this task's words did not select.
    registries = {
        step.path
        for workflow in (workflows if records < YOUNG else ())
        if any(cue.selects for cue in workflow.cues) and any(step.action == "create" for step in workflow.steps)
        for step in workflow.steps
        if step.required
    }
    return lambda path: path in registries or path.startswith(siblings) or path.rpartition("/")[2][:SERIAL].isdigit()
