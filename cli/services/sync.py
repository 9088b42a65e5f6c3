"""Exchanging the shared subjects' events with a team.

The learner's lock is never held while the server is waited for.
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import closing, suppress
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from eventsourcing.persistence import Notification
from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.home.home import Home
from singularity.adapters.store.log import RecordedLog
from singularity.adapters.store.sync_marks import SyncMark, SyncMarks, read_marks, write_marks
from singularity.cli.extras import needing
from singularity.cli.progress import SILENT, Progress
from singularity.cli.services.clean_secrets import clean
from singularity.cli.services.join_team import Team, carry_over, exchanged, join, owners_in
from singularity.cli.services.subject import Subject, subjects_of
from singularity.cli.services.team_versions import agree
from singularity.cli.wiring import OpenStore, open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.commits.branches import standings_in
from singularity.domain.forgetting.scopes import Forgotten
from singularity.domain.log.blobs import Blob
from singularity.domain.log.envelopes import Envelope, Logged, refs_in, tag_of
from singularity.domain.log.events import AliasAdded, CommandsOffered, CommitObserved, ErasureAsked
from singularity.domain.log.identity import digest
from singularity.domain.log.stored_events import decode
from singularity.domain.sharing import team_events
from singularity.domain.sharing.membership import aliases_by_subject
from singularity.domain.sharing.team_events import WITHDRAWAL
from singularity.projections.offers import latest_offers
from singularity.projections.references import reachable

if TYPE_CHECKING:
    from singularity.adapters.store.team import TeamLog

BATCH = 500  # events


class SyncedVersion(Struct, frozen=True):
    subject: str
    name: str
    version: int


class Synced(Struct, frozen=True, kw_only=True):
    database: str
    received: int
    sent: int
    refused: int  # events that were not valid
    changed: list[SyncedVersion]
    shared: list[str]  # this and the next three are names of repositories
    not_shared: list[str]
    kept_back: list[str]  # those among them that were sent earlier, and are still on the server
    withdrawn: list[str]  # in this sync


class Arrangement(NamedTuple):
    shared: set[str]
    leaving: set[str]  # withdrawn subjects of which the server may hold something
    owners: dict[str, str]  # this home's subject for each of the team's


class TeamNews(NamedTuple):
    news: list[tuple[Envelope, list[Blob]]]
    refused: int


def sync(home: Home, progress: Progress = SILENT) -> Synced:
    """Sync with the team. It is safe to interrupt and repeat: both logs store an event once, and marks move last."""
    try:
        with needing("team", "A team's database"):
            from singularity.adapters.store.team import TeamLog
        with closing(TeamLog(home.database_url, home.tenant)) as team:
            return _exchange(home, team, progress)
    except SingularityError as error:
        with suppress(OSError):
            write_marks(home, replace(read_marks(home), failure=str(error).partition("\n")[0]))
        raise


def _exchange(home: Home, team: "TeamLog", progress: Progress) -> Synced:
    last = team.last_position()  # before the aliases are read, so that no later row is taken without its alias
    aliases = aliases_by_subject(_admissible(team.rows(0, [tag_of(AliasAdded)]), home.tenant))
    with open_store(home, progress) as store:
        marks = _marks_that_hold(team, store, aliases)
    rows = [row for row in team.rows(marks.received) if row.id <= last]
    envelopes = list(_admissible(rows, home.tenant))
    with open_store(home, progress, writing=True) as store:
        shared, leaving, owners = _arrange(store, aliases, envelopes, is_anew=not marks.choices)
        choices = marks.choices or _choices(store, aliases)
    with open_store(home, progress) as store:
        wanted = [replace(e, subject=owners[e.subject]) for e in envelopes if owners.get(e.subject) in shared]
        incoming = _fetch(team, store, wanted)
    with open_store(home, progress, writing=True) as store:
        offers = (decode(row.topic, row.state).event for row in store.log.rows(0, [tag_of(CommandsOffered)]))
        if team_events.is_copied(home.config["id"], (envelope.event for envelope, _ in incoming.news), offers):
            home.configure(id=os.urandom(16).hex())
        shared &= exchanged(store)  # one may have been forgotten meanwhile
        received = _take_in(store, [each for each in incoming.news if each[0].subject in shared])
        clean(store)  # of what has come, and before anything goes
        subjects = [each for each in subjects_of(store) if each.id in shared]
        changed = [SyncedVersion(each.id, each.name, version) for each in subjects if (version := agree(each))]
    with open_store(home, progress) as store:
        sent, mark = _send(team, store, marks.sent, shared & exchanged(store))
        withdrawn = _withdraw(team, store, owners, envelopes, leaving)
        seen = SyncMark(end := team.last_position(), team.id_at(end))
        marks = SyncMarks(database=team.name, choices=choices, received=last, sent=mark, seen=seen, at=store.clock())
        write_marks(home, marks)
        others = [each for each in subjects_of(store) if each.id not in shared and not each.forgotten.repository]
        catalogue = store.catalogue()
        return Synced(
            database=team.name,
            received=received,
            sent=sent,
            refused=len(rows) - len(envelopes) + incoming.refused,
            changed=changed,
            shared=[each.name for each in subjects_of(store) if each.id in shared],
            not_shared=[each.name for each in others],
            kept_back=[e.name for e in others if e.id in catalogue.joined and catalogue.state_of(e.id) != "withdrawn"],
            withdrawn=withdrawn,
        )


def _marks_that_hold(team: "TeamLog", store: OpenStore, aliases: Team) -> SyncMarks:
    """Return the last sync's marks, or empty ones if either log or what is shared has changed under them."""
    marks = read_marks(store.home)
    is_as_it_was = marks.database == team.name and marks.choices == _choices(store, aliases)
    return marks if is_as_it_was and _holds(team, marks.seen) and _holds(store.log, marks.sent) else SyncMarks()


