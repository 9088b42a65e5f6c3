"""Objects through pygit2, and the line diff that both back ends use."""

import pygit2
from pygit2.enums import DiffOption

from singularity.adapters.git.port import FILE_MODES, Objects
from singularity.domain.records.raw import Hunk, RawChange, RawCommit

_ABSENT = (KeyError, ValueError, pygit2.GitError)


class LibraryObjects(Objects):
    def __init__(self, git_folder: str) -> None:
        self._repository = pygit2.Repository(git_folder)

    def changes(self, commit: RawCommit) -> list[RawChange] | None:
        try:
            tree = self._tree(commit.id)
            diff = self._tree(commit.parents[0]).diff_to_tree(tree) if commit.parents else tree.diff_to_tree(swap=True)
            changes = [
                RawChange(
                    delta.new_file.raw_path.decode(errors="replace"), _blob(delta.old_file), _blob(delta.new_file)
                )
                for delta in diff.deltas
            ]
        except _ABSENT:
            return None
        return sorted((change for change in changes if change.old != change.new), key=lambda change: change.path)

    def blob(self, blob_id: str) -> bytes | None:
        try:
            return self._repository.odb.read(blob_id)[1]
        except _ABSENT:
            return None

    def close(self) -> None:
        self._repository.free()

    def _tree(self, commit_id: str) -> pygit2.Tree:
        return self._repository[commit_id].peel(pygit2.Tree)


def _blob(file: pygit2.DiffFile) -> str:
    return str(file.id) if file.mode in FILE_MODES else ""


def diff_lines(old: str, new: str) -> list[Hunk]:
    before, after = old.encode(), new.encode()  # the patch points into these, so they must outlive it
    flags = DiffOption.FORCE_TEXT | DiffOption.INDENT_HEURISTIC
    patch = pygit2.Patch.create_from(before, after, flag=flags, context_lines=0)
    return [Hunk(*_range(h.old_start, h.old_lines), *_range(h.new_start, h.new_lines)) for h in patch.hunks]


def _range(start: int, length: int) -> tuple[int, int]:
    """Git counts from 1, and names the line before an empty range."""
    return (start - 1, start - 1 + length) if length else (start, start)
