"""Candidates that revise workflows from runs, and how revisions and methods survive a new induction."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Revision, Workflow
from singularity.domain.records.record import Record
from singularity.domain.workflows.induction import recue
from singularity.domain.workflows.labels import file_label, relabelled
from singularity.domain.workflows.revising import followers, revised, revisions_of
from singularity.domain.workflows.runs import GuidedRun
from singularity.domain.workflows.templates import samples_of

Revisions = Mapping[str, Sequence[Revision]]  # for each workflow that a run was shown, by its id


def revisions_from(runs: Sequence[GuidedRun], memory: Memory, records: Sequence[Record]) -> Revisions:
    shown = [w for w in memory.workflows if not w.method and any(w.id in run.workflows for run in runs)]
    samples = {sample.record.id: sample for sample in samples_of(records if shown else ())}
    return {each.id: revisions_of(each, followers(each, runs), samples) for each in shown}


def evolved(memory: Memory, revisions: Revisions, records: Sequence[Record]) -> Iterator[Memory]:
    """Yield a candidate with all the revisions, then one with only those that every run backs.

    The second exists so that one doubtful revision does not cost the others.
    """
    tried: list[tuple[Workflow, ...]] = []
    filters: list[Callable[[Revision], bool]] = [lambda _: True, _is_unanimous]
    for keeps in filters:
        workflows = tuple(
            revised(w, filter(keeps, revisions[w.id])) if w.id in revisions else w for w in memory.workflows
        )
        if revisions and workflows not in tried:
            tried.append(workflows)
            yield replace(memory, workflows=_recued(workflows, lambda each: each.id in revisions, records))


def inherited(
    induced: Sequence[Workflow], parents: Sequence[Workflow], records: Sequence[Record]
) -> tuple[Workflow, ...]:
    """Return the induced workflows with their parents' revisions applied, followed by the parents that are methods."""
    by_id = {parent.id: parent for parent in parents if parent.revisions}
    successors = [revised(each, _revisions_for(each, by_id[each.id])) if each.id in by_id else each for each in induced]
    return (
        *_recued(successors, lambda each: bool(each.revisions), records),
        *(each for each in parents if each.method),
    )


def _revisions_for(successor: Workflow, parent: Workflow) -> Sequence[Revision]:
    """Return the parent's revisions, using the successor's label for the blank that names an existing file."""
    old, new = file_label(parent), file_label(successor)
    return [relabelled(each, old, new) for each in parent.revisions] if old and new else parent.revisions


def _is_unanimous(revision: Revision) -> bool:
    return revision.step.count == revision.step.of if revision.step else revision.count == revision.of


def _recued(
    workflows: Sequence[Workflow], which: Callable[[Workflow], bool], records: Sequence[Record]
) -> tuple[Workflow, ...]:
    due = list(filter(which, workflows))
    fresh = {each.id: each for each in recue(due, records)} if due else {}
    return tuple(fresh.get(each.id, each) for each in workflows)
