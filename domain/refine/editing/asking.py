"""What a model is shown of the workflows."""

import json
from collections.abc import Mapping, Sequence
from typing import Literal

from singularity.domain.llm.port import LONGEST_PROMPT, ModelQuestion, question
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.record import Record

Purpose = Literal["revise", "cues"]

CHANGES_SHOWN = (12, 6, 3, 1)  # of each workflow: the most with which all workflows fit
OTHER_TASKS, MOST_FILES, MOST_BLOCKS = 40, 10, 2
LONGEST_TASK = 160


def question_about(workflows: Sequence[Workflow], records: Sequence[Record], purpose: Purpose) -> ModelQuestion:
    by_id = {record.id: record for record in records}
    members = {record for workflow in workflows for record in workflow.evidence}
    others = [record for record in records if record.id not in members][-OTHER_TASKS:]
    for most in CHANGES_SHOWN:
        material = {
            "workflows": [_workflow(workflow, by_id, most, purpose) for workflow in workflows],
            "other_tasks": [record.task[:LONGEST_TASK] for record in others],
        }
        if len(json.dumps(material, ensure_ascii=False)) <= LONGEST_PROMPT:
            break
    shown = [*others, *(by_id[record] for record in members if record in by_id)]
    return question(__package__, purpose, material, sources=sorted({s for record in shown for s in record.sources}))


def _workflow(workflow: Workflow, records: Mapping[str, Record], most: int, purpose: Purpose) -> dict[str, object]:
    changes = [records[record] for record in workflow.evidence if record in records][-most:]
    shown: dict[str, object] = {
        "id": workflow.id,
        "name": workflow.name,
        "blanks": [blank.label for blank in workflow.blanks],
        "cues": [{"cue": cue.wording, "right": cue.right, "wrong": cue.wrong} for cue in workflow.cues if cue.selects],
        "tasks": [record.task[:LONGEST_TASK] for record in changes],
    }
    if purpose == "cues":
        return shown
    steps = [
        {
            "path": step.path,
            "need": "required" if step.required else "optional",
            "condition": step.condition,
            "taken": f"{step.count} of {step.of}",
            "places": [" › ".join(place.blocks) for place in step.places],
        }
        for step in workflow.steps
    ]
    files = [
        {
            file.path: list(dict.fromkeys(" › ".join(edit.blocks) for edit in file.edits))[:MOST_BLOCKS]
            for file in record.files[:MOST_FILES]
        }
        for record in changes
    ]
    return shown | {"steps": steps, "next": [edge.to for edge in workflow.edges], "files_of_each_task": files}
