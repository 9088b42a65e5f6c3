"""Records, derived from the observations that have not been superseded."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.commits.branches import RANK, Standing, standings_in
from singularity.domain.commits.commit import Commit
from singularity.domain.commits.order import oldest_first
from singularity.domain.commits.sketch import Sketch
from singularity.domain.log.blobs import Blobs, load_one
from singularity.domain.log.events import (
    AttemptObserved,
    CommitObserved,
    CommitsLinked,
    CommitStubbed,
    RecordAnnotated,
    StretchCommitted,
    StretchObserved,
    TreeSurveyed,
)
from singularity.domain.log.identity import Ref
from singularity.domain.memory.annotation import Annotation
from singularity.domain.memory.attempts import ObservedAttempt, unrequested
from singularity.domain.memory.survey import Survey
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import (
    ID_LENGTH,
    Record,
    derive_records,
    fates_of,
    records_of_attempts,
    with_habitual_clauses,
)
from singularity.domain.sessions.stretch import Stretch
from singularity.projections.history import History, Observation

MOST_RECORDS = 4000  # that are learned from; older ones describe another code base, and would slow every round


def standing_commits(observations: Iterable[Observation]) -> dict[str, CommitObserved]:
    """Return, for each commit, the observation that supersedes the others."""
    standing: dict[str, CommitObserved] = {}

    def rank(event: CommitObserved) -> tuple[bool, int]:
        return event.skipped != "unreadable", event.extractor

    for event in observations:
        if isinstance(event, CommitObserved) and (
            event.commit not in standing or rank(event) >= rank(standing[event.commit])
        ):
            standing[event.commit] = event
    return standing


def standing_stretches(observations: Iterable[Observation]) -> dict[tuple[str, int], StretchObserved]:
    return {(event.session, event.index): event for event in observations if isinstance(event, StretchObserved)}


def latest_survey(observations: Iterable[Observation]) -> TreeSurveyed | None:
    return next((event for event in reversed(list(observations)) if isinstance(event, TreeSurveyed)), None)


def load_commits(observations: Iterable[Observation], blobs: Blobs) -> list[Commit]:
    """Return the commits, oldest first, with a stub in the place of each forgotten one."""
    return oldest_first(blobs.load(list(_commit_refs(observations).values()), Commit))


class Sketches:
    """All observed commits, as sketches. Any of them can then be had in full."""

    def __init__(self, observations: Iterable[Observation], blobs: Blobs) -> None:
        self._refs, self._blobs = _commit_refs(observations), blobs
        self.oldest_first = oldest_first(blobs.load(list(self._refs.values()), Sketch))

    def in_full(self, sketches: Iterable[Sketch]) -> list[Commit]:
        return self._blobs.load([self._refs[sketch.id] for sketch in sketches], Commit)


def _commit_refs(observations: Iterable[Observation]) -> dict[str, Ref]:
    events = list(observations)
    standing = {event.commit: event for event in events if isinstance(event, CommitStubbed)} | standing_commits(events)
    return {commit: event.observation for commit, event in standing.items()}


def load_stretches(observations: Iterable[Observation], blobs: Blobs) -> list[Stretch]:
    return _in_time_order(blobs.load([each.observation for each in standing_stretches(observations).values()], Stretch))


def load_attempts(observations: Iterable[Observation], blobs: Blobs) -> list[ObservedAttempt]:
    standing = {event.attempt: event.observation for event in observations if isinstance(event, AttemptObserved)}
    return [unrequested(attempt) for attempt in blobs.load(list(standing.values()), ObservedAttempt)]


def annotated(records: Sequence[Record], observations: Iterable[Observation], blobs: Blobs) -> list[Record]:
    latest = {event.record: event.annotation for event in observations if isinstance(event, RecordAnnotated)}
    annotations = dict(zip(latest, blobs.load(list(latest.values()), Annotation), strict=True))
    return [replace(each, annotation=annotations[each.id]) if each.id in annotations else each for each in records]


def evidence_of(
    history: History, blobs: Blobs, pinned: Sequence[str] | None = None, *, whole: bool = False
) -> Evidence:
    """Return all the evidence, or only the events that a version `pinned`.

    A version from another home also pins events that never left that home. Those are skipped.
    """
    ids = tuple(history.observations if pinned is None else pinned)
    events = [history.observations[each] for each in ids if each in history.observations]
    sketches = Sketches(events, blobs)
    events = [event for event in events if not isinstance(event, CommitObserved)]  # which are nearly all
    stretches, attempts = load_stretches(events, blobs), load_attempts(events, blobs)
    by_key = {(stretch.session, stretch.index): stretch for stretch in stretches}
    made_by = defaultdict(list)
    for event in events:
        if isinstance(event, StretchCommitted) and (event.session, event.index) in by_key:
            made_by[event.commit].append(by_key[event.session, event.index])
    standings, links = standings_in(events), (event for event in events if isinstance(event, CommitsLinked))
    fates = fates_of(sketches.oldest_first, links, standings)
    changes = [each.id for each in sketches.oldest_first if each.files and each.id not in fates.dropped]
    unread = set(() if whole or attempts else changes[:-MOST_RECORDS])  # an attempt may begin at any commit
    commits = sketches.in_full(
        each for each in sketches.oldest_first if each.moves or attempts or (each.files and each.id not in unread)
    )
    records = with_habitual_clauses(derive_records(commits, fates, made_by, standings), stretches)
    if attempts:
        runs = records_of_attempts(attempts, commits, standings)
        records = list(heapq.merge(records, runs, key=lambda record: record.at))
        by_key |= {(stretch.session, stretch.index): stretch for attempt in attempts for stretch in attempt.stretches}
        stretches = _in_time_order(by_key.values())
    older, records = ([], records) if whole else (records[:-MOST_RECORDS], records[-MOST_RECORDS:])
    last_commit = _last_of_the_highest_standing(sketches.oldest_first, standings)
    surveyed = latest_survey(events)
    return Evidence(
        ids,
        annotated(records, events, blobs),
        stretches,
        last_commit or (surveyed.commit if surveyed else ""),
        frozenset([*(commit[:ID_LENGTH] for commit in unread), *(record.id for record in older)]),
        _renames_in(commit for commit in commits if standings.get(commit.id) == "unmerged"),
        load_one(blobs, surveyed.survey, Survey) if surveyed else Survey(),
        _renames_in(commit for commit in commits if standings.get(commit.id, "merged") == "merged"),
    )


def _last_of_the_highest_standing(commits: Sequence[Sketch], standings: Mapping[str, Standing]) -> str:
    ranked = (
        each.id for rank in reversed(RANK) for each in reversed(commits) if standings.get(each.id, "merged") == rank
    )
    return next(ranked, "")


def _renames_in(commits: Iterable[Commit]) -> tuple[tuple[str, str], ...]:
    return tuple((move.old, move.new) for commit in commits for move in commit.moves if not move.block)


def _in_time_order(stretches: Iterable[Stretch]) -> list[Stretch]:
    return sorted(stretches, key=lambda stretch: (stretch.end, stretch.session, stretch.index))
