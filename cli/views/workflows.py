"""Workflows, as `workflows show` prints them."""

from collections.abc import Iterator, Mapping

from singularity.cli.output import counted
from singularity.domain.recall.rendering import chain
from singularity.domain.workflows.workflow import Place, Step, Workflow

EXAMPLES = 3
ENTRIES = {"": "", "among": "a new entry", "appended": "a new entry, at the end"}


def workflow_lines(workflow: Workflow, names: Mapping[str, str]) -> Iterator[str]:
    """`names` are those of all workflows, by id."""
    yield f"{workflow.name}  [{workflow.id}]  {counted(workflow.changes, 'change')}"
    for blank in workflow.blanks:
        yield f"  Blank: {{{blank.label}}}, such as {', '.join(blank.earlier[:EXAMPLES])}"
    cues = [f'"{cue.wording}" (right {cue.right} of {cue.right + cue.wrong})' for cue in workflow.cues if cue.selects]
    yield f"  Cues: {', '.join(cues)}" if cues else f"  No cue. Words: {', '.join(workflow.words) or 'none'}"
    for number, step in enumerate(workflow.steps, 1):
        yield f"  {number:>2}. {step_line(step)}  [{step.id}]"
        yield from (f"        {_place(place)}" for place in step.places)
    if check := workflow.check:
        rewrites = f"; rewrites {', '.join(check.rewrites)}" if check.rewrites else ""
        yield f"  Check: {' && '.join(check.commands)}  (passed in {check.passed} of {check.of}{rewrites})"
    for edge in (edge for edge in workflow.edges if edge.to in names):
        how = "for the same name" if edge.when == "same name" else "soon after"
        yield f"  Leads to: {names[edge.to]}, {how} ({edge.count} of {edge.of})"


def step_line(step: Step) -> str:
    when = "" if step.required else f'; if it involves "{step.condition}"' if step.condition else "; optional"
    return f"{step.action.capitalize()} {step.path} ({step.count} of {step.of}{when})"


def _place(place: Place) -> str:
    remarks = "; ".join(filter(None, (f"{place.count} of {place.of}", ENTRIES[place.entry])))
    return f"{'in ' + chain(place.blocks) if place.blocks else 'at the top level'} ({remarks})"
