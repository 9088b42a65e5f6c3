"""Giving a project a subject of its own, where it has shared one with another project from the same template."""

import os
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.adapters import transcripts
from singularity.adapters.cache.clones import cached_signs, clones_seen, fresh_signs, match_among
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.git.process import git
from singularity.cli.services.forget import carry_out, forget_as_asked, plan
from singularity.cli.services.observe_commits import locate_commits
from singularity.cli.services.publish import publish
from singularity.cli.services.repair import mend
from singularity.cli.services.subject import Subject, claim, unused_subject
from singularity.cli.services.versions import learn_from_news, propose
from singularity.cli.wiring import OpenStore
from singularity.domain.forgetting.scopes import Forgotten
from singularity.domain.forgetting.split_projects import Division, Side, divide, is_older_than_clones, strangers_in
from singularity.domain.gate.matching import ids_in, previous_ids
from singularity.domain.log.blobs import Blob
from singularity.domain.log.envelopes import Logged, refs_in
from singularity.domain.log.events import (
    CommandsAnswered,
    CommandsOffered,
    CommitsLocated,
    Event,
    EvidenceForgotten,
    ForgottenScope,
    ItemRetired,
    LineRemembered,
    ProjectParted,
    SharingChosen,
    TreeSurveyed,
)
from singularity.domain.log.subjects import Signs
from singularity.domain.refine import proposals
from singularity.domain.sharing.versions import local_ids, merged
from singularity.domain.text.quoting import counted
from singularity.projections.memory import own_in_use
from singularity.projections.records import standing_commits


class KnownClone(NamedTuple):
    checkout: Checkout
    signs: Signs


def part_all(store: OpenStore, here: Checkout | None = None) -> None:
    """Split mixed projects, for every known clone and for `here`. The caller holds the lock."""
    for checkout in [*([here] if here else []), *clones_seen(store.home)]:
        if signs := fresh_signs(store.home, checkout):
            part_projects(store, checkout, signs, is_in_use=checkout is here)


def part_projects(store: OpenStore, checkout: Checkout, signs: Signs, *, is_in_use: bool = True) -> None:
    """Split the projects that share this clone's subject, if there are several. The caller holds the lock.

    A clone that has brought nothing to the subject gets one of its own only when it `is_in_use`.
    """
    subjects, here = store.catalogue().known(), KnownClone(checkout, signs)
    match = match_among(subjects, checkout, signs)
    related = [name for name, known in subjects.items() if not set(signs.roots).isdisjoint(known.aliases)]
    for name in [match.subject] if match else related:
        others = list(_other_clones(store, name, here))
        if not (others or (match and match.by == "past")):
            continue
        subject, log = Subject(store, name), [each for each in store.log.read() if each.envelope.subject == name]
        if not match:
            is_leaving = not signs.remotes and is_older_than_clones(log) and _has_own_commits(subject, here, others)
        else:  # a template without a remote is not the project that was made from it
            has_template = not any(each.signs.marks for each in others)
            is_leaving = match.by == "past" or (match.by == "root" and bool(signs.remotes) and has_template)
            is_leaving &= is_in_use
        clones = [here, *others]
        for project in [[signs]] if is_leaving else strangers_in(subjects[name], [e.signs for e in clones], log):
            leaving = [each for each in clones if each.signs in project]
            clones = [each for each in clones if each not in leaving]
            _part(subject, log, leaving, clones)


def _other_clones(store: OpenStore, subject: str, here: KnownClone) -> Iterator[KnownClone]:
    subjects = store.catalogue().known()
    for checkout in clones_seen(store.home, here.signs.roots):
        if checkout.common_folder != here.checkout.common_folder and (signs := cached_signs(store.home, checkout)):
            match = match_among(subjects, checkout, signs)
            if match and match.subject == subject and match.by != "past":
                yield KnownClone(checkout, signs)


def _has_own_commits(subject: Subject, clone: KnownClone, others: Sequence[KnownClone]) -> bool:
    commits = standing_commits(subject.history.observations.values())
    return bool(_held(commits, [clone]) - _held(commits, others))


