"""Replaying routes over past tasks: what each would have been served, and what it had no use for."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.handover.route_matching import best_kinds, clear_match, served, words_of
from singularity.domain.log.events import Figures
from singularity.domain.memory.routes import Kind, Routes, RouteStep
from singularity.domain.routes.runs import RouteRun
from singularity.domain.routes.triggers import Firing
from singularity.domain.text.task import Task


class Served(Struct, frozen=True, kw_only=True):
    """What the routes would have served to one past task."""

    record: str
    task: str
    kind: Kind | None  # that it matched
    served: tuple[RouteStep, ...]
    superfluous: tuple[RouteStep, ...]
    missed: tuple[str, ...]  # its own steps that it was not told of, even with a condition


def replay(routes: Routes, runs: Sequence[RouteRun]) -> list[Served]:
    return [_replayed(routes, run) for run in runs]


def figures_of(tasks: Sequence[Served], firings: Sequence[Firing]) -> Figures:
    superfluous = sum(len(task.superfluous) for task in tasks)
    return Figures(
        right=sum(len(task.served) for task in tasks) - superfluous,
        wrong=superfluous + sum(firing.mark == "false" for firing in firings),
        missed=sum(len(task.missed) for task in tasks),
    )


def objections(tasks: Sequence[Served], firings: Sequence[Firing]) -> list[str]:
    """Return the reasons why the "nothing unasked" policy rejects these routes."""
    steps = [
        f'Unasked step: "{step.name}" for "{task.task}" [{task.record}]' for task in tasks for step in task.superfluous
    ]
    alarms = [f"Noisy trigger: `{f.trigger}` fires on `{f.call}`, which worked" for f in firings if f.mark == "false"]
    return list(dict.fromkeys([*alarms, *steps]))


def without_unasked(routes: Routes, runs: Sequence[RouteRun], firings: Sequence[Firing]) -> Routes:
    """Mend the routes: drop noisy warnings, make unasked steps optional, and keep out tasks of other kinds."""
    noisy = {firing.warning for firing in firings if firing.mark == "false"}
    kinds = tuple(replace(k, warnings=tuple(w for w in k.warnings if w not in noisy)) for k in routes.kinds)
    routes = Routes(kinds=kinds, warnings=tuple(each for each in routes.warnings if each.id not in noisy))
    # A kind that falls silent for a task does not hand it to another, so one pass is enough.
    tasks = replay(routes, runs)
    return replace(routes, kinds=tuple(_mended(kind, [t for t in tasks if t.kind is kind]) for kind in routes.kinds))


def _replayed(routes: Routes, run: RouteRun) -> Served:
    task = Task(run.record.task)
    kind = clear_match(task, best_kinds(task, routes.kinds))
    steps = served(task, kind) if kind else []
    told = {file for step in kind.steps for file in step.files} if kind else set()
    return Served(
        record=run.record.id,
        task=run.record.task,
        kind=kind,
        served=tuple(steps),
        superfluous=tuple(s for s in steps if run.record.id not in s.evidence and run.needed.isdisjoint(s.files)),
        missed=tuple(deed.name for deed in run.deeds if run.kind and deed.needed and told.isdisjoint(deed.patterns)),
    )


def _mended(kind: Kind, tasks: Sequence[Served]) -> Kind:
    """Return the kind changed so that it serves these tasks no step that they had no use for.

    A task of another kind is kept out by one of its words that no well-served task had. If it has no such word, or is
    of this kind, its superfluous steps become optional.
    """
    harmed = [task for task in tasks if task.superfluous]
    welcome = {word for task in tasks if task not in harmed or task.record in kind.evidence for word in _words(task)}
    foreign = [(task, _words(task) - welcome) for task in harmed]
    spread = Counter(word for _, words in foreign for word in words)
    unless = {max(sorted(words), key=spread.__getitem__) for _, words in foreign if words}
    unasked = {step.id for task, words in foreign if not words for step in task.superfluous}
    steps = tuple(replace(step, required=False, word="") if step.id in unasked else step for step in kind.steps)
    return replace(kind, steps=steps, unless=tuple(sorted(unless)))


def _words(task: Served) -> set[str]:
    return words_of(Task(task.task))
