"""Where the files and blocks that a commit changed are today, after every later move."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.commits.branches import Standing
from singularity.domain.commits.commit import Commit, Edit, FileChange, Move

Blocks = tuple[str, ...]


class MoveFollower:
    def __init__(self, commits: Sequence[Commit], standings: Mapping[str, Standing]) -> None:
        """Index the moves of `commits`, which come oldest first. Only the moves of the main line count."""
        self._leaving: dict[str, list[tuple[int, Move]]] = defaultdict(list)  # by old path, numbered in order
        self._moves_until: dict[str, int] = {}  # by commit, its own included
        number = 0
        for commit in commits:
            for move in commit.moves if standings.get(commit.id, "merged") == "merged" else ():
                number += 1
                self._leaving[move.old].append((number, move))
            self._moves_until[commit.id] = number

    def today(self, commit: Commit) -> tuple[FileChange, ...]:
        """Return the commit's file changes with the paths and blocks that they have after every later move."""
        if not any(file.path in self._leaving for file in commit.files):
            return commit.files
        since = self._moves_until[commit.id]
        others = [replace(f, path=self._follow(f.path, (), since)[0]) for f in commit.files if not f.edits]
        edits: dict[str, list[Edit]] = defaultdict(list)
        for file in commit.files:
            for edit in file.edits:
                path, blocks = self._follow(file.path, edit.blocks, since)
                edits[path].append(replace(edit, blocks=blocks))
        return (*others, *(FileChange(path, "edit", tuple(found)) for path, found in edits.items()))

    def moves_after(self, commit: Commit) -> Iterator[Move]:
        """Yield the moves that `today` follows for this commit."""
        since = self._moves_until[commit.id]
        for file in commit.files:
            for blocks in {edit.blocks for edit in file.edits} or {()}:
                yield from (move for move, _ in self._trail(file.path, blocks, since))

    def _follow(self, path: str, blocks: Blocks, since: int) -> tuple[str, Blocks]:
        trail = list(self._trail(path, blocks, since))
        return (trail[-1][0].new, trail[-1][1]) if trail else (path, blocks)

    def _trail(self, path: str, blocks: Blocks, since: int) -> Iterator[tuple[Move, Blocks]]:
        """Yield each move that takes this place along, with the blocks around the place after it."""
        while later := [(n, move) for n, move in self._leaving.get(path, ()) if n > since and _takes(move, blocks)]:
            since, move = later[0]
            path, blocks = move.new, (*move.into, *blocks[len(move.out_of) :])
            yield move, blocks


def _takes(move: Move, blocks: Blocks) -> bool:
    return not move.block or blocks[: len(move.out_of) + 1] == (*move.out_of, move.block)
