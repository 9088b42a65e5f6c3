"""Logging what the user corrects: edits, routines of their own, and retirements."""

from singularity.cli.services.items import not_in_use
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject, subjects_of
from singularity.domain.base.errors import SingularityError
from singularity.domain.gate.matching import ids_in
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import ItemCorrected, ItemRetired, RetirementChanged
from singularity.domain.log.identity import by_prefix
from singularity.domain.memory.corrections import Correction
from singularity.domain.memory.habits import Routine
from singularity.domain.memory.workflow import Workflow
from singularity.domain.refine.corrections.drafts import Draft, correction_for, new_routine
from singularity.projections.memory import corrections_in


def editable(subject: Subject, prefix: str) -> Workflow | Routine:
    memory = subject.as_of(None).memory
    items: dict[str, Workflow | Routine] = {each.id: each for each in memory.workflows}
    items |= {each.id: each for each in memory.habits.routines}
    if not (found := by_prefix(prefix, items)):
        raise not_in_use(subject, prefix, f"No workflow or routine has the id '{prefix}'.")
    return items[found]


def correct(subject: Subject, item: Workflow | Routine, draft: Draft) -> bool:
    """Log what the draft changes of the item as it was shown, and return whether that is anything."""
    history = subject.history
    earlier = corrections_in(history, subject.store.blobs, subject.memory()).get(item.id, Correction())
    if correction := correction_for(item, draft, earlier):
        _log(
            subject,
            item.id,
            correction,
            is_own=any(each.is_own for _, each in history.corrections if each.item == item.id),
        )
    return bool(correction)


def add(subject: Subject, draft: Draft) -> Routine:
    history = subject.history
    taken = {*ids_in(subject.as_of(None).memory), *history.retired, *(each.item for _, each in history.corrections)}
    routine = new_routine(draft, taken)
    _log(subject, routine.id, Correction(routine=routine), is_own=True)
    return routine


def retire(subject: Subject, item: str) -> None:
    for each in _holders(subject, item):
        is_again = any(item == past.item for past in each.history.past_retirements)
        each.append([RetirementChanged(item=item, is_retired=True) if is_again else ItemRetired(item=item)])
        publish(each)


def reinstate(subject: Subject, prefix: str) -> str:
    """Undo a retirement, and return the item's id."""
    if not (item := by_prefix(prefix, subject.history.retired)):
        raise SingularityError(
            f"Nothing with the id '{prefix}' is retired. `singularity log --type item-retired` lists what was."
        )
    subject.append([RetirementChanged(item=item, is_retired=False)])
    for each in _holders(subject, item):
        each.append([RetirementChanged(item=item, is_retired=False)] if item in each.history.retired else [])
        publish(each)
    return item


def _holders(subject: Subject, item: str) -> list[Subject]:
    """Return the subjects that may give the item here: all of them, for a pitfall of this machine."""
    is_lent = any(each.machine and each.id == item for each in subject.as_of(None).memory.habits.calls.pitfalls)
    return subjects_of(subject.store) if is_lent else [subject]


def _log(subject: Subject, item: str, correction: Correction, *, is_own: bool) -> None:
    blob = blob_of(correction)
    subject.append([ItemCorrected(item=item, correction=blob.ref, is_own=is_own)], [blob])
    publish(subject)
