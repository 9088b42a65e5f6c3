"""The version that follows an erasure."""

from collections.abc import Sequence

from msgspec.structs import replace

from singularity.domain.forgetting.derived_text import DerivedText
from singularity.domain.gate.rounds import Current, build
from singularity.domain.memory.edits import ModelEdits
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.priors import PRIOR
from singularity.domain.memory.routes import Routes
from singularity.domain.records.evidence import Evidence
from singularity.domain.refine.editing.editor import Editor
from singularity.domain.refine.editing.revising import standing_in, with_edits, without_the_volunteered
from singularity.domain.sharing.offers import items_in, mark_of
from singularity.domain.workflows.checks import with_checks


def relearned(current: Current, remaining: Evidence, traces: DerivedText, answers: Sequence[ModelEdits]) -> Memory:
    """Return the memory without what the forgotten evidence taught.

    The ranking, the habits and each workflow with derived text are learned again from what remains. Methods, revisions
    and routes with such text are dropped. The rest stays.
    """
    memory = current.memory
    workflows = tuple(
        replace(workflow, revisions=tuple(each for each in workflow.revisions if not traces.are_in(each)))
        for workflow in memory.workflows
        if not (workflow.method and traces.are_in(workflow))
    )
    warnings = tuple(each for each in memory.routes.warnings if not traces.are_in(each))
    kept = {warning.id for warning in warnings}
    kinds = tuple(
        replace(kind, warnings=tuple(each for each in kind.warnings if each in kept))
        for kind in memory.routes.kinds
        if not traces.are_in(kind)
    )
    parent = replace(memory, workflows=workflows, ranking=PRIOR, routes=Routes(kinds=kinds, warnings=warnings))
    built = build(current._replace(memory=parent, records=()), remaining)
    edits = standing_in(memory, (edit for answer in answers for edit in answer.verified))
    built = without_the_volunteered(with_edits(built, edits, Editor(remaining.records)), remaining.records)
    successors = {each.id: each for each in built.workflows}
    successors |= {each.id: each for each in memory.workflows if not traces.are_in(replace(each, check=None))}
    kept_or_successors = [successors[each.id] for each in memory.workflows if each.id in successors]
    return replace(built, workflows=with_checks(kept_or_successors, remaining))


def notes_lost(before: Memory, after: Memory) -> tuple[str, ...]:
    """Return the marks of the notes that are gone, so that an older export does not bring them back."""
    ours, left = ({mark_of(item) for item in items_in(memory, ())} for memory in (before, after))
    return tuple(sorted(ours - left))
