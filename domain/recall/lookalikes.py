"""Leads that share a task's words only because earlier changes of another name, or another kind, had them too."""

from __future__ import annotations

from singularity.domain.recall.paths import fixed_folder
from singularity.domain.recall.signals import YOUNG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from singularity.domain.recall.choosing import Choice, Lead
    from singularity.domain.recall.knowledge import Knowledge

SERIAL = 4  # digits that begin the name of a file which is written once, such as a migration


def without_lookalikes(choice: Choice, knowledge: Knowledge) -> list[Lead]:
    """A file that the task names is never one."""
    created = (step.path for pick in choice.picks for step in pick.workflow.steps if step.action == "create")
    siblings = tuple(filter(None, map(fixed_folder, created)))
    # In a young history, all that is known of a registry is the workflow which this task's words did not select.
    registries = {
        step.path
        for workflow in (knowledge.workflows if len(knowledge.index.changed) < YOUNG else ())
        if any(cue.selects for cue in workflow.cues) and any(step.action == "create" for step in workflow.steps)
        for step in workflow.steps
        if step.required
    }

    def is_lookalike(path: str) -> bool:
        return path in registries or path.startswith(siblings) or path.rpartition("/")[2][:SERIAL].isdigit()

    return [lead for lead in choice.leads if choice.signals.names_file(lead.path) or not is_lookalike(lead.path)]
