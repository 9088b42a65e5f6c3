"""A record: the evidence of one finished change, derived from what was observed."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.base.errors import SingularityError
from singularity.domain.commits.branches import Standing, holds
from singularity.domain.commits.commit import Commit, FileChange
from singularity.domain.commits.follow_moves import MoveFollower
from singularity.domain.commits.links import reverts_of_the_unknown
from singularity.domain.commits.sketch import Sketch
from singularity.domain.log.events import CommitsLinked
from singularity.domain.log.identity import by_prefix
from singularity.domain.memory.annotation import Annotation
from singularity.domain.memory.attempts import ObservedAttempt
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.clauses import habitual_among, recurring_in, without_clauses

ID_LENGTH = 12


class Ask(NamedTuple):
    """What a user asked an agent for, and the files that were edited for it."""

    text: str
    edited: tuple[str, ...]


class Record(Struct, frozen=True, kw_only=True, cache_hash=True):
    id: str
    commit: str  # for an eval run, which made none, its base
    at: float
    task: str
    details: str = ""
    names: tuple[str, ...] = ()
    files: tuple[FileChange, ...] = ()  # where that code is today, after every later move
    generated: tuple[str, ...] = ()
    stretches: tuple[Stretch, ...] = ()  # of the sessions that made it, oldest first
    eval_task: str = ""  # the task of a suite, if it comes from an eval run
    setup: str = ""  # the memory that this run was given
    annotation: Annotation | None = None
    unmerged: bool = False  # only a branch beside the main line has it
    habitual: tuple[str, ...] = ()  # clauses of its prompts that the user adds to many, and that ask for nothing of it

    @property
    def is_checked(self) -> bool:
        return bool(self.stretches) and self.stretches[-1].tests == "passed"

    @property
    def sources(self) -> list[str]:
        """Return the ids that a blob derived from this record must name: its own and its sessions'."""
        return [self.id, *dict.fromkeys(stretch.session for stretch in self.stretches)]

    @property
    def asks(self) -> list[Ask]:
        paths = set(self.paths)
        turns = (turn for stretch in self.stretches for turn in stretch.turns)
        own = ((without_clauses(turn.task, self.habitual), turn) for turn in turns if paths.intersection(turn.edited))
        return [Ask(text, turn.edited) for text, turn in own if text]

    @property
    def paths(self) -> list[str]:
        return [file.path for file in self.files]

    @property
    def edited(self) -> list[FileChange]:
        return [file for file in self.files if file.action == "edit"]

    @property
    def created(self) -> list[str]:
        return [file.path for file in self.files if file.action == "create"]


class Fates(NamedTuple):
    """What has become of the commits that do not count as changes of their own."""

    dropped: Container[str] = ()
    successors: Mapping[str, str] = {}  # for each, the commit that took its place


def fates_of(
    commits: Sequence[Commit | Sketch], links: Iterable[CommitsLinked], standings: Mapping[str, Standing]
) -> Fates:
    dropped, successors = reverts_of_the_unknown(commits), {}
    dropped.update(commit for commit, standing in standings.items() if standing == "gone")
    for link in links:
        if holds(link, standings):
            dropped |= {link.earlier, link.later} if link.reason == "reverted" else {link.earlier}
            successors[link.earlier] = link.later
        elif link.reason != "squashed":  # a branch has copied, merged or reverted a commit that stands without it
            dropped.add(link.later)
            successors |= {link.later: link.earlier} if link.reason == "rewritten" else {}
    return Fates(dropped, successors)


def derive_records(
    commits: Sequence[Commit],
    fates: Fates,
    made_by: Mapping[str, Sequence[Stretch]],
    standings: Mapping[str, Standing],
) -> list[Record]:
    """Return a record for each commit that counts as a change of its own, oldest first.

    `commits` must come oldest first too, with every later one that moved code. `made_by` gives each one's stretches.
    """
    stretches: dict[str, dict[Stretch, None]] = defaultdict(dict)
    for commit_id, found in made_by.items():
        stretches[last_successor(commit_id, fates.successors)] |= dict.fromkeys(found)
    moves = MoveFollower(commits, standings)
    return [
        _record(commit, moves.today(commit), stretches.get(commit.id, ()), standings.get(commit.id, "merged"))
        for commit in commits
        if commit.files and commit.id not in fates.dropped
    ]


def records_of_attempts(
    attempts: Iterable[ObservedAttempt], commits: Sequence[Commit], standings: Mapping[str, Standing]
) -> list[Record]:
    """Return a record for each attempt that passed with a change. Its places follow the moves made after its base."""
    moves, known = MoveFollower(commits, standings), {commit.id for commit in commits}
    records = []
    for attempt in attempts:
        if (change := attempt.change) and change.files:
            files = moves.today(replace(change, id=attempt.base)) if attempt.base in known else change.files
            record = _record(change, files, attempt.stretches)
            records.append(replace(record, commit=attempt.base, eval_task=attempt.task, setup=attempt.setup))
    return sorted(records, key=lambda record: (record.at, record.id))


def with_habitual_clauses(records: Sequence[Record], stretches: Iterable[Stretch]) -> Sequence[Record]:
    """Return the records, each marked with the clauses of its prompts that the user adds out of habit."""
    typed = (turn for stretch in stretches for turn in stretch.turns if not turn.continued)
    if not (recurring := recurring_in(turn.task for turn in typed)):
        return records

    def marked(record: Record) -> Record:
        found = (each for ask in record.asks for each in habitual_among(ask.text, recurring, record.task))
        return replace(record, habitual=tuple(dict.fromkeys(found)))

    return [marked(record) if record.stretches and not record.eval_task else record for record in records]


def once_a_task(records: Sequence[Record]) -> list[Record]:
    """Return the records with only the last run of each eval task. Repeating a task does not make it a kind."""
    last = {record.eval_task: record for record in records}
    return [record for record in records if not record.eval_task or last[record.eval_task] is record]


def record_named(prefix: str, records: Sequence[Record]) -> Record:
    by_name = {record.id if record.eval_task else record.commit: record for record in records}
    if not (found := by_prefix(prefix, by_name)):
        raise SingularityError(f"No record has the id '{prefix}'. `singularity record list` lists them.")
    return by_name[found]


def _record(
    commit: Commit, files: tuple[FileChange, ...], stretches: Iterable[Stretch], standing: Standing = "merged"
) -> Record:
    return Record(
        id=commit.id[:ID_LENGTH],
        commit=commit.id,
        at=commit.at,
        task=commit.subject,
        details=commit.body,
        names=commit.names,
        files=files,
        generated=commit.generated,
        stretches=tuple(sorted(stretches, key=lambda stretch: stretch.end)),
        unmerged=standing == "unmerged",
    )


def last_successor(commit: str, successors: Mapping[str, str]) -> str:
    passed = set()
    while commit in successors and commit not in passed:
        passed.add(commit)
        commit = successors[commit]
    return commit
