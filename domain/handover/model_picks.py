"""What a model is shown to pick workflows, and how much of its answer is believed."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from singularity.domain.handover.tuning import MODEL_CERTAINTY
from singularity.domain.llm.port import LONGEST_TASK, Answer
from singularity.domain.llm.replies import ClaimRejected, require
from singularity.domain.picking.cues import Pick, is_done, merged
from singularity.domain.picking.phrases import values_fitting
from singularity.domain.text.quoting import plain
from singularity.domain.text.spelling import occurs
from singularity.domain.text.task import Task
from singularity.domain.text.words import split, squash, terms

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Blank, Workflow


MOST_WORKFLOWS, MOST_STEPS, MOST_EXAMPLES, MOST_CHOICES = 40, 8, 4, 30
LONGEST_NAME = 60
MOST_USES = 20


def shortlist(task: Task, workflows: Sequence[Workflow]) -> list[Workflow]:
    """Return the workflows to offer the model, likeliest first in case the prompt is cut."""
    asked = set(terms(task.text))
    pickable = (each for each in workflows if not each.method)  # a method goes with a task's kind, and is not picked
    return sorted(pickable, key=lambda each: (-len(asked.intersection(each.words)), -each.changes))[:MOST_WORKFLOWS]


def material(task: Task, workflows: Sequence[Workflow], paths: Collection[str]) -> dict[str, object]:
    def blank(each: Blank) -> dict[str, object]:
        if each.path:
            choices = sorted(values_fitting(each.path, paths).values(), key=lambda v: (not occurs(v, task.text), v))
            return {"blank": each.label, "choices": choices[:MOST_CHOICES]}
        return {"blank": each.label, "earlier": each.earlier[:MOST_EXAMPLES]}

    described = [
        {
            "id": workflow.id,
            "name": workflow.name,
            "asked_for_as": [cue.wording for cue in workflow.cues if cue.selects][:MOST_EXAMPLES],
            "steps": [f"{step.action} {step.path}" for step in workflow.steps if step.required][:MOST_STEPS],
            "blanks": [blank(each) for each in workflow.blanks],
        }
        for workflow in workflows
    ]
    items = [{"item": number, "text": plain(item, 200)} for number, item in enumerate(_items(task), 1)]
    return {"task": task.text[:LONGEST_TASK], "items": items, "workflows": described}


def verified(
    answer: Answer, task: Task, workflows: Sequence[Workflow], paths: Collection[str]
) -> tuple[list[Pick], list[str]]:
    """Return the picks that hold, and the reason for refusing each of the others."""
    known, items = {workflow.id: workflow for workflow in workflows}, ["", *_items(task)]
    picks, refusals = [], []
    for claim in answer["picks"][:MOST_USES]:
        try:
            require(claim["workflow"] in known, "there is no such workflow")
            require(0 <= claim["item"] < len(items), f"the task has no item {claim['item']}")
            workflow = known[claim["workflow"]]
            values = _values(claim["values"], workflow, task, paths)
            require(not is_done(workflow, values, paths), "what it would create is there already")
            picks.append(Pick(workflow, MODEL_CERTAINTY, [(items[claim["item"]], values)]))
        except ClaimRejected as reason:
            refusals.append(f'The pick "{plain(claim["workflow"], LONGEST_NAME)}" was refused: {reason}.')
    return merged(picks), refusals


def _items(task: Task) -> list[str]:
    """Return the task's items. A plan has none, because its items are the steps of one change."""
    return [] if task.is_plan else task.items()[1]


def _values(claims: Sequence[Any], workflow: Workflow, task: Task, paths: Collection[str]) -> dict[str, str]:
    """Return the blanks' verified values. Only the task's words and file names pass, so nothing is smuggled in."""
    given = {claim["blank"]: claim["value"] for claim in claims}
    values = {}
    for each in workflow.blanks:
        value = given.get(each.label, "").strip()
        shown = f'"{plain(value, LONGEST_NAME)}"'
        if each.path:
            fitting = values_fitting(each.path, paths).get(squash(value), "")
            require(fitting, f"no file fits {each.label} = {shown}")
            values[each.label] = fitting
        elif value:
            name = " ".join(split(value)) if value.isascii() else value.lower()
            is_plain = len(value) <= LONGEST_NAME and name.replace(" ", "").isalnum()
            require(is_plain and occurs(name, task.text), f"the task does not name {shown}")
            values[each.label] = name
    return values
