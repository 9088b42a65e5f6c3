"""Forgetting: one transaction writes the tombstone and the next version, and then the text is erased."""

from collections.abc import Collection, Set

from singularity.adapters.git.checkout import Checkout
from singularity.cli.services.publish import publish
from singularity.cli.services.repair import mend
from singularity.cli.services.subject import Subject, get_or_create_subject, subjects_of
from singularity.cli.services.versions import current_of, learn_from_news
from singularity.cli.wiring import OpenStore
from singularity.domain.forgetting.scopes import Forgotten, resumed, scope_of_commits
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import EvidenceForgotten, ForgottenScope, LearningResumed
from singularity.domain.log.identity import Ref
from singularity.projections.erasure import Erasure, ErasurePlan, may_be_asked_for
from singularity.projections.records import load_commits, load_stretches
from singularity.projections.references import reachable, standing


def scope_of_records(subject: Subject, commits: Collection[str], patches: Collection[str] = ()) -> ForgottenScope:
    events, blobs = list(subject.history.observations.values()), subject.store.blobs
    return scope_of_commits(commits, events, load_commits(events, blobs), load_stretches(events, blobs), patches)


def plan(
    subject: Subject, scope: ForgottenScope, withdrawn: Collection[Ref] = (), unclean: Set[Ref] = frozenset()
) -> ErasurePlan:
    """Plan an erasure. `withdrawn` are blobs that teammates have asked to erase; `unclean` ones hold secrets."""
    store, history = subject.store, subject.history
    log = [each.envelope for each in store.log.read()]
    ours, others = [e for e in log if e.subject == subject.id], [e for e in log if e.subject != subject.id]
    drawn = store.blobs.drawn_from([*Forgotten(scope).records, *scope.sessions])
    drawn |= may_be_asked_for((each.event for each in ours), store.blobs).intersection(withdrawn)
    lost = dict.fromkeys(history.lost, "") | store.blobs.remains()
    logged, home = store.logged_history(subject.id), store.home.config["id"]
    erasure = Erasure(scope, ours, logged, store.blobs, drawn, home, lost, unclean)
    elsewhere, seal = reachable(standing(others), store.blobs), store.sealer(subject.id)
    return erasure.plan(current_of(subject), history, subject.forgotten, elsewhere, seal)


def carry_out(subject: Subject, plan: ErasurePlan, *, tell_the_team: bool = True) -> None:
    """Log the plan's events in one transaction, and then erase the text."""
    subject.append([*(plan.for_the_team if tell_the_team else ()), plan.tombstone, *plan.events], plan.blobs)
    learn_from_news(subject)
    erase(subject.store)


def forget_as_asked(subject: Subject) -> None:
    """Forget what teammates have asked to. The team is told in turn, as this home may have shared what it taught."""
    if asked := subject.history.erasures_asked:
        commits = {commit for each in asked for commit in each.commits}
        scope = scope_of_records(subject, commits, {patch for each in asked for patch in each.patches})
        is_news = not set(scope.commits) <= set(subject.forgotten.commits)
        carry_out(subject, plan(subject, scope, {ref for each in asked for ref in each.blobs}), tell_the_team=is_news)


def resume_learning(store: OpenStore, checkout: Checkout, *, sessions: bool) -> None:
    """Let a forgotten repository's commits be learned again, and its `sessions`, but none that was forgotten singly."""
    subject = get_or_create_subject(store, checkout)
    singly = store.catalogue().forgotten_singly.get(subject.id, ForgottenScope())
    if resumed(subject.forgotten, singly, sessions=sessions) != subject.forgotten:
        mend(store, checkout)
        erase(store)
        name = blob_of(checkout.name)
        subject.append([LearningResumed(name=name.ref, sessions=sessions)], [name])


def erase(store: OpenStore) -> None:
    """Carry out every pending tombstone. The blobs go last, because erasing them marks the tombstone as done."""
    tombstones = store.catalogue().tombstones
    for name in [each for each in tombstones if each not in store.blobs.erasures()]:
        from singularity.adapters.home.scrubbing import scrub  # late, since every round asks and few have any

        envelope = next(store.log.read(tombstones[name] - 1)).envelope
        assert isinstance(envelope.event, EvidenceForgotten)
        store.check()
        scrub(store.home, envelope.subject, envelope.event.scope)
        for subject in subjects_of(store):
            publish(subject)
        later = (each.envelope.event for each in store.log.read(tombstones[name]))
        store.blobs.erase(name, set(envelope.event.blobs) - reachable(later, store.blobs))
