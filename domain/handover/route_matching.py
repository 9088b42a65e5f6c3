"""Which kind a task is of, by its words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from singularity.domain.handover.tuning import AHEAD, CLEAR
from singularity.domain.picking.mood import mood_of
from singularity.domain.picking.phrases import Tokens
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, VAGUE, stem, terms

if TYPE_CHECKING:
    from singularity.domain.memory.routes import Kind, RouteStep


BEST = 3


def best_kinds(task: Task, kinds: Sequence[Kind]) -> list[tuple[float, Kind]]:
    """Return the best-matching kinds, each with the weight of its words that the task has, from 0 to 1."""
    asked = words_of(task)
    scored = ((round(sum(weight for word, weight in kind.words if word in asked), 3), kind) for kind in kinds)
    return sorted((each for each in scored if each[0]), key=lambda each: -each[0])[:BEST]


def clear_match(task: Task, best: Sequence[tuple[float, Kind]]) -> Kind | None:
    if not best or best[0][0] < CLEAR or (len(best) > 1 and best[0][0] < AHEAD * best[1][0]):
        return None
    kind = best[0][1]
    creates = any(step.required and step.example for step in kind.steps)
    if all(word in VAGUE for word, _ in kind.words) or (creates and mood_of(task).only_repairs):
        return None
    usual = {word for example in kind.examples for word in _between(Task(example), kind)}
    return kind if words_of(task).isdisjoint(kind.unless) and _between(task, kind) <= usual else None


def served(task: Task, kind: Kind) -> list[RouteStep]:
    """Return the steps that the task is told to take. The others are given with their conditions."""
    asked = words_of(task)
    return [step for step in kind.steps if step.required or (step.word and stem(step.word) in asked)]


def words_of(task: Task) -> set[str]:
    return {*terms(_statement(task)), *({"add"} & set(Tokens.of(_statement(task)).stems))}  # "create" is "add" too


def _statement(task: Task) -> str:
    return (Task(task.title) if task.is_plan else task).affirmed


def _between(task: Task, kind: Kind) -> set[str]:
    """Return the stop words that stand among the kind's words: "add a flag to the command" adds no command."""
    tokens, own = Tokens.of(_statement(task)), {word for word, _ in kind.words}
    firsts = [tokens.stems.index(word) for word in own if word in tokens.stems] or [0]
    return set(STOP_WORDS).intersection(word.lower() for word in tokens.written[min(firsts) : max(firsts)]) - {"and"}
