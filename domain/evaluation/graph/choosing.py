"""Choosing the steps for a task: shared words select a part of the graph, and a model chooses within it."""

from collections.abc import Sequence

from singularity.domain.evaluation.graph.graph import Graph, GraphStep
from singularity.domain.llm.port import Model, question
from singularity.domain.text.words import terms

MOST_ENTRY_POINTS = 12
LONGEST_TASK = 4_000


def within_reach(prompt: str, graph: Graph) -> list[GraphStep]:
    """Return the steps that share most words with the prompt, and those one edge away in either direction."""
    asked = set(terms(prompt))
    shared = {step: len(asked.intersection(terms(f"{step.name} {step.when}"))) for step in graph.steps}
    entries = sorted((step for step in shared if shared[step]), key=lambda step: -shared[step])[:MOST_ENTRY_POINTS]
    names = {step.name for step in entries}
    earlier = {name for step in entries for name in step.after}
    return [step for step in graph.steps if step.name in names | earlier or names.intersection(step.after)]


def steps_for(prompt: str, graph: Graph, model: Model) -> list[GraphStep]:
    """Return the steps that a model chooses among those within reach. If none is within reach, no model is asked."""
    if not (offered := dict(enumerate(within_reach(prompt, graph), 1))):
        return []
    listed = [{"number": number, "name": step.name, "when": step.when} for number, step in offered.items()]
    chosen = model.ask(question(__package__, "choose", {"task": prompt[:LONGEST_TASK], "steps": listed}))["steps"]
    return in_order([step for number, step in offered.items() if number in chosen])


def in_order(steps: Sequence[GraphStep]) -> list[GraphStep]:
    """Sort the steps so that each comes after those that it follows. In a cycle, the oldest step goes first."""
    waiting, ordered = {step.name: step for step in steps}, []
    while waiting:
        ready = (name for name, step in waiting.items() if waiting.keys().isdisjoint(step.after))
        ordered.append(waiting.pop(next(ready, next(iter(waiting)))))
    return ordered
