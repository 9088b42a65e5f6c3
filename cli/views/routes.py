"""Route memory, its builds and its replays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from singularity.cli.output import when
from singularity.cli.services.routes import Build, Built
from singularity.domain.handover.rendering import chain
from singularity.domain.log.identity import short
from singularity.domain.memory.routes import Kind, Routes
from singularity.domain.notes.pitfalls import describe
from singularity.domain.routes.replay import Served
from singularity.domain.routes.triggers import Firing, Mark
from singularity.domain.text.quoting import counted

MOST_REASONS = 5


def routes_lines(routes: Routes) -> Iterator[str]:
    if not (routes.kinds or routes.warnings):
        yield "No routes. `singularity memory build` makes them from annotated records, and from alike ones."
    for kind in routes.kinds:
        yield from _kind_lines(kind)
        yield ""
    yield from ["Warnings"] if routes.warnings else ()
    yield from (f"  {describe(each).removeprefix('Pitfall: ')}  [{each.id}]" for each in routes.warnings)


def built_lines(built: Built) -> Iterator[str]:
    yield from (line for each in built.candidates for line in build_lines(each))
    yield from (f'Dropped the model\'s {each.what} "{each.claim}": {each.why}.' for each in built.dropped)
    held = f"{counted(built.kinds, 'kind')} and {counted(built.warnings, 'warning')}"
    yield f"{'' if built.candidates else 'Nothing changed. '}Route memory has {held}."
    yield from [f"Asking the model cost ${built.dollars:.2f}."] if built.dollars else ()


def build_lines(build: Build) -> Iterator[str]:
    verdict = f"version {build.version}" if build.accepted else "rejected"
    figures = f"{build.figures.right} steps served, {build.figures.missed} missed, {build.figures.wrong} unasked"
    yield f"{short(build.candidate)}  {when(build.at)}  {verdict}: {figures}"
    yield from (f"  {reason}" for reason in build.reasons[:MOST_REASONS])
    yield from [f"  And {len(build.reasons) - MOST_REASONS} more."] if len(build.reasons) > MOST_REASONS else ()


def served_summary(task: Served) -> dict[str, object]:
    return {
        "record": task.record,
        "task": task.task,
        "kind": task.kind.name if task.kind else None,
        "served": [step.name for step in task.served],
        "missed": task.missed,
        "superfluous": [step.name for step in task.superfluous],
    }


def replay_lines(tasks: Sequence[Served], alarms: Sequence[Firing]) -> Iterator[str]:
    for task in tasks:
        yield f"{task.task}  [{task.record}]: {task.kind.name if task.kind else 'no clear match'}"
        served, superfluous = ([step.name for step in steps] for steps in (task.served, task.superfluous))
        for heading, names in (("Served", served), ("Missed", task.missed), ("Superfluous", superfluous)):
            yield from [f"  {heading}: {'; '.join(names)}"] if names else ()
    yield from (f"False alarm: `{each.trigger}` on `{each.call}`, in session {each.session}" for each in alarms)
    unasked = sum(len(task.superfluous) for task in tasks)
    totals = ((len(tasks), "task"), (unasked, "superfluous step"), (len(alarms), "false alarm"))
    yield ", ".join(counted(*each) for each in totals) + "."


def firing_lines(routes: Routes, firings: Sequence[Firing]) -> Iterator[str]:
    yield from () if routes.warnings else ["There are no warnings."]
    for warning in routes.warnings:
        own = [each for each in firings if each.warning == warning.id]
        marks = Counter(each.mark for each in own)
        tally = ", ".join(f"{marks[mark]} {mark}" for mark in get_args(Mark))
        yield f"`{warning.trigger.command or warning.trigger.edit}`  [{warning.id}]: {tally}"
        yield from (f"  {each.mark:8} {each.call}  (session {short(each.session)})" for each in own)


def _kind_lines(kind: Kind) -> Iterator[str]:
    yield f"{kind.name}  [{kind.id}]  {counted(len(kind.evidence), 'change')}"
    yield f"  Words: {', '.join(word for word, _ in kind.words) or 'none'}"
    for number, step in enumerate(kind.steps, 1):
        when = "" if step.required else f"; if {step.condition}" if step.condition else "; optional"
        yield f"  {number:>2}. {step.name} ({len(step.evidence)} of {len(kind.evidence)}{when})  [{step.id}]"
        yield from (f"        {file}" for file in step.files if file not in step.name)
        yield from (f"        in {chain(blocks)}" for site in step.sites for blocks in site.blocks)
    yield from [f"  Warnings: {', '.join(kind.warnings)}"] if kind.warnings else ()
