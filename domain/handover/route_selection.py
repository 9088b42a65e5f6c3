"""The route for a task: chosen by a model among the best kinds, or else the clear best match."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.handover.route_matching import best_kinds, clear_match, served
from singularity.domain.llm.port import LONGEST_TASK, Model, ModelError, question
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.memory.routes import Kind, RouteStep


class Route(NamedTuple):
    """A kind of task with the `steps` to take, and the `open` ones whose conditions the agent is to judge."""

    kind: Kind
    steps: Sequence[RouteStep]
    open: Sequence[RouteStep] = ()

    def note(self) -> list[list[str]]:
        """Return the route as a conversation keeps it, so that it can be handed over again without asking a model."""
        return [[self.kind.id], [step.id for step in self.steps], [step.id for step in self.open]]

    @staticmethod
    def from_note(note: Sequence[Sequence[str]], kinds: Sequence[Kind]) -> Route | None:
        if not (kind := next((each for each in kinds if each.id in note[0]), None)):
            return None
        return Route(kind, *([step for step in kind.steps if step.id in ids] for ids in note[1:]))


def route_for(
    task: Task, kinds: Sequence[Kind], model: Model | None, on_failure: Callable[[str], None] = lambda _: None
) -> Route | None:
    best = best_kinds(task, kinds)
    if best and model:
        try:
            return _by_model(task, [kind for _, kind in best], model)
        except ModelError as error:
            on_failure(f"{error} The words chose instead.")
    if not (kind := clear_match(task, best)):
        return None
    steps = served(task, kind)
    return Route(kind, steps, [step for step in kind.steps if step not in steps])


def _by_model(task: Task, kinds: Sequence[Kind], model: Model) -> Route | None:
    """Return the route that a model chooses, or None. It can choose only among these kinds and their steps."""
    offered = [
        {
            "id": kind.id,
            "name": kind.name,
            "examples": kind.examples,
            "steps": [
                {"id": s.id, "name": s.name, "required": s.required, "condition": s.condition} for s in kind.steps
            ],
        }
        for kind in kinds
    ]
    sources = (record for kind in kinds for record in kind.evidence)
    answer = model.ask(
        question(__package__, "route", {"kinds": offered, "task": task.text[:LONGEST_TASK]}, sources=sources)
    )
    kind = next((kind for kind in kinds if kind.id == answer["kind"]), None)
    return Route(kind, [step for step in kind.steps if step.required or step.id in answer["steps"]]) if kind else None
