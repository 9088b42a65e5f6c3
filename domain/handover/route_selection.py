"""The route for a task: chosen by a model among the best kinds, or else by evidence or by its words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.handover.route_matching import BEST, best_kinds, clear_match, served
from singularity.domain.llm.port import LONGEST_TASK, Model, ModelError, question
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.handover.route_evidence import Match
    from singularity.domain.memory.routes import Kind, RouteStep


class Route(NamedTuple):
    """A kind of task with the `steps` to take, and the `open` ones whose conditions the agent is to judge."""

    kind: Kind
    steps: Sequence[RouteStep]
    open: Sequence[RouteStep] = ()
    lines: Sequence[str] = ()  # of the task's own member, each as "line:path". They replace those of earlier runs

    def note(self) -> list[list[str]]:
        """Return the route as a conversation keeps it, so that it can be handed over again without asking a model."""
        return [[self.kind.id], [step.id for step in self.steps], [step.id for step in self.open], [*self.lines]]

    @staticmethod
    def from_note(note: Sequence[Sequence[str]], kinds: Sequence[Kind]) -> Route | None:
        if not (kind := next((each for each in kinds if each.id in note[0]), None)):
            return None
        steps, open_steps = ([step for step in kind.steps if step.id in ids] for ids in note[1:3])
        return Route(kind, steps, open_steps, [line for lines in note[3:] for line in lines])


def route_for(
    task: Task,
    kinds: Sequence[Kind],
    model: Model | None,
    on_failure: Callable[[str], None] = lambda _: None,
    match: Match | None = None,
) -> Route | None:
    """Return the task's route, or None. `match` is what the evidence picks: it comes before any match by words."""
    best = best_kinds(task, kinds)
    offered = [kind for _, kind in best if not (match and kind.id == match.kind.id)]
    offered = [match.kind, *offered][:BEST] if match else offered
    if offered and model:
        try:
            return _at_the_member(_by_model(task, offered, model), match)
        except ModelError as error:
            on_failure(f"{error} The words chose instead.")
    if not (kind := match.kind if match else clear_match(task, best)):
        return None
    steps = served(task, kind)
    return _at_the_member(Route(kind, steps, [step for step in kind.steps if step not in steps]), match)


def _at_the_member(route: Route | None, match: Match | None) -> Route | None:
    if not (route and match and route.kind.id == match.kind.id):
        return route
    return route._replace(lines=[f"{at}:{path}" for path, lines in match.lines.items() for at in lines])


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