def _part(old: Subject, log: Sequence[Logged], leaving: Sequence[KnownClone], staying: Sequence[KnownClone]) -> None:
    """Move the `leaving` clones to a new subject. It is filled, then named, and only then is the old one pruned."""
    store, signs = old.store, [each.signs for each in leaving]
    mend(store, leaving[0].checkout)
    forget_as_asked(old)  # first, or our tombstone would mark teammates' requests as done
    commits = standing_commits(old.history.observations.values())
    began_in = {found.session: _clone_at(found.cwd) for found in transcripts.discover(os.environ)}

    def side(clones: Sequence[KnownClone]) -> Side:
        folders = {each.checkout.common_folder for each in clones}
        sessions = {session for session, folder in began_in.items() if folder in folders}
        return Side(_held(commits, clones) if clones else set(commits), sessions)

    division = divide(log, store.home.config["id"], signs, side(leaving), side(staying))
    new = Subject(store, unused_subject(store, signs[0]))
    _copy(old, new, division)
    locate_commits(new, leaving[0].checkout)
    learn_from_news(new)
    _carry_over_revisions(old, new)
    for clone in leaving:
        claim(new, *clone)
    kept = {alias for each in staying for alias in each.signs.aliases}
    parted = ProjectParted(
        aliases=tuple(sorted({mark for each in signs for mark in each.marks} - kept)),
        clones=tuple(each.clone for each in signs),
        tip=staying[0].signs.head if staying else "",
    )
    choice = store.catalogue().sharing.get(old.id)
    is_still_named = choice and (choice.state != "shared" or choice.clone not in ("", *parted.clones))
    old.append([parted] if is_still_named else [parted, SharingChosen(state="kept back")])
    if division.taken_away.commits or division.taken_away.sessions:
        carry_out(old, plan(old, division.taken_away), tell_the_team=False)
    publish(new)
    store.progress.tell(f"{new.name} is another project than {old.name}, and has a memory of its own from now on.")
    if lines := len(own_in_use(new.history, store.blobs, None).remembered):
        store.progress.tell(
            f"Both keep {counted(lines, 'remembered line')}: `singularity workflows retire ID` takes one from either."
        )


def _copy(old: Subject, new: Subject, division: Division) -> None:
    """Copy into the new subject the events that are, or may be, its own."""
    history, home, left_behind = old.history, old.store.home.config["id"], Forgotten(division.left_behind)
    if old.forgotten != ForgottenScope():
        new.append([EvidenceForgotten(scope=replace(old.forgotten, repository=False), events=(), blobs=())])
    lines = [LineRemembered(line=line) for line, position in history.remembered.items() if position >= division.since]
    events: list[Event] = [
        *(
            each
            for each in history.observations.values()
            if not (left_behind.names(each) or isinstance(each, CommitsLocated | TreeSurveyed))
        ),
        *(each for each in history.hand_overs if each.session in division.taken_away.sessions),
        *lines,
        *(each for at, each in history.corrections_at().values() if each.is_own and at >= division.since),
        *(ItemRetired(item=item) for item in history.retired),
    ]
    if history.confirmed or history.declined:
        events.append(CommandsAnswered(confirmed=tuple(history.confirmed), declined=tuple(history.declined)))
    _append_copies(new, events)
    for position, offer in history.offers.items():
        author = offer.by if isinstance(offer, CommandsOffered) else ""
        if position >= division.since and author != home:
            _append_copies(new, [offer], made_by=author)


def _append_copies(subject: Subject, events: Sequence[Event], made_by: str = "") -> None:
    """Append the events whose text is present. The text is passed again, as it shows what has been forgotten."""
    texts = subject.store.blobs.present([ref for event in events for ref in refs_in(event)])
    whole = [event for event in events if texts.keys() >= set(refs_in(event))]
    subject.store.append(subject.id, whole, [Blob(ref, data, ()) for ref, data in texts.items()], made_by=made_by)


def _carry_over_revisions(old: Subject, new: Subject) -> None:
    """Carry over revised and imported workflows, and repeat the user's retirements under the new ids."""
    memory, records = old.memory(), {record.id for record in new.records()}
    backed = [each for each in memory.workflows if records.issuperset(each.evidence)]
    learned = new.memory()
    if (workflows := merged(learned.workflows, backed, local_ids(backed, learned))) != learned.workflows:
        propose(new, proposals.whole, lambda *_: [("import", replace(learned, workflows=workflows))])
    retired = ids_in(memory) - ids_in(own_in_use(old.history, old.store.blobs, old.history.current_candidate).memory)
    successors = previous_ids(memory, new.memory())
    new.append([ItemRetired(item=successor) for successor, previous_id in successors.items() if previous_id in retired])


def _held(commits: Collection[str], clones: Sequence[KnownClone]) -> set[str]:
    asked = "".join(f"{commit}\n" for commit in commits).encode()
    answers = (git(each.checkout.root, "cat-file", "--batch-check", stdin=asked).decode() for each in clones)
    return {line.split()[0] for answer in answers for line in answer.splitlines() if " commit " in line}


def _clone_at(folder: str) -> str:
    checkout = find_checkout(folder) if folder else None
    return checkout.common_folder if checkout else ""
