"""Runs beside what they were shown, as `workflows evolve` prints them."""

from collections.abc import Iterator, Mapping, Sequence

from singularity.cli.views.workflows import revision_line
from singularity.domain.gate.evolution import Revisions
from singularity.domain.text.quoting import plain
from singularity.domain.workflows.runs import GuidedRun

MOST_LISTED = 6
LONGEST_TASK = 80


def run_summary(run: GuidedRun) -> dict[str, object]:
    return {
        "record": run.record.id,
        "task": run.record.task,
        "workflows": sorted(run.workflows),
        "shown": sorted(run.shown | run.to_read),
        "edited": sorted(run.edited),
        "in_vain": run.in_vain,
        "missed": run.missed,
        "looked_up": run.looked_up,
        "searched": run.searched,
    }


def run_lines(run: GuidedRun, names: Mapping[str, str]) -> Iterator[str]:
    """Yield what a run was shown and what it did. `names` holds the workflows' names by id."""
    yield f"{run.record.id}  {plain(run.record.task, LONGEST_TASK)}"
    rows = {
        "Was given": sorted(names.get(each, each) for each in run.workflows) or ["leads alone"],
        "Shown and edited": sorted(run.shown & run.edited),
        "Shown in vain": run.in_vain,
        "Edited, not shown": run.missed,
        "Still read first": run.looked_up,
        "Still searched for": [f'"{text}"' for text in run.searched],
    }
    yield from (f"  {title + ':':<20}{_listed(items)}" for title, items in rows.items() if items)
    yield ""


def revision_lines(revisions: Revisions, names: Mapping[str, str]) -> Iterator[str]:
    if not revisions:
        yield "None was given a workflow that is still in use, so there is no step to revise."
    for workflow, own in revisions.items():
        yield f"{names[workflow]}  [{workflow}]"
        yield from [f"  {revision_line(each)}" for each in own] or ["  Its steps stay: no two runs agree on a change."]


def _listed(items: Sequence[str]) -> str:
    more = len(items) - MOST_LISTED
    return ", ".join(items[:MOST_LISTED]) + (f" and {more} more" if more > 0 else "")
