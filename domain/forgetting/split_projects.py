"""When a subject holds more than one project, and what goes with each when they part."""

from collections import defaultdict
from collections.abc import Collection, Container, Mapping, Sequence, Set
from math import inf
from typing import NamedTuple

from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import (
    AliasAdded,
    CloneMet,
    CommitObserved,
    ForgottenScope,
    StretchCommitted,
    StretchObserved,
)
from singularity.domain.log.subjects import Known, Signs, projects_among


class Side(NamedTuple):
    """The commits and sessions that a project's folders show to be its own."""

    commits: Set[str]
    sessions: Set[str]  # those whose transcripts are still there


class Division(NamedTuple):
    left_behind: ForgottenScope  # what the project that leaves does not take
    taken_away: ForgottenScope  # what it alone keeps; both keep the rest
    since: float  # the log position from which a remembered line or an offer may be the leaving project's


def strangers_in(known: Known, present: Sequence[Signs], log: Sequence[Logged]) -> list[list[Signs]]:
    """Return the `present` clones of each project but the first, if the subject's clones have unlinked remotes.

    A remote that a teammate added after the log began to note clones counts as linked: that home has seen the link.
    """
    here = {each.clone for each in present}
    clones = [*present, *(each for each in known.clones if each.clone not in here)]
    added = _positions(log)
    unvouched = set(known.aliases) - _vouched_for(log)
    projects = []
    for project in projects_among(clones):
        marks = {mark for clone in project for mark in clone.marks}.intersection(known.aliases)
        if marks and marks <= unvouched and (members := [each for each in project if each.clone in here]):
            projects.append((min(added[mark] for mark in marks), members))
    return [members for _, members in sorted(projects, key=lambda each: each[0])[1:]]


def is_older_than_clones(log: Sequence[Logged]) -> bool:
    """Return whether the subject was first met in a log of format 1, where a shared root commit was enough."""
    first = next((each for each in log if isinstance(each.envelope.event, CloneMet | AliasAdded)), None)
    return bool(first and isinstance(first.envelope.event, AliasAdded))


def divide(log: Sequence[Logged], home: str, clones: Sequence[Signs], leaving: Side, staying: Side) -> Division:
    """Divide a subject's evidence between the project of these `clones` and the rest. In doubt both keep a thing."""
    ours = [each for each in log if each.envelope.home == home]
    observed = {e.commit for each in ours if isinstance(e := each.envelope.event, CommitObserved)}
    its_commits, their_commits = (leaving.commits - staying.commits) & observed, staying.commits - leaving.commits
    made = _commits_by_session(ours)
    its_sessions = _sessions_of(made, leaving, its_commits, staying.sessions, their_commits)
    their_sessions = _sessions_of(made, staying, their_commits, leaving.sessions, its_commits)

    since = _arrival(log, clones, its_commits, its_sessions)
    if not their_commits and not _has_met(log, clones):
        since = 0  # it has every commit, so it may be the same project under a new remote
    for each in ours:
        if isinstance(event := each.envelope.event, StretchObserved) and each.position < since:
            their_sessions.add(event.session)
    return Division(
        left_behind=ForgottenScope(commits=tuple(sorted(their_commits)), sessions=tuple(sorted(their_sessions))),
        taken_away=ForgottenScope(commits=tuple(sorted(its_commits)), sessions=tuple(sorted(its_sessions))),
        since=since,
    )


def _arrival(log: Sequence[Logged], clones: Sequence[Signs], commits: Set[str], sessions: Set[str]) -> float:
    """Return the log position at which the project first appears.

    Return 0 if that is unknown: format 1 keeps no sign of a clone without a network remote.
    """
    if not (any(clone.remotes for clone in clones) or _has_met(log, clones)):
        return 0
    positions = _positions(log)
    names = [*(name for clone in clones for name in (clone.clone, *clone.remotes)), *commits, *sessions]
    return min(positions.get(name, inf) for name in names)


def _has_met(log: Sequence[Logged], clones: Sequence[Signs]) -> bool:
    """Return whether the log says when these clones came."""
    return not is_older_than_clones(log) and not _positions(log).keys().isdisjoint(each.clone for each in clones)


def _positions(log: Sequence[Logged]) -> dict[str, int]:
    """Return where each alias, clone, commit and session first appears."""
    positions: dict[str, int] = {}
    for logged in log:
        match logged.envelope.event:
            case AliasAdded(alias=name) | CommitObserved(commit=name) | StretchObserved(session=name):
                positions.setdefault(name, logged.position)
            case CloneMet(signs=signs):
                positions.setdefault(signs.clone, logged.position)
    return positions


def _vouched_for(log: Sequence[Logged]) -> set[str]:
    homes, aliases = set(), set()
    for envelope in (each.envelope for each in log):
        if isinstance(envelope.event, CloneMet):
            homes.add(envelope.home)
        elif isinstance(envelope.event, AliasAdded) and homes and envelope.home not in homes:
            aliases.add(envelope.event.alias)
    return aliases


def _commits_by_session(log: Sequence[Logged]) -> dict[str, set[str]]:
    made: dict[str, set[str]] = defaultdict(set)
    for logged in log:
        match logged.envelope.event:
            case StretchObserved(session=session):
                made.setdefault(session, set())
            case StretchCommitted(session=session, commit=commit):
                made[session].add(commit)
    return made


def _sessions_of(
    made: Mapping[str, Set[str]],
    side: Side,
    commits: Collection[str],
    other_sessions: Container[str],
    other_commits: Collection[str],
) -> set[str]:
    """Return the sessions that ran in the side's folders, or else made `commits` of that side alone."""
    return {
        session
        for session, own in made.items()
        if session in side.sessions
        or (session not in other_sessions and not own.isdisjoint(commits) and own.isdisjoint(other_commits))
    }
