"""Replaying routes over past tasks: what each would have been served, and what it had no use for."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.events import Figures
from singularity.domain.recall.task import Task
from singularity.domain.routes.graph import Kind, Routes, RouteStep
from singularity.domain.routes.matching import best_kinds, clear_match, served
from singularity.domain.routes.runs import Run
from singularity.domain.routes.triggers import Firing

MARGIN = 0.01  # by which a kind's bar is put above a task that it must not match


class Served(Struct, frozen=True, kw_only=True):
    """One past task."""

    record: str
    task: str
    kind: Kind | None  # that it matched
    score: float
    served: tuple[RouteStep, ...]
    superfluous: tuple[RouteStep, ...]
    missed: tuple[str, ...]  # its own steps that it was not told of, even with a condition


def replay(routes: Routes, runs: Sequence[Run]) -> list[Served]:
    return [_replayed(routes, run) for run in runs]


def figures_of(tasks: Sequence[Served], firings: Sequence[Firing]) -> Figures:
    superfluous = sum(len(task.superfluous) for task in tasks)
    return Figures(
        right=sum(len(task.served) for task in tasks) - superfluous,
        wrong=superfluous + sum(firing.mark == "false" for firing in firings),
        missed=sum(len(task.missed) for task in tasks),
    )


def objections(tasks: Sequence[Served], firings: Sequence[Firing]) -> list[str]:
    """Why "nothing unasked" rejects these routes."""
    steps = [
        f'Unasked step: "{step.name}" for "{task.task}" [{task.record}]' for task in tasks for step in task.superfluous
    ]
    alarms = [f"Noisy trigger: `{f.trigger}` fires on `{f.call}`, which worked" for f in firings if f.mark == "false"]
    return list(dict.fromkeys([*alarms, *steps]))


def without_unasked(routes: Routes, runs: Sequence[Run], firings: Sequence[Firing]) -> Routes:
    """The most that can be kept: without noisy warnings, with unasked steps made optional, and with higher bars."""
    noisy = {firing.warning for firing in firings if firing.mark == "false"}
    kinds = tuple(replace(k, warnings=tuple(w for w in k.warnings if w not in noisy)) for k in routes.kinds)
    routes = Routes(kinds=kinds, warnings=tuple(each for each in routes.warnings if each.id not in noisy))
    # A kind that falls silent for a task does not hand it to another, so one pass is enough.
    harmed = [task for task in replay(routes, runs) if task.superfluous]
    return replace(routes, kinds=tuple(_mended(kind, [t for t in harmed if t.kind is kind]) for kind in routes.kinds))


def _replayed(routes: Routes, run: Run) -> Served:
    task = Task(run.record.task)
    best = best_kinds(task, routes.kinds)
    kind = clear_match(best)
    steps = served(task, kind) if kind else []
    told = {file for step in kind.steps for file in step.files} if kind else set()
    return Served(
        record=run.record.id,
        task=run.record.task,
        kind=kind,
        score=best[0][0] if best else 0.0,
        served=tuple(steps),
        superfluous=tuple(s for s in steps if run.record.id not in s.evidence and run.needed.isdisjoint(s.files)),
        missed=tuple(deed.name for deed in run.deeds if run.kind and deed.needed and told.isdisjoint(deed.patterns)),
    )


def _mended(kind: Kind, harmed: Sequence[Served]) -> Kind:
    """A task that took none of the route was of another kind. If only a perfect match would keep it out, none can."""
    strangers = [task for task in harmed if task.superfluous == task.served and task.score + MARGIN < 1]
    unasked = {step.id for task in harmed if task not in strangers for step in task.superfluous}
    steps = tuple(replace(step, required=False, word="") if step.id in unasked else step for step in kind.steps)
    return replace(kind, steps=steps, bar=max([kind.bar, *(round(task.score + MARGIN, 3) for task in strangers)]))
