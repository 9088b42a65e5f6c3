"""Exchanging shareable events with a team. The learner's lock is never held while the server is waited for."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.home import Home
from singularity.adapters.log import RecordedLog
from singularity.adapters.store import Store
from singularity.adapters.sync_marks import Mark, Marks, read_marks, write_marks
from singularity.cli.extras import needing
from singularity.cli.jobs.agreeing import agree
from singularity.cli.jobs.cleaning import clean
from singularity.cli.wiring import Subject, open_store, subjects_of
from singularity.domain.blobs import Blob
from singularity.domain.errors import SingularityError
from singularity.domain.events import (
    AliasAdded,
    CommandsOffered,
    CommitObserved,
    Envelope,
    ErasureAsked,
    ItemRetired,
    refs_in,
    tag_of,
)
from singularity.domain.sharing import parcels
from singularity.domain.stored_events import decode
from singularity.projections.references import reachable

if TYPE_CHECKING:
    from singularity.adapters.team import TeamLog

BATCH = 500  # events


class Change(Struct, frozen=True):
    subject: str
    name: str
    version: int


class Synced(Struct, frozen=True, kw_only=True):
    database: str
    received: int
    sent: int
    refused: int  # events that were not valid
    changed: list[Change]


class Parcel(NamedTuple):
    news: list[tuple[Envelope, list[Blob]]]
    refused: int
    position: int


def sync(home: Home) -> Synced:
    """Safe to interrupt and to repeat: both logs store an event once, and the marks move last."""
    try:
        with needing("team", "A team's database"):
            from singularity.adapters.team import TeamLog
        with closing(TeamLog(home.database_url, home.tenant)) as team:
            return _exchange(home, team)
    except SingularityError as error:
        with suppress(OSError):
            write_marks(home, replace(read_marks(home), failure=str(error).partition("\n")[0]))
        raise


def _exchange(home: Home, team: "TeamLog") -> Synced:
    marks = read_marks(home)
    with open_store(home) as store:
        if not (marks.database == team.name and _holds(team, marks.seen) and _holds(store.log, marks.sent)):
            marks = Marks()
        parcel = _fetch(team, store, marks.received)
    with open_store(home, writing=True) as store:
        if _has_a_twin(store, parcel):
            home.configure(id=os.urandom(16).hex())
        received = _take_in(store, parcel.news)
        clean(store)  # of what has come, and before anything goes
        subjects = [each for each in subjects_of(store) if each.id not in store.catalogue().left]
        changed = [Change(each.id, each.name, version) for each in subjects if (version := agree(each))]
    with open_store(home) as store:
        sent, mark = _send(team, store, marks.sent)
        seen = Mark(last := team.last_position(), team.id_at(last))
        write_marks(home, Marks(database=team.name, received=parcel.position, sent=mark, seen=seen, at=store.clock()))
    return Synced(database=team.name, received=received, sent=sent, refused=parcel.refused, changed=changed)


def _holds(log: RecordedLog, mark: Mark) -> bool:
    return not mark.position or log.id_at(mark.position) == mark.event


def _fetch(team: "TeamLog", store: Store, after: int) -> Parcel:
    rows = list(team.rows(after))
    catalogue, tenant = store.catalogue(), store.home.tenant
    admissible = list(_admissible([(row.topic, row.state) for row in rows], tenant))
    aliases = [(row.topic, row.state) for row in team.rows(0, [tag_of(AliasAdded)])] if rows else []
    here = parcels.subjects_here(_admissible(aliases, tenant), catalogue.subjects)
    left = catalogue.left
    envelopes = [replace(each, subject=here.get(each.subject, each.subject)) for each in admissible]
    envelopes = [each for each in envelopes if each.subject not in left]
    commits = [ref for each in envelopes if isinstance(each.event, CommitObserved) for ref in refs_in(each.event)]
    texts = store.blobs.present(commits)
    texts |= team.present([ref for ref in commits if ref not in texts])

    def fetch(refs: Sequence[str]) -> dict[str, bytes]:
        missing = [ref for ref in refs if ref not in texts]
        return {ref: texts[ref] for ref in refs if ref in texts} | (team.present(missing) if missing else {})

    news, unsound = parcels.news_among(envelopes, fetch)
    return Parcel(news, len(rows) - len(admissible) + unsound, rows[-1].id if rows else after)


def _admissible(rows: Sequence[tuple[str, bytes]], tenant: str) -> Iterator[Envelope]:
    """One broken row must not stop a whole team. One of a newer program does, with the advice to upgrade."""
    for tag, data in rows:
        with suppress(msgspec.MsgspecError):
            if parcels.is_admissible(envelope := decode(tag, data), tenant):
                yield envelope


def _has_a_twin(store: Store, parcel: Parcel) -> bool:
    """A home that was copied shares its id, and the two would replace each other's offers for ever."""
    home = store.home.config["id"]
    offers = (e for e, _ in parcel.news if isinstance(e.event, CommandsOffered) and e.event.by == home)
    return not all(store.log.has(store.sealer(e.subject)(e.event).id) for e in offers)


def _take_in(store: Store, news: Sequence[tuple[Envelope, list[Blob]]]) -> int:
    """Each gets the time of its arrival, so that memory at an earlier date stays as it was."""
    received = 0
    for (subject, home), found in groupby(news, key=lambda each: (each[0].subject, each[0].home)):
        run = list(found)
        blobs = [blob for _, brought in run for blob in brought]
        received += store.append(subject, [envelope.event for envelope, _ in run], blobs, made_by=home)
    return received


def _send(team: "TeamLog", store: Store, mark: Mark) -> tuple[int, Mark]:
    """All that the server lacks, whichever home made it: any member can fill an emptied database."""
    log = list(store.log.read(mark.position))
    left = store.catalogue().left
    retiring = {each.envelope.subject for each in log if isinstance(each.envelope.event, ItemRetired)}
    workflows = {workflow.id for each in retiring for workflow in Subject(store, each).memory().workflows}
    due = [each.envelope for each in log if parcels.is_for_the_team(each.envelope, left, workflows)]
    sent = 0
    for at in range(0, len(due), BATCH):
        lacking = team.lacking(due[at : at + BATCH])
        team.erase({ref for each in lacking if isinstance(each.event, ErasureAsked) for ref in each.event.blobs})
        texts = store.blobs.present(sorted(reachable((each.event for each in lacking), store.blobs)))
        team.store(texts)
        sent += team.append([each for each in lacking if texts.keys() >= set(refs_in(each.event))])
    return sent, Mark(log[-1].position, log[-1].envelope.id) if log else mark
