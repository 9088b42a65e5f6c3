"""How far forgetting one thing reaches, and what must not be taken in again."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from singularity.domain.commits.commit import Commit
from singularity.domain.forgetting.stubs import Copies, is_stub, stubs_of
from singularity.domain.log.blobs import Blob
from singularity.domain.log.envelopes import refs_in
from singularity.domain.log.events import (
    AttemptObserved,
    CandidateProposed,
    CommitObserved,
    CommitsLinked,
    CommitStubbed,
    Event,
    ForgottenScope,
    HandOverGiven,
    RecordAnnotated,
    StretchCommitted,
    StretchObserved,
    VersionShared,
)
from singularity.domain.log.identity import Ref, by_prefix
from singularity.domain.memory.attempts import ObservedAttempt
from singularity.domain.memory.memory import Candidate
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sessions.stretch import Stretch

SHORTEST_ID = 4  # characters of a prefix, so that a slip of the hand erases nothing


def id_named(prefix: str, held: Iterable[Iterable[str]]) -> str | None:
    """Return the one id, among those that any subject holds, that the user means to forget; or None."""
    ids = {name for names in held for name in names}
    return prefix if prefix in ids else by_prefix(prefix, ids) if len(prefix) >= SHORTEST_ID else None


def scope_of_commits(
    named: Collection[str],
    events: Collection[Event],
    commits: Sequence[Commit],
    stretches: Iterable[Stretch],
    patches: Collection[str] = (),
) -> ForgottenScope:
    """Return the scope that forgets these commits, their copies and linked commits, and the stretches that made them.

    `patches` find the copies of commits that only a teammate has seen.
    """
    copies = Copies(patches, named, commits)
    ids = {*named, *(commit.id for commit in commits if copies.includes(commit))}
    links = [{e.earlier, e.later} for e in events if isinstance(e, CommitsLinked)]
    while more := {commit for link in links if link & ids for commit in link - ids}:
        ids |= more
    made = {(e.session, e.index) for e in events if isinstance(e, StretchCommitted) and e.commit in ids}
    return ForgottenScope(
        commits=tuple(sorted(ids)),
        patches=tuple(sorted({*patches, *(commit.patch for commit in commits if commit.id in ids and commit.patch)})),
        stretches=tuple(sorted(made)),
        turns=_turns(each for each in stretches if (each.session, each.index) in made),
    )


def scope_of_sessions(
    named: Collection[str], stretches: Iterable[Stretch], attempts: Iterable[ObservedAttempt]
) -> ForgottenScope:
    """Return the scope that forgets these sessions.

    Their commits belong to the repository, and stay. An eval run has nothing but its session, and goes whole.
    """
    runs = [attempt.id for attempt in attempts if any(each.session in named for each in attempt.stretches)]
    turns = _turns(each for each in stretches if each.session in named)
    return ForgottenScope(commits=tuple(sorted(runs)), sessions=tuple(sorted(named)), turns=turns)


def scope_of_everything(
    sessions: Iterable[str],
    commits: Sequence[Commit],
    stretches: Sequence[Stretch],
    attempts: Iterable[ObservedAttempt],
) -> ForgottenScope:
    of_commits = scope_of_commits({each.id for each in commits} | {each.id for each in attempts}, (), commits, ())
    of_sessions = scope_of_sessions({*sessions, *(each.session for each in stretches)}, stretches, ())
    return replace(joined(of_commits, of_sessions), repository=True)


def joined(a: ForgottenScope, b: ForgottenScope) -> ForgottenScope:
    names = [name for name in ForgottenScope.__struct_fields__ if name != "repository"]
    both = {name: tuple(sorted({*getattr(a, name), *getattr(b, name)})) for name in names}
    return ForgottenScope(**both, repository=a.repository or b.repository)


def resumed(barred: ForgottenScope, singly: ForgottenScope, *, sessions: bool) -> ForgottenScope:
    """Return what stays barred when a forgotten repository is learned again. `singly` was forgotten on its own."""
    return singly if sessions else joined(singly, ForgottenScope(sessions=barred.sessions, turns=barred.turns))


class Forgotten:
    """A forgotten scope, indexed for testing many events against it."""

    def __init__(self, scope: ForgottenScope) -> None:
        self.commits = set(scope.commits)
        self.records = {commit[:ID_LENGTH] for commit in scope.commits}
        self._sessions, self._stretches = set(scope.sessions), set(scope.stretches)

    def names(self, event: Event) -> bool:
        match event:
            case CommitObserved():
                return event.commit in self.commits
            case CommitsLinked():
                return event.earlier in self.commits or event.later in self.commits
            case AttemptObserved():
                return event.attempt in self.commits
            case RecordAnnotated():
                return event.record in self.records
            case StretchObserved():
                return self._has_stretch(event.session, event.index)
            case StretchCommitted():
                return self._has_stretch(event.session, event.index) or event.commit in self.commits
            case HandOverGiven():
                return event.session in self._sessions
            case _:
                return False

    def bars(self, event: Event, blobs: Mapping[Ref, bytes]) -> bool:
        """Return whether the event is in the scope or cites what is, as a revert or the commit's session does."""
        if self.names(event):
            return True
        if isinstance(event, CommitObserved):
            return self._has_commit(msgspec.json.decode(blobs[event.observation], type=Commit).reverts)
        if isinstance(event, VersionShared):  # from a teammate who has not yet received the erasure
            chunks = msgspec.json.decode(blobs[event.version], type=Candidate).evidence
            return any(not self.records.isdisjoint(msgspec.json.decode(blobs[chunk])) for chunk in chunks)
        if isinstance(event, StretchObserved):
            made = msgspec.json.decode(blobs[event.observation], type=Stretch).commit
            return bool(made and self._has_commit(made.sha))
        return False

    def _has_stretch(self, session: str, index: int) -> bool:
        return session in self._sessions or (session, index) in self._stretches

    def _has_commit(self, abbreviated: str) -> bool:
        return bool(abbreviated) and any(commit.startswith(abbreviated) for commit in self.commits)


