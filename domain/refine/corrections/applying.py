"""Laying the user's corrections over a memory. Versions never hold them, so no learning can undo one."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.habits.evidence import id_for
from singularity.domain.memory.corrections import Correction
from singularity.domain.memory.habits import Check
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Cue, Step, Workflow
from singularity.domain.refine.editing.editor import phrase_of

USERS_CUE = 0.95  # its precision, which no replay has measured


def corrected(memory: Memory, corrections: Mapping[str, Correction]) -> Memory:
    """Return the memory with the corrections, which are keyed by its ids. The user's routines need no learned one."""
    workflows = tuple(
        _workflow(each, corrections[each.id]) if each.id in corrections else each for each in memory.workflows
    )
    written = {id: replace(each.routine, id=id) for id, each in corrections.items() if each.routine}
    routines = (*written.values(), *(each for each in memory.habits.routines if each.id not in written))
    return replace(memory, workflows=workflows, habits=replace(memory.habits, routines=routines))


def written_step(step: Step) -> str:
    return f"{step.action} {step.path}"


def is_the_users(step: Step) -> bool:
    """Return whether the user added the step, so that it was counted over no change."""
    return step.of == 0


def with_only_users_cues(workflows: Sequence[Workflow]) -> Iterator[Workflow]:
    """Yield the workflows that have a cue of the user's, which was never replayed. No other cue selects in them."""
    for workflow in workflows:
        cues = tuple(replace(cue, selects=cue.selects and not cue.right + cue.wrong) for cue in workflow.cues)
        if any(cue.selects for cue in cues):
            yield replace(workflow, cues=cues)


def _workflow(workflow: Workflow, correction: Correction) -> Workflow:
    steps = [step for step in workflow.steps if written_step(step) not in correction.dropped_steps]
    learned = set(map(written_step, steps))
    steps += [_step(workflow, text) for text in correction.added_steps if text not in learned]
    added = [_cue(workflow, wording) for wording in correction.added_cues]
    gone = {*correction.dropped_cues, *(cue.phrase for cue in added)}
    # A dropped cue may still say where a blank's value stands.
    cues = (*added, *(replace(cue, selects=False) if cue.phrase in gone else cue for cue in workflow.cues))
    check = workflow.check
    if correction.commands is not None:
        check = Check(commands=correction.commands) if correction.commands else None
    return replace(workflow, name=correction.name or workflow.name, steps=tuple(steps), cues=cues, check=check)


def _step(workflow: Workflow, text: str) -> Step:
    verb, _, path = text.partition(" ")
    return Step(
        id=id_for("step", workflow.id, text),
        action="create" if verb == "create" else "read" if verb == "read" else "edit",
        path=path,
        required=True,
        count=0,
        of=0,
        share=1.0,
        evidence=(),
    )


def _cue(workflow: Workflow, wording: str) -> Cue:
    phrase, _ = phrase_of(wording, workflow)
    return Cue(phrase=phrase, wording=wording, selects=True, right=0, wrong=0, precision=USERS_CUE, evidence=())
