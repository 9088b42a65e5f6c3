"""A record: the evidence of one finished change, derived from what was observed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.errors import SingularityError
from singularity.domain.events import CommitsLinked
from singularity.domain.identity import by_prefix
from singularity.domain.records.commit import Commit, Edit, FileChange, Move
from singularity.domain.sessions.stretch import Stretch

ID_LENGTH = 12
MOST_RECORDS = 4000  # older ones describe another code base, and would make learning slower every year


class Ask(NamedTuple):
    """What a user asked an agent for, and the files that were edited for it."""

    text: str
    edited: tuple[str, ...]


class Record(Struct, frozen=True, kw_only=True):
    id: str
    commit: str
    at: float
    task: str
    details: str = ""
    names: tuple[str, ...] = ()
    files: tuple[FileChange, ...] = ()  # where that code is today, after every later move
    generated: tuple[str, ...] = ()
    stretches: tuple[Stretch, ...] = ()  # of the sessions that made it, oldest first

    @property
    def is_checked(self) -> bool:
        return bool(self.stretches) and self.stretches[-1].tests == "passed"

    @property
    def asks(self) -> list[Ask]:
        paths = set(self.paths)
        turns = (turn for stretch in self.stretches for turn in stretch.turns)
        return [Ask(turn.task, turn.edited) for turn in turns if turn.task and paths.intersection(turn.edited)]

    @property
    def paths(self) -> list[str]:
        return [file.path for file in self.files]

    @property
    def edited(self) -> list[FileChange]:
        return [file for file in self.files if file.action == "edit"]

    @property
    def created(self) -> list[str]:
        return [file.path for file in self.files if file.action == "create"]


def derive_records(
    commits: Sequence[Commit], links: Iterable[CommitsLinked], made_by: Mapping[str, Sequence[Stretch]]
) -> list[Record]:
    """Oldest first; commits of one second keep the order that they came in. `made_by` gives a commit's stretches."""
    dropped, heirs = set(), {}
    for link in links:
        dropped |= {link.earlier, link.later} if link.reason == "reverted" else {link.earlier}
        heirs[link.earlier] = link.later
    stretches: dict[str, dict[Stretch, None]] = defaultdict(dict)
    for commit_id, found in made_by.items():
        stretches[_last_heir(commit_id, heirs)] |= dict.fromkeys(found)
    whereabouts = _Whereabouts()
    records: list[Record] = []
    for commit in sorted(commits, key=lambda commit: commit.at)[::-1]:
        if commit.files and commit.id not in dropped and len(records) < MOST_RECORDS:
            records.append(
                Record(
                    id=commit.id[:ID_LENGTH],
                    commit=commit.id,
                    at=commit.at,
                    task=commit.subject,
                    details=commit.body,
                    names=commit.names,
                    files=whereabouts.today(commit.files),
                    generated=commit.generated,
                    stretches=tuple(sorted(stretches.get(commit.id, ()), key=lambda stretch: stretch.end)),
                )
            )
        whereabouts.step_back(commit.moves)
    return records[::-1]


def record_named(prefix: str, records: Sequence[Record]) -> Record:
    by_commit = {record.commit: record for record in records}
    if not (found := by_prefix(prefix, by_commit)):
        raise SingularityError(f"No record has the id '{prefix}'. `singularity record list` lists them.")
    return by_commit[found]


def _last_heir(commit: str, heirs: Mapping[str, str]) -> str:
    passed = set()
    while commit in heirs and commit not in passed:
        passed.add(commit)
        commit = heirs[commit]
    return commit


class _Whereabouts:
    """Where the files and blocks of some past moment are today. It starts today, and is walked backwards."""

    def __init__(self) -> None:
        self._files: dict[str, str] = {}
        self._blocks: dict[str, dict[str, str]] = {}

    def step_back(self, moves: Sequence[Move]) -> None:
        blocks = [
            (move, self._blocks.get(move.new, {}).get(move.block) or self._path(move.new))
            for move in moves
            if move.block
        ]
        renames = [(move, self._path(move.new), self._blocks.get(move.new, {})) for move in moves if not move.block]
        for move, path in blocks:
            self._blocks.setdefault(move.old, {})[move.block] = path
        for move, path, moved_out in renames:
            self._files[move.old], self._blocks[move.old] = path, dict(self._blocks.get(move.new, moved_out))

    def today(self, files: tuple[FileChange, ...]) -> tuple[FileChange, ...]:
        if not any(file.path in self._files or file.path in self._blocks for file in files):
            return files
        others = [FileChange(self._path(file.path), file.action) for file in files if file.action != "edit"]
        edits: dict[str, list[Edit]] = defaultdict(list)
        for file in files:
            for edit in file.edits:
                path, edit = self._edit(file.path, edit)
                edits[path].append(edit)
        return (*others, *(FileChange(path, "edit", tuple(found)) for path, found in edits.items()))

    def _path(self, path: str) -> str:
        return self._files.get(path, path)

    def _edit(self, path: str, edit: Edit) -> tuple[str, Edit]:
        moved = self._blocks.get(path, {})
        for depth in reversed(range(len(edit.blocks))):
            if edit.blocks[depth] in moved:
                return moved[edit.blocks[depth]], replace(edit, blocks=edit.blocks[depth:])
        return self._path(path), edit