def admitted(
    scope: ForgottenScope, events: Sequence[Event], blobs: Sequence[Blob], known: Callable[[], Sequence[Commit]]
) -> tuple[list[Event], list[Blob]]:
    """Return what may enter the log, with a stub in the place of each barred commit. `known` loads its commits."""
    data = {blob.ref: blob.data for blob in blobs}
    barred, stubs = _barred_commits(scope, events, data, known)
    forgotten = Forgotten(joined(scope, ForgottenScope(commits=barred)))  # so that what cites a copy is barred too
    kept = [*(event for event in events if not forgotten.bars(event, data)), *stubs]
    needed = {ref for event in kept for ref in refs_in(event)}
    roots = (ref for e in kept if isinstance(e, VersionShared | CandidateProposed) for ref in refs_in(e))
    versions = (msgspec.json.decode(data[ref], type=Candidate) for ref in roots if ref in data)
    needed.update(ref for version in versions for ref in version.parts)
    return kept, [blob for blob in (*blobs, *stubs.values()) if blob.ref in needed]


def _barred_commits(
    scope: ForgottenScope, events: Sequence[Event], data: Mapping[Ref, bytes], known: Callable[[], Sequence[Commit]]
) -> tuple[tuple[str, ...], dict[CommitStubbed, Blob]]:
    """Return the ids of the barred commits among the events, and the stubs that are new."""
    observed = [event for event in events if isinstance(event, CommitObserved)]
    arriving = [msgspec.json.decode(data[event.observation], type=Commit) for event in observed]
    forgotten, patches = Forgotten(scope), set(scope.patches)
    ids = {event.commit for event in observed if forgotten.bars(event, data)}
    if not (ids or any(commit.patch in patches or commit.inverse in patches for commit in arriving)):
        return (), {}
    commits = {commit.id: commit for commit in (*arriving, *known())}
    copies = Copies(patches, forgotten.commits, list(commits.values()))
    ids.update(commit.id for commit in arriving if is_stub(commits[commit.id]) or copies.includes(commit))
    # A forgotten repository has no records that could need a stub.
    unstubbed = [] if scope.repository else [each for each in arriving if each.id in ids and commits[each.id] is each]
    return tuple(ids), stubs_of(unstubbed, list(commits.values()))


def _turns(stretches: Iterable[Stretch]) -> tuple[tuple[str, str], ...]:
    return tuple(sorted({(digest, stretch.session) for stretch in stretches for digest in stretch.digests}))
