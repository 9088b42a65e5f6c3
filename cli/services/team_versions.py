"""Bringing one subject into line with what its team has sent, and noting what the team should get."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.cli.services.forget import forget_as_asked
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject
from singularity.cli.services.versions import current_of, learn_from_news
from singularity.cli.services.withdraw import drop_withdrawn_notes
from singularity.domain.gate.rounds import decide, with_evidence
from singularity.domain.log.blobs import Blob, blob_of
from singularity.domain.log.events import CommandsOffered, CommitObserved, ItemRetired, VersionAgreed, VersionShared
from singularity.domain.log.identity import Ref
from singularity.domain.memory.memory import Memory, candidate_blobs
from singularity.domain.memory.revisions import RESTORED, SHARED
from singularity.domain.sharing.offers import Offer, items_in, may_leave, offer_of
from singularity.domain.sharing.versions import head_of, must_take, shareable, taken_over
from singularity.projections.memory import memory_of, own_in_use
from singularity.projections.offers import latest_offers
from singularity.projections.records import evidence_of


class Form(NamedTuple):
    """What can be shared of the current version."""

    memory: Memory
    blobs: Sequence[Blob]

    @property
    def ref(self) -> Ref:
        return self.blobs[-1].ref


def agree(subject: Subject) -> int | None:
    """Reconcile the subject with the team's events, and return the number of its new version, if it has one."""
    before = subject.history.current_candidate
    _take_the_head(subject)
    forget_as_asked(subject)
    drop_withdrawn_notes(subject)
    learn_from_news(subject)
    _share_the_version(subject)
    _share_the_rest(subject)
    publish(subject)
    history = subject.history
    return history.number_of(history.current_candidate) if history.current_candidate != before else None


def _take_the_head(subject: Subject) -> None:
    """Adopt the team's latest version if due. It passed its home's gate; a second could keep homes apart for ever."""
    history, blobs = subject.history, subject.store.blobs
    head = head_of(history.shared)
    if not head or (history.agreed and history.agreed.team == head.version):
        return
    ours, theirs = _form_of(subject), memory_of(head.version, blobs)
    if not must_take(head, history.agreed, ours.ref, history.generation):
        return
    if ours.ref != head.version:
        # Commits that their version has not learned from stay new, and are put before the gate next.
        learned = set(theirs.evidence)
        news = {each.commit for each in subject.evidence().records if not (each.eval_task or each.id in learned)}
        events = history.observations.items()
        pinned = [name for name, each in events if not (isinstance(each, CommitObserved) and each.commit in news)]
        current = current_of(subject)
        memory = with_evidence(taken_over(theirs, current.memory, ours.memory), evidence_of(history, blobs, pinned))
        outcome = decide(memory, current, RESTORED if head.restored else SHARED, history.origins, head.generation)
        subject.append(outcome.events, outcome.blobs)
    subject.append([VersionAgreed(team=head.version, ours=_form_of(subject).ref)])


def _share_the_version(subject: Subject) -> None:
    """Log the current version for the team, unless it is agreed already.

    A home without a clone shares only a version that it restored: it has only what others sent and may withdraw.
    """
    history = subject.history
    if not (history.current and (history.is_restored or subject.store.catalogue().clones.get(subject.id))):
        return
    ours, head, agreed = _form_of(subject), head_of(history.shared), history.agreed
    if not (head and agreed and agreed.ours == ours.ref):
        generation = max(history.generation, head.generation + 1 if head else 0)
        shared = VersionShared(version=ours.ref, generation=generation, restored=history.is_restored)
        subject.append([shared, VersionAgreed(team=ours.ref, ours=ours.ref)], ours.blobs)


def _share_the_rest(subject: Subject) -> None:
    """Log this home's offer of notes, and its retirements under the ids that the team knows."""
    history, home = subject.history, subject.store.home.config["id"]
    _, memory, lines = own_in_use(history, subject.store.blobs, history.current_candidate)
    hidden = {each.id for each in subject.memory().workflows} - {each.id for each in memory.workflows}
    subject.append([ItemRetired(item=each) for each in sorted(hidden - history.retired.keys())])
    offer, latest = blob_of(offer_of(filter(may_leave, items_in(memory, lines)))), latest_offers(history).get(home)
    if offer.ref != (latest.offer if latest else blob_of(Offer()).ref):
        generation = latest.generation + 1 if latest else 1
        subject.append([CommandsOffered(by=home, generation=generation, offer=offer.ref)], [offer])


def _form_of(subject: Subject) -> Form:
    memory = subject.memory()
    shared = shareable(memory, subject.evidence(memory).records)
    return Form(shared, candidate_blobs(shared, None))
