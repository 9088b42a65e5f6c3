"""Observing a commit: everything that learning and judging will ever need of it, and none of its added code."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.identity import digest
from singularity.domain.places.finder import anchor
from singularity.domain.places.outline import DEEPEST, Outline, lines_of
from singularity.domain.records.commit import Commit, Edit, FileChange, Move
from singularity.domain.records.exclusions import MOST_EDITS_IN_A_FILE, MOST_FILES, is_bot, is_generated, is_ignored
from singularity.domain.records.messages import reverted_by, task_of
from singularity.domain.records.moves import moved_blocks, pair_renames
from singularity.domain.records.names import Written, names_in, spellings_in
from singularity.domain.records.raw import Diff, Hunk, RawChange, RawCommit, ReadText
from singularity.domain.redaction import redact

MOST_FILES_SEARCHED_FOR_MOVES = 150
ANCHOR_REACH = 4  # lines; a lone bracket anchors nothing


class _File(NamedTuple):
    change: RawChange
    old: Outline
    new: list[str]
    hunks: list[Hunk]

    def removed(self) -> list[str]:
        return [line for hunk in self.hunks for line in self.old.lines[hunk.old_start : hunk.old_end]]

    def added(self) -> list[str]:
        return [line for hunk in self.hunks for line in self.new[hunk.new_start : hunk.new_end]]


def observe_commit(raw: RawCommit, changes: Sequence[RawChange] | None, read: ReadText, diff: Diff) -> Commit:
    """`changes` is None where they cannot be known, as at the edge of a shallow clone."""
    subject, body = task_of(raw.message)
    commit = Commit(
        id=raw.id, at=raw.at, authored_at=raw.authored_at, subject=subject, reverts=reverted_by(raw.message)
    )
    if changes is None:
        return replace(commit, skipped="unreadable")
    read = cache(read)
    generated = tuple(change.path for change in changes if change.new and is_generated(change.path))[:MOST_FILES]
    changes = [change for change in changes if not (is_ignored(change.path) or is_generated(change.path))]
    changes, renames = pair_renames(changes, read)
    commit = replace(commit, moves=tuple(renames))
    if is_bot(raw.author):
        return replace(commit, skipped="bot")
    if len(raw.parents) > 1 and not subject:
        return replace(commit, skipped="merge")
    if not raw.parents or len(changes) > MOST_FILES_SEARCHED_FOR_MOVES:
        return replace(commit, skipped="bulk")
    files = [file for change in changes if (file := _compare(change, read, diff))]
    commit = replace(commit, moves=(*renames, *_block_moves(files)))
    if len(changes) + len(renames) > MOST_FILES:
        return replace(commit, skipped="bulk")
    if not files:
        return replace(commit, skipped="empty")
    written = [Written(f.change.path, f.old.text if f.change.old else None, "\n".join(f.added())) for f in files]
    names = names_in(subject, written)
    return replace(
        commit,
        body=body,
        names=names,
        files=tuple(_file_change(file, names) for file in files),
        generated=generated,
        patch=digest(*((file.change.path, file.removed(), file.added()) for file in files)),
        inverse=digest(*((file.change.path, file.added(), file.removed()) for file in files)),
    )


def _compare(change: RawChange, read: ReadText, diff: Diff) -> _File | None:
    old, new = (read(blob) if blob else "" for blob in (change.old, change.new))
    if old is None or new is None or (old == new and change.old and change.new):
        return None
    return _File(change, Outline(change.path, old), lines_of(new), diff(old, new))


def _block_moves(files: Sequence[_File]) -> list[Move]:
    return moved_blocks((file.change.path, file.removed(), file.added()) for file in files) if len(files) > 1 else []


def _file_change(file: _File, names: Sequence[str]) -> FileChange:
    if not (file.change.old and file.change.new):
        return FileChange(file.change.path, "create" if file.change.new else "delete")
    edits = (_edit(file, _aligned(hunk, file), names) for hunk in file.hunks[:MOST_EDITS_IN_A_FILE])
    return FileChange(file.change.path, "edit", tuple(edits))


def _aligned(hunk: Hunk, file: _File) -> Hunk:
    """An inserted block that ends as its neighbour does can be shown shifted. Take the shift that begins outermost."""
    if hunk.old_start != hunk.old_end:
        return hunk
    best, shift = 0, 0
    while shift < min(hunk.old_start, hunk.new_start):
        shift += 1
        if file.new[hunk.new_start - shift] != file.new[hunk.new_end - shift]:
            break
        if _first_depth(file, hunk.new_start - shift, hunk.new_end) < _first_depth(
            file, hunk.new_start - best, hunk.new_end
        ):
            best = shift
    return Hunk(hunk.old_start - best, hunk.old_end - best, hunk.new_start - best, hunk.new_end - best)


def _first_depth(file: _File, start: int, end: int) -> int:
    return next((depth for line in file.new[start:end] if (depth := file.old.depth_of(line)) < DEEPEST), DEEPEST)


def _edit(file: _File, hunk: Hunk, names: Sequence[str]) -> Edit:
    old, added = file.old, file.new[hunk.new_start : hunk.new_end]
    following = next((d for at in range(hunk.old_end, len(old.lines)) if (d := old.depth(at)) < DEEPEST), -1)
    replaced = (old.depth(at) for at in range(hunk.old_start, hunk.old_end))
    depth = next((each for each in replaced if each < DEEPEST), _first_depth(file, hunk.new_start, hunk.new_end))
    if depth == DEEPEST:  # only comments and blank lines: they belong with what follows
        depth = max(following, 0)
    return Edit(
        line=hunk.new_start + 1,
        blocks=tuple(map(redact, old.blocks_above(hunk.old_start, depth))),
        above=_anchor(old.lines[max(hunk.old_start - ANCHOR_REACH, 0) : hunk.old_start][::-1]),
        below=_anchor(old.lines[hunk.old_end : hunk.old_end + ANCHOR_REACH]),
        replaced=hunk.old_end - hunk.old_start,
        last=following < depth,
        names=spellings_in(names, "\n".join(added)),
    )


def _anchor(nearest_first: Sequence[str]) -> str:
    line = next((line for line in nearest_first if len(line.strip()) > 3), "")
    return anchor(redact(line[:1000]))