def _choices(store: OpenStore, team: Team) -> str:
    catalogue = store.catalogue()
    states = sorted((subject, choice.state) for subject, choice in catalogue.sharing.items())
    pairs = sorted(pair for pair in owners_in(store, team).items() if pair[1] in catalogue.sharing)
    return digest(states, pairs, sorted(exchanged(store)), len(catalogue.tombstones), catalogue.fresh_starts)


def _arrange(store: OpenStore, team: Team, envelopes: Sequence[Envelope], *, is_anew: bool) -> Arrangement:
    """Log what is exchanged or withdrawn, and under which ids. If `is_anew`, `envelopes` are the team's whole log."""
    if is_anew:
        carry_over(store, team, envelopes)
    catalogue, owners, home = store.catalogue(), owners_in(store, team), store.home.config["id"]
    sent = {owners.get(each.subject, "") for each in envelopes if team_events.goes_with(home, each)}
    sent.update(catalogue.joined if is_anew else ())
    shared, leaving = exchanged(store), {each for each in sent if catalogue.state_of(each) == "withdrawn"}
    join(store, team, shared | leaving)
    owners = owners_in(store, team)
    for subject in leaving:  # an empty offer tells teammates to drop this home's others, and to relay nothing
        there = (each.event for each in envelopes if owners.get(each.subject) == subject)
        events = team_events.next_offer(home, WITHDRAWAL.ref, [*store.history(subject).offers.values(), *there])
        store.append(subject, events, [WITHDRAWAL])
    return Arrangement(shared, leaving, owners)


def _withdraw(
    team: "TeamLog", store: OpenStore, owners: Mapping[str, str], fetched: Sequence[Envelope], leaving: Set[str]
) -> list[str]:
    """Delete on the server what this home takes back, and return the names of the `leaving` subjects that had any."""
    names = []
    for subject in (Subject(store, each) for each in store.catalogue().joined):
        if subject.id in leaving or _to_take_back(subject, [e for e in fetched if owners.get(e.subject) == subject.id]):
            everything = list(_admissible(team.rows(), store.home.tenant))
            events = _to_take_back(subject, [each for each in everything if owners.get(each.subject) == subject.id])
            _take_back(team, subject, events, everything)
            names += [subject.name] if events and subject.id in leaving else []
    return names


def _to_take_back(subject: Subject, on_the_server: Sequence[Envelope]) -> list[Envelope]:
    """Return the subject's events on the server that this home sent and must take back.

    That is all of them once it has stopped sharing, and until then what it has forgotten or another project has taken.
    """
    store, home = subject.store, subject.store.home.config["id"]
    sent = [each for each in on_the_server if team_events.goes_with(home, each)]
    if not sent or store.catalogue().state_of(subject.id) == "withdrawn":
        return sent
    forgotten = Forgotten(subject.forgotten)
    erased = subject.history.erased_blobs.keys() & {ref for each in sent for ref in refs_in(each.event)}
    erased -= store.blobs.present(list(erased)).keys()
    return [each for each in sent if forgotten.names(each.event) or not erased.isdisjoint(refs_in(each.event))]


