"""Which repositories a home exchanges with its team, and under which of the team's subjects."""

import os
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import msgspec

from singularity.adapters.cache.clones import cached_signs, clones_seen, subject_among
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.cli.services.split_projects import part_all
from singularity.cli.services.subject import Subject, get_or_create_subject
from singularity.cli.wiring import OpenStore
from singularity.domain.base.errors import SingularityError
from singularity.domain.forgetting.split_projects import is_older_than_clones
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.envelopes import Envelope, Logged
from singularity.domain.log.events import SharingChosen, TeamJoined
from singularity.domain.sharing.membership import owners_of, subject_to_join, synced_before

Team = Mapping[str, Collection[str]]  # the aliases of each of its subjects


def start_sharing(store: OpenStore, checkout: Checkout) -> Subject:
    if store.home.excludes(checkout):
        raise SingularityError(f'{checkout.root} is excluded. Take it out of "excluded" in {store.home.config_file}.')
    subject = get_or_create_subject(store, checkout)
    if subject.forgotten.repository:
        raise SingularityError(
            f"{checkout.root} has been forgotten. Run `singularity learn --history --again` before you share it."
        )
    signs, folder = cached_signs(store.home, checkout), blob_of(os.fsencode(checkout.root))
    chosen = SharingChosen(state="shared", folder=folder.ref, clone=signs.clone if signs else "")
    if store.catalogue().sharing.get(subject.id) != chosen:
        subject.append([chosen], [folder])
    return subject


def stop_sharing(subject: Subject) -> None:
    """Log that the subject is no longer shared. The next sync takes back what this home has sent."""
    if subject.store.catalogue().state_of(subject.id) != "withdrawn":
        subject.append([SharingChosen(state="withdrawn")])


def exchanged(store: OpenStore) -> set[str]:
    """Return the subjects that are shared, and whose folders are not excluded."""
    catalogue = store.catalogue()
    return {
        each for each in catalogue.sharing if catalogue.state_of(each) == "shared" and not _is_excluded(store, each)
    }


def owners_in(store: OpenStore, team: Team) -> dict[str, str]:
    """Return this home's subject for each of the team's that has one."""
    catalogue = store.catalogue()
    shared = {each for each in catalogue.sharing if catalogue.state_of(each) == "shared"}
    return owners_of(team, catalogue.known(), catalogue.joined, shared)


def join(store: OpenStore, team: Team, subjects: Collection[str]) -> None:
    """Log under which of the team's subjects each of these is sent, unless that is settled already."""
    for subject in sorted(set(subjects) - store.catalogue().joined.keys()):
        owners = owners_in(store, team)
        theirs = subject_to_join(subject, store.catalogue().known()[subject], owners, {*team, *owners})
        store.append(subject, [TeamJoined(subject=theirs)])


def carry_over(store: OpenStore, team: Team, on_the_server: Sequence[Envelope]) -> None:
    """Log a choice for each subject synced before sharing was opt-in: it stays shared if a teammate contributed."""
    log, catalogue = list(store.log.read()), store.catalogue()
    logs: dict[str, list[Logged]] = defaultdict(list)
    for logged in log:
        logs[logged.envelope.subject].append(logged)
    older = [each for each in catalogue.names if each not in catalogue.joined and is_older_than_clones(logs[each])]
    here = [logged.envelope for logged in log]
    synced = synced_before(older, store.home.config["id"], here, on_the_server, owners_in(store, team))
    if synced:
        part_all(store)  # a teammate's work on one project must not keep another shared
    for subject, has_teammates in synced.items():
        if subject not in store.catalogue().sharing:
            stays = has_teammates and not _is_excluded(store, subject)
            store.append(subject, [SharingChosen(state="shared" if stays else "kept back")])
    join(store, team, synced)


def _is_excluded(store: OpenStore, subject: str) -> bool:
    """Return whether the folder in which `share` was run is excluded, or without one whether any clone is."""
    home, choice = store.home, store.catalogue().sharing.get(subject)
    if not (folders := home.config.get("excluded")):
        return False
    for data in store.blobs.present([choice.folder] if choice and choice.folder else []).values():
        root = os.fsdecode(msgspec.json.decode(data, type=bytes))
        named = find_checkout(root) if os.path.isdir(root) else None
        if (is_excluded := home.excludes(named or Checkout(root, root))) or named:
            return is_excluded
    clones = [*clones_seen(home), *filter(None, (find_checkout(os.path.expanduser(each)) for each in folders))]
    known = store.catalogue().known()
    return any(
        subject_among(known, each, cached_signs(home, each)) == subject for each in clones if home.excludes(each)
    )
