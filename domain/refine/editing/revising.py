"""Asking for edits, the policy for mere rewording, and keeping what a model improved."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from singularity.domain.gate import policies
from singularity.domain.llm.port import Answer
from singularity.domain.log.events import Figures
from singularity.domain.memory.edits import WORDING, ModelEdit
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.record import Record
from singularity.domain.records.unrequested import is_volunteered
from singularity.domain.refine.editing.editor import Editor, is_in_force
from singularity.domain.workflows.steps import takers_of

MOST_EDITS = 100  # of one answer


def loses_nothing(candidate: Figures, current: Figures) -> bool:
    return candidate.right >= current.right and candidate.wrong <= current.wrong


# Replay cannot see that a name is clearer, so wording could never be "better". It may lose on neither figure.
REWORDED = policies.Policy("reworded", policies.replay, loses_nothing, policies.PARAMETERS)


def edits_in(answer: Answer, standing: Iterable[ModelEdit]) -> list[ModelEdit]:
    """Return the answer's edits, except to names and labels that a model already gave.

    Nothing could show that a second name is better than the first.
    """
    settled = {(edit.workflow, edit.what) for edit in standing if edit.what in ("name", "blank")}
    edits = msgspec.convert(answer["edits"][:MOST_EDITS], list[ModelEdit])
    return [edit for edit in edits if (edit.workflow, edit.what) not in settled]


def wording_among(edits: Iterable[ModelEdit]) -> list[ModelEdit]:
    return [edit for edit in edits if edit.what in WORDING]


def standing_in(memory: Memory, verified: Iterable[ModelEdit]) -> list[ModelEdit]:
    """Return the verified edits that are in force in this memory, which leaves out rejected and undone ones."""
    by_id = {workflow.id: workflow for workflow in memory.workflows}
    return [e for e in dict.fromkeys(verified) if e.workflow in by_id and is_in_force(e, by_id[e.workflow])]


def with_edits(memory: Memory, edits: Sequence[ModelEdit], editor: Editor) -> Memory:
    """Apply the edits to the memory. Each is verified again, so one that later records contradict is dropped."""
    return replace(memory, workflows=editor.edited(memory.workflows, edits)[0])


def without_the_volunteered(memory: Memory, records: Sequence[Record]) -> Memory:
    """Return the memory with every step made optional that annotations have shown agents to volunteer."""
    by_id = {record.id: record for record in records}

    def relaxed(workflow: Workflow) -> Workflow:
        members = [by_id[record] for record in workflow.evidence if record in by_id]
        if not any(record.annotation for record in members):
            return workflow
        steps = (replace(s, required=False) if is_volunteered(takers_of(s, members)) else s for s in workflow.steps)
        return replace(workflow, steps=tuple(steps))

    return replace(memory, workflows=tuple(map(relaxed, memory.workflows)))