def _take_back(team: "TeamLog", subject: Subject, events: Sequence[Envelope], everything: Sequence[Envelope]) -> None:
    """Delete these events on the server with their text, and any that an interrupted sync has left without an event."""
    logged = (each.envelope for each in subject.store.log.read())
    sendable = (each.event for each in logged if each.subject == subject.id and each.event.shareable)
    ours = (reachable(sendable, subject.store.blobs) | subject.history.erased_blobs.keys()) & team.refs()
    team.delete({each.id for each in events}, team_events.texts_to_delete(events, everything, ours, team.present))


def _holds(log: RecordedLog, mark: SyncMark) -> bool:
    return not mark.position or log.id_at(mark.position) == mark.event


def _fetch(team: "TeamLog", store: OpenStore, envelopes: Sequence[Envelope]) -> TeamNews:
    commits = [ref for each in envelopes if isinstance(each.event, CommitObserved) for ref in refs_in(each.event)]
    texts = store.blobs.present(commits)
    texts |= team.present([ref for ref in commits if ref not in texts])

    def fetch(refs: Sequence[str]) -> dict[str, bytes]:
        missing = [ref for ref in refs if ref not in texts]
        return {ref: texts[ref] for ref in refs if ref in texts} | (team.present(missing) if missing else {})

    return TeamNews(*team_events.news_among(envelopes, fetch))


def _admissible(rows: Iterable[Notification], tenant: str) -> Iterator[Envelope]:
    """Yield the rows' envelopes, skipping broken ones. A newer program's row raises, with advice to upgrade."""
    for row in rows:
        with suppress(msgspec.MsgspecError):
            if team_events.is_admissible(envelope := decode(row.topic, row.state), tenant):
                yield envelope


def _take_in(store: OpenStore, news: Sequence[tuple[Envelope, list[Blob]]]) -> int:
    """Log the team's events and count the new ones. They are dated on arrival, so earlier dates keep their memory."""
    received = 0
    for (subject, home), found in groupby(news, key=lambda each: (each[0].subject, each[0].home)):
        run = list(found)
        blobs = [blob for _, brought in run for blob in brought]
        received += store.append(subject, [envelope.event for envelope, _ in run], blobs, made_by=home)
    return received


def _send(team: "TeamLog", store: OpenStore, mark: SyncMark, shared: Set[str]) -> tuple[int, SyncMark]:
    """Send all that the server lacks, whichever home made it: any member can fill an emptied database."""
    log = list(store.log.read(mark.position))
    due = [
        team_events.readdressed(each, theirs)
        for subject, theirs in store.catalogue().joined.items()
        for each in _due(Subject(store, subject), log, is_shared=subject in shared)
    ]
    sent = 0
    for at in range(0, len(due), BATCH):
        lacking = team.lacking(due[at : at + BATCH])
        team.erase({ref for each in lacking if isinstance(each.event, ErasureAsked) for ref in each.event.blobs})
        texts = store.blobs.present(sorted(reachable((each.event for each in lacking), store.blobs)))
        team.store(texts)
        sent += team.append([each for each in lacking if texts.keys() >= set(refs_in(each.event))])
    return sent, SyncMark(log[-1].position, log[-1].envelope.id) if log else mark


def _due(subject: Subject, log: Sequence[Logged], *, is_shared: bool) -> list[Envelope]:
    envelopes = [each.envelope for each in log if each.envelope.subject == subject.id]
    if not (envelopes and is_shared):
        return [each for each in envelopes if team_events.takes_back(each.event)]
    history, workflows = subject.history, {each.id for each in subject.memory().workflows}
    offers, aliases = latest_offers(history), subject.store.catalogue().aliases.get(subject.id, ())
    standings = standings_in(history.observations.values())
    standing = team_events.still_standing(envelopes, history.erased, aliases, standings)
    return [each for each in standing if team_events.is_for_the_team(each, offers, workflows)]
