"""Bringing one subject into line with what its team has sent, and noting what the team should get."""

from singularity.cli.services.forget import carry_out, forget_as_asked, plan
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject
from singularity.cli.services.versions import current_of, learn_from_news
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import ForgottenScope, ItemRetired, VersionAgreed
from singularity.domain.sharing import versions
from singularity.domain.sharing.offers import items_in, may_leave, offer_of
from singularity.domain.sharing.team_events import is_withdrawal, next_offer, withdrawn_offers
from singularity.projections.memory import memory_of, own_in_use
from singularity.projections.offers import latest_offers
from singularity.projections.records import evidence_of


def agree(subject: Subject) -> int | None:
    """Reconcile the subject with the team's events, and return the number of its new version, if it has one."""
    before = subject.history.current_candidate
    _take_the_head(subject)
    forget_as_asked(subject)
    _drop_withdrawn_notes(subject)
    learn_from_news(subject)
    _share_the_version(subject)
    _share_the_rest(subject)
    publish(subject)
    history = subject.history
    return history.number_of(history.current_candidate) if history.current_candidate != before else None


def _take_the_head(subject: Subject) -> None:
    """Adopt the team's latest version, unless one of ours that the team has not seen beats it."""
    history, blobs = subject.history, subject.store.blobs
    head = versions.head_of(history.shared)
    if not head or (history.agreed and history.agreed.team == head.version):
        return
    ours, theirs = _form_of(subject), memory_of(head.version, blobs)
    if not versions.must_take(head, history.agreed, ours.ref, history.generation):
        return
    if ours.ref != head.version:
        pinned = versions.learned_by(theirs, subject.evidence().records, history.observations)
        evidence = evidence_of(history, blobs, pinned)
        outcome = versions.adoption(head, theirs, ours, current_of(subject), evidence, history.origins)
        subject.append(outcome.events, outcome.blobs)
    subject.append([VersionAgreed(team=head.version, ours=_form_of(subject).ref)])


def _drop_withdrawn_notes(subject: Subject) -> None:
    """Erase the notes of each teammate who has stopped sharing."""
    history = subject.history
    gone = {home for home, offer in latest_offers(history).items() if is_withdrawal(offer)}
    withdrawn = withdrawn_offers(history.offers, gone - {subject.store.home.config["id"]}, history.erased_blobs)
    if withdrawn and (erasing := plan(subject, ForgottenScope(), withdrawn)).is_due:
        carry_out(subject, erasing, tell_the_team=False)


def _share_the_version(subject: Subject) -> None:
    """Log the current version for the team.

    A home without a clone shares only a version that it restored: it has only what others sent and may withdraw.
    """
    history = subject.history
    if history.current and (history.is_restored or subject.store.catalogue().clones.get(subject.id)):
        ours, head = _form_of(subject), versions.head_of(history.shared)
        events = versions.announcement(ours.ref, history.generation, head, history.agreed, restored=history.is_restored)
        subject.append(events, ours.blobs)


def _share_the_rest(subject: Subject) -> None:
    """Log this home's offer of notes, and its retirements under the ids that the team knows."""
    history, home = subject.history, subject.store.home.config["id"]
    _, memory, lines = own_in_use(history, subject.store.blobs, history.current_candidate)
    hidden = {each.id for each in subject.memory().workflows} - {each.id for each in memory.workflows}
    subject.append([ItemRetired(item=item) for item in sorted(hidden - history.retired.keys())])
    offer = blob_of(offer_of(filter(may_leave, items_in(memory, lines))))
    subject.append(next_offer(home, offer.ref, latest_offers(history).values()), [offer])


def _form_of(subject: Subject) -> versions.SharedForm:
    memory = subject.memory()
    return versions.shared_form(memory, subject.evidence(memory).records)
