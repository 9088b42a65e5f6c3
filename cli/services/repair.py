"""Setting damaged text aside, and making again what can be made again."""

from collections.abc import Set
from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from singularity.adapters.cache.recall_files import DAMAGE, read_cached, write_cached
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.history import GitHistory
from singularity.cli.progress import Progress
from singularity.cli.services.subject import Subject, known_subject, subjects_of
from singularity.cli.wiring import OpenStore, open_store
from singularity.domain.base.errors import ErasedError, LostError, SingularityError
from singularity.domain.commits.commit import EXTRACTOR
from singularity.domain.forgetting.repair import mended, salvaged
from singularity.domain.gate.rounds import Current, decide
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.envelopes import type_of
from singularity.domain.log.events import CommitObserved, EvidenceForgotten
from singularity.domain.log.identity import Ref
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import FORGOTTEN, MENDED
from singularity.domain.records.record import ID_LENGTH
from singularity.projections.losses import Loss, losses_in
from singularity.projections.records import standing_commits
from singularity.projections.references import reachable, standing


class Damage(Struct, frozen=True):
    mended: int  # texts that were read from git or learned again
    lost: list[Loss]


def mend(store: OpenStore, checkout: Checkout | None) -> None:
    """Set aside each damaged blob, and leave every subject usable. Only the `checkout`'s commits can be read again."""
    checked = store.check().blobs_until
    while damaged := damaged_blobs(store, checked):  # a candidate that turns out whole names further blobs
        write_cached(store.home, DAMAGE, read_cached(store.home, DAMAGE) | dict.fromkeys(damaged, True))
        store.blobs.set_aside(damaged)
        checked = 0
    store.note_blobs_checked()
    if not store.blobs.lost():
        return
    if checkout and (here := known_subject(store, checkout)):
        _read_again(here, checkout)
    for subject in subjects_of(store):
        try:
            subject.memory()
        except LostError:
            _replace_version(subject)


def damaged_blobs(store: OpenStore, after: int = 0) -> set[Ref]:
    """Return the damaged blobs that the events `after` a position still need, and that have not been set aside yet."""
    events = standing([logged.envelope for logged in store.log.read(after)])
    return store.blobs.damaged_among(reachable(events, store.blobs))


def described(store: OpenStore, refs: Set[Ref]) -> list[Loss]:
    return losses_in(store.log.read(), store.blobs, refs, store.blobs.remains()) if refs else []


def take_news_of_damage(store: OpenStore) -> Damage:
    """Return what `mend` has found since the user was last told, in the background too."""
    found = set(read_cached(store.home, DAMAGE))
    lost = described(store, found & store.blobs.lost())
    write_cached(store.home, DAMAGE, {})
    return Damage(len(found) - len(lost), lost)


def skip_damaged_events(folder: Path | None, progress: Progress) -> dict[int, str]:
    """Take the damaged events out of the log, and return their tags by position."""
    with open_store(folder, progress, writing=True, afresh=True, despite_damage=True) as store:
        damaged = dict(store.log.damaged)
        whole = [logged.envelope.event for logged in store.log.read() if logged.position not in damaged]
        for position, tag in damaged.items():
            if tag.startswith(type_of(EvidenceForgotten)) or position in store.catalogue().tombstones.values():
                raise SingularityError(
                    f"Event {position} says what was forgotten, which would be learned again without it.\n"
                    f"Restore a backup of {store.home.kept()}, or move that folder away to start again."
                )
        if damaged:
            store.blobs.set_aside_all_but(reachable(whole, store.blobs))
            store.log.set_aside(list(damaged))
    return damaged


def _read_again(subject: Subject, checkout: Checkout) -> None:
    store, lost = subject.store, subject.store.blobs.lost()
    if (name := blob_of(checkout.name)).ref in lost:
        store.blobs.store([name])
    events = standing_commits(store.logged_history(subject.id).observations.values()).values()
    with closing(GitHistory(checkout)) as git:
        for event in [each for each in events if each.observation in lost]:
            if (commit := git.observe(event.commit)) is None:
                continue
            blob = blob_of(commit, [commit.id[:ID_LENGTH]])
            if blob.ref == event.observation:
                store.blobs.store([blob])
            elif commit.skipped != "unreadable":  # it was read by other code, or in another home
                anew = CommitObserved(
                    commit=commit.id, extractor=EXTRACTOR, skipped=commit.skipped, observation=blob.ref
                )
                store.append(subject.id, [anew], [blob], salt=event.observation)


def _replace_version(subject: Subject) -> None:
    """Append a repaired version without the gate, which has no intact version to compare it with."""
    history = subject.history
    assert history.current_candidate
    memory, has_its_workflows = salvaged(history.current_candidate, _latest_whole_version(subject), subject.store.blobs)
    evidence = subject.evidence()
    records = {record.id for record in evidence.records}
    current = Current(subject.id, history.current_candidate, history.generation, memory, records)
    outcome = decide(mended(current, evidence, has_its_workflows=has_its_workflows), current, MENDED, history.origins)
    subject.append(outcome.events, outcome.blobs)


def _latest_whole_version(subject: Subject) -> Memory:
    """Return the latest intact version, or an empty one. Stop at the last `forget`, so nothing forgotten returns."""
    for verdict in reversed(subject.history.verdicts):
        if verdict.judged.accepted:
            with suppress(ErasedError):
                return subject.memory(verdict.judged.candidate)
            if verdict.judged.policy == FORGOTTEN:
                break
    return Memory()
