"""What differs between two memories: `+` came, `-` went, and `~` changed."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from msgspec import Struct

from singularity.cli.views import workflows
from singularity.cli.views.habits import habit_items
from singularity.domain.gate.changes import MemoryChange
from singularity.domain.memory.routes import RouteStep
from singularity.domain.notes.pitfalls import describe
from singularity.domain.text.quoting import counted
from singularity.projections.memory import Difference, InUse

SIGNS = {"added": "+", "removed": "-", "changed": "~"}
HEADINGS = {
    "workflow": "Workflows",
    "pitfall": "Pitfalls",
    "finish": "Finishing",
    "rule": "Lint rules",
    "chore": "Routines",
    "style": "House style",
    "saying": "What you have said",
    "line": "Your lines",
    "route": "Routes",
    "warning": "Warnings of routes",
}
_TALLY = re.compile(r"\d+ (?:of \d+|changes?|tasks?|sessions?)")

Wording = Callable[[str, Any], str]  # of an item, given its kind


class ComparedVersion(Struct, frozen=True):
    version: int | None
    candidate: str | None
    records: int

    def __str__(self) -> str:
        return f"{workflows.version_title(self.candidate, self.version)} ({counted(self.records, 'record')})"


def change_lines(
    changes: Sequence[MemoryChange], old: InUse, new: InUse, generators: Mapping[str, str]
) -> Iterator[str]:
    previous = ""
    for change, lines in worded_changes(changes, old, new, generators):
        yield from ("", HEADINGS[change.kind]) if change.kind != previous else ()
        yield from lines
        previous = change.kind


def worded_changes(
    changes: Sequence[MemoryChange], old: InUse, new: InUse, generators: Mapping[str, str]
) -> list[tuple[MemoryChange, list[str]]]:
    """Return each change with its lines. The first names the item."""
    before, after = _wording(old, generators), _wording(new, generators)
    return [(change, list(_lines(change, before, after, generators))) for change in changes]


def summary_line(difference: Difference) -> str:
    changes, recounted, reranked = difference.changes, len(difference.recounted), difference.reranked
    counts = Counter[str](change.how for change in changes)
    tally = ", ".join(f"{count} {how}" for how in SIGNS if (count := counts[how]))
    remarks = [f"{tally or 'Nothing was added, removed or changed'}."]
    remarks += [f"Only the counts and examples of {counted(recounted, 'item')} differ."] if recounted else []
    remarks += ["Leads are ranked with other weights."] if reranked else []
    return " ".join(remarks)


def _lines(change: MemoryChange, before: Wording, after: Wording, generators: Mapping[str, str]) -> Iterator[str]:
    item = change.after or change.before
    line = (after if change.after else before)(change.kind, item)
    yield f"{SIGNS[change.how]} {line}"
    if change.how == "added" and change.kind == "workflow":
        yield from (f"  {each}" for each in islice(workflows.workflow_lines(item, {}, generators), 1, None))
    if change.how == "added" and change.kind == "route":
        yield from (f"    {_route_step(step)}" for step in item.steps)
    if change.fields:
        former = before(change.kind, change.before)
        shows_it = _TALLY.sub("", former) != _TALLY.sub("", line)
        yield f"    was: {former}" if shows_it else f"    differs in: {', '.join(change.fields).replace('_', ' ')}"
    yield from (f"    {each}" for part in change.parts for each in _lines(part, before, after, generators))


def _wording(used: InUse, generators: Mapping[str, str]) -> Wording:
    names = {workflow.id: workflow.name for workflow in used.memory.workflows}
    habits = {name: line for name, _, line in habit_items(used.memory.habits, used.remembered)}
    wordings: dict[str, Callable[[Any], str]] = {
        "workflow": workflows.workflow_title,
        "blank": lambda blank: f"Blank: {workflows.blank_line(blank)}",
        "cue": lambda cue: f"{'Cue' if cue.selects else 'Finds a blank'}: {workflows.cue_line(cue)}",
        "step": lambda step: workflows.step_line(step, generators),
        "place": workflows.place_line,
        "check": lambda check: f"Check: {workflows.check_line(check)}",
        "edge": lambda edge: f"Leads to: {workflows.edge_line(edge, names)}",
        "revision": lambda revision: f"Revised: {workflows.revision_line(revision)}",
        "route": lambda kind: f"{kind.name}  [{kind.id}]  {counted(len(kind.evidence), 'change')}",
        "route step": _route_step,
        "warning": lambda warning: f"{describe(warning).removeprefix('Pitfall: ')}  [{warning.id}]",
    }
    return lambda kind, item: wordings[kind](item) if kind in wordings else f"{habits[item.id]}  [{item.id}]"


def _route_step(step: RouteStep) -> str:
    return step.name + ("" if step.required else f" (if {step.condition})" if step.condition else " (optional)")
