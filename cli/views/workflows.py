"""Workflows, as `workflows show` prints them."""

from collections.abc import Iterator, Mapping

from singularity.domain.handover.generated_files import generator_of
from singularity.domain.handover.methods import practice_line
from singularity.domain.handover.rendering import chain
from singularity.domain.log.identity import short
from singularity.domain.memory.habits import Check
from singularity.domain.memory.workflow import Blank, Cue, Edge, Place, Revision, Step, Workflow
from singularity.domain.refine.corrections.applying import is_the_users
from singularity.domain.text.quoting import counted

EXAMPLES = 3
ENTRIES = {"": "", "among": "a new entry", "appended": "a new entry, at the end"}


def version_title(candidate: str | None, number: int | None) -> str:
    title = f"version {number}" if number else "rejected candidate"
    return f"{title} [{short(candidate)}]" if candidate else "no version yet"


def workflow_lines(workflow: Workflow, names: Mapping[str, str], generators: Mapping[str, str]) -> Iterator[str]:
    """Yield a workflow in full. `names` holds all workflows' names by id, and `generators` the generated files."""
    yield workflow_title(workflow)
    yield from (f"  Blank: {blank_line(blank)}" for blank in workflow.blanks)
    cues = [cue_line(cue) for cue in workflow.cues if cue.selects]
    yield from [f"  Cues: {', '.join(cues)}"] if cues else () if workflow.family else [_without_cues(workflow)]
    yield from [f"  Family: {counted(len(workflow.blanks[0].earlier), 'member')}"] if workflow.family else ()
    yield from (f"  {line}" for line in method_lines(workflow))
    for number, step in enumerate(workflow.steps, 1):
        yield f"  {number:>2}. {step_line(step, generators)}  [{step.id}]"
        if generator_of(step, generators) is None:
            yield from (f"        {place_line(place)}" for place in step.places)
    yield from (f"  Revised: {revision_line(revision)}" for revision in workflow.revisions)
    yield from [f"  Check: {check_line(workflow.check)}"] if workflow.check else ()
    yield from (f"  Leads to: {edge_line(edge, names)}" for edge in workflow.edges if edge.to in names)


def workflow_title(workflow: Workflow) -> str:
    return f"{workflow.name}  [{workflow.id}]  {counted(workflow.changes, 'task' if workflow.method else 'change')}"


def blank_line(blank: Blank) -> str:
    return f"{{{blank.label}}}, such as {', '.join(blank.earlier[:EXAMPLES])}"


def cue_line(cue: Cue) -> str:
    tried = cue.right + cue.wrong
    return f'"{cue.wording}" (right {cue.right} of {tried})' if tried else f'"{cue.wording}" (not replayed)'


def method_lines(workflow: Workflow) -> Iterator[str]:
    if method := workflow.method:
        yield from [f"Not with: {', '.join(method.unless)}"] if method.unless else ()
        yield from (f"- {practice_line(practice, workflow.changes)}" for practice in method.practices)


def check_line(check: Check) -> str:
    if not check.of:
        return " && ".join(check.commands)
    rewrites = f"; rewrites {', '.join(check.rewrites)}" if check.rewrites else ""
    return f"{' && '.join(check.commands)}  (passed in {check.passed} of {check.of}{rewrites})"


def edge_line(edge: Edge, names: Mapping[str, str]) -> str:
    how = "for the same name" if edge.when == "same name" else "soon after"
    return f"{names.get(edge.to, edge.to)}, {how} ({edge.count} of {edge.of})"


def step_line(step: Step, generators: Mapping[str, str]) -> str:
    command = generator_of(step, generators)
    what = f"{step.action.capitalize() if command is None else 'Regenerate'} {step.path}"
    how = f" with `{command}`" if command else ""
    if is_the_users(step):
        return f"{what} (yours){how}"
    when = "" if step.required else f'; if it involves "{step.condition}"' if step.condition else "; optional"
    if step.action == "read":
        when = "" if step.near is None else f" that worked in {step.near or '.'}/"
    return f"{what} ({step.count} of {step.of}{when}){how}"


def revision_line(revision: Revision) -> str:
    runs = f"in {revision.count} of {revision.of} runs"
    if revision.why == "in vain":
        return f"{revision.path} {'becomes optional' if revision.step else 'goes'}: shown in vain {runs}"
    if revision.why == "missed":
        return f"{revision.path} becomes a step: changed without being shown {runs}"
    return f"{revision.path} becomes a step to read: looked up {runs}"


def place_line(place: Place) -> str:
    remarks = "; ".join(filter(None, (f"{place.count} of {place.of}", ENTRIES[place.entry])))
    return f"{'in ' + chain(place.blocks) if place.blocks else 'at the top level'} ({remarks})"


def _without_cues(workflow: Workflow) -> str:
    return f"  No cue. Words: {', '.join(workflow.words)}" if workflow.words else "  No cue yet, so no task picks it."
