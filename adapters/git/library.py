"""Reading objects with pygit2, and the line diff that both back ends use."""

from contextlib import suppress

import pygit2
from pygit2.enums import DiffOption

from singularity.adapters.git.port import AbsentObjectError, Objects
from singularity.domain.commits.raw import Hunk
from singularity.domain.text.text_files import text_of

_ABSENT = (KeyError, ValueError, pygit2.GitError)
_DIFF_FLAGS = DiffOption.FORCE_TEXT | DiffOption.INDENT_HEURISTIC
CACHE_BYTES = 1_000_000  # a walk through history does not come back to an object

pygit2.settings.cache_max_size(CACHE_BYTES)
pygit2.settings.enable_strict_hash_verification(False)  # zlib's checksum finds damage, at a fraction of the cost


class _StoredText(str):
    """Text that keeps the blob it equals in UTF-8. Given bytes, libgit2 hashes them, which costs more than a diff."""

    __slots__ = ("blob",)
    blob: pygit2.Blob


class LibraryObjects(Objects):
    def __init__(self, git_folder: str) -> None:
        super().__init__()
        self._repository = pygit2.Repository(git_folder)

    def blob(self, blob_id: str) -> bytes | None:
        try:
            return self._repository.odb.read(blob_id)[1]
        except _ABSENT:
            return None

    def text(self, blob_id: str) -> str | None:
        try:
            blob = self._repository[blob_id].peel(pygit2.Blob)
        except _ABSENT:
            raise AbsentObjectError(blob_id) from None
        if (text := text_of(data := blob.data)) is None or text.encode() != data:
            return text
        stored = _StoredText(text)
        stored.blob = blob
        return stored

    def close(self) -> None:
        self._repository.free()


def diff_lines(old: str, new: str) -> list[Hunk]:
    if isinstance(old, _StoredText) and isinstance(new, _StoredText):
        with suppress(pygit2.GitError):  # it looks for attributes in the index, which it cannot read in every format
            return _hunks(pygit2.Patch.create_from(old.blob, new.blob, flag=_DIFF_FLAGS, context_lines=0))
    before, after = old.encode(), new.encode()  # the patch points into these, so they must outlive it
    return _hunks(pygit2.Patch.create_from(before, after, flag=_DIFF_FLAGS, context_lines=0))


def _hunks(patch: pygit2.Patch) -> list[Hunk]:
    return [Hunk(*_range(h.old_start, h.old_lines), *_range(h.new_start, h.new_lines)) for h in patch.hunks]


def _range(start: int, length: int) -> tuple[int, int]:
    """Return a hunk's range as 0-based and half-open. Git counts from 1, and names the line before an empty range."""
    return (start - 1, start - 1 + length) if length else (start, start)
