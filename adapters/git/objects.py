"""Reading a repository's objects: with pygit2, or with the git command where that cannot open it."""

from __future__ import annotations

import re
import stat
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import pygit2
from pygit2.enums import DiffOption

from singularity.adapters.git.process import start
from singularity.domain.commits.raw import Hunk, RawChange, RawCommit
from singularity.domain.text.text_files import encoding_of, text_of

_ABSENT = (KeyError, ValueError, pygit2.GitError)
_DIFF_FLAGS = DiffOption.FORCE_TEXT | DiffOption.INDENT_HEURISTIC
CACHE_BYTES = 1_000_000  # a walk through history does not come back to an object

pygit2.settings.cache_max_size(CACHE_BYTES)
pygit2.settings.enable_strict_hash_verification(False)  # zlib's checksum finds damage, at a fraction of the cost
RECENT_TREES = 64  # what one commit wrote, the next starts from

Entry = tuple[bytes, bytes, bytes]  # mode in octal, name, object id


class AbsentObjectError(Exception):
    """An object is missing, as in a partial or shallow clone."""


class Objects(ABC):
    """A repository's objects. A back end only has to read one of any type, in `blob`."""

    def __init__(self) -> None:
        self._trees = Trees(self._present)

    def commit(self, commit_id: str) -> RawCommit | None:
        """Return the commit, or None if it is absent. At a shallow clone's edge it names parents that are absent."""
        data = self.blob(commit_id)
        return None if data is None else parse_commit(commit_id, data)

    def changes(self, commit: RawCommit) -> list[RawChange] | None:
        """Return the changes against the first parent, sorted by path, or None if a tree is absent."""
        try:
            before = self._tree_of(commit.parents[0]) if commit.parents else ""
            return self._trees.changes(before, self._tree_of(commit.id))
        except AbsentObjectError:
            return None

    def text(self, blob_id: str) -> str | None:
        """Return the blob's text, or None if it is not text that a person edits."""
        return text_of(self._present(blob_id))

    @abstractmethod
    def blob(self, blob_id: str) -> bytes | None: ...

    @abstractmethod
    def close(self) -> None: ...

    def _present(self, object_id: str) -> bytes:
        if (data := self.blob(object_id)) is None:
            raise AbsentObjectError(object_id)
        return data

    def _tree_of(self, commit_id: str) -> str:
        return self._present(commit_id).partition(b"\n")[0].removeprefix(b"tree ").decode(errors="replace")


def parse_commit(commit_id: str, data: bytes) -> RawCommit:
    """Parse a commit from the object's own bytes, which no graft or shallow boundary alters."""
    head, _, message = data.partition(b"\n\n")
    fields = [line.decode(errors="replace").partition(" ")[::2] for line in head.split(b"\n")]
    named = dict(fields)
    try:
        text = message.decode(named.get("encoding", "utf-8"), errors="replace")
    except LookupError:
        text = message.decode(errors="replace")
    author, authored_at = _signature(named.get("author", ""))
    parents = tuple(value for name, value in fields if name == "parent")
    return RawCommit(commit_id, parents, author, authored_at, _signature(named.get("committer", ""))[1], text)


def _signature(line: str) -> tuple[str, float]:
    person, _, time = line.rpartition("> ")
    seconds = time.partition(" ")[0]
    return person + ">", float(seconds) if seconds.isdigit() and len(seconds) <= 10 else 0.0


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
        if (text := text_of(data := blob.data)) is None or not _is_unchanged(text, data):
            return text
        stored = _StoredText(text)
        stored.blob = blob
        return stored

    def close(self) -> None:
        self._repository.free()


def _is_unchanged(text: str, data: bytes) -> bool:
    """Return whether the text is the bytes' in UTF-8, which it is unless decoding had something to mend."""
    is_plain = encoding_of(data) == "utf-8" and b"\r" not in data and "\N{REPLACEMENT CHARACTER}" not in text
    return is_plain or text.encode() == data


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


class CommandObjects(Objects):
    """The back end for reftable, SHA-256 and partial repositories."""

    def __init__(self, git_folder: str) -> None:
        super().__init__()
        self._folder = git_folder
        self._reader: subprocess.Popen[bytes] | None = None

    def blob(self, blob_id: str) -> bytes | None:
        self._reader = reader = self._reader or start(self._folder, "cat-file", "--batch")
        assert reader.stdin and reader.stdout
        reader.stdin.write(f"{blob_id}\n".encode())
        reader.stdin.flush()
        answer = reader.stdout.readline().split()
        if len(answer) != 3:  # absent; git may have died of that, or be about to fill its stderr with warnings
            self.close()
            return None
        return reader.stdout.read(int(answer[2]) + 1)[:-1]

    def close(self) -> None:
        if self._reader:
            self._reader.communicate()
            self._reader = None


class Trees:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        """Compare trees whose bytes `read` returns. Equal folders are not entered, so a huge tree costs little."""
        self._read = read
        self._entries = lru_cache(RECENT_TREES)(self._parse)

    def changes(self, old: str, new: str) -> list[RawChange]:
        """Return the changes to regular files between two trees, sorted by path. "" stands for the empty tree."""
        changes, folders = [], [(b"", old, new)]
        while folders:
            folder, old, new = folders.pop()
            before, after = self._entries(old), self._entries(new)
            left, came = before - after, after - before
            folders += [(folder + name + b"/", was, now) for name, was, now in _paired(left, came, stat.S_ISDIR)]
            files = _paired(left, came, stat.S_ISREG)
            changes += [RawChange((folder + name).decode(errors="replace"), was, now) for name, was, now in files]
        return sorted(changes, key=lambda change: change.path)

    def _parse(self, tree: str) -> frozenset[Entry]:
        entry = rb"(?s)([0-7]{1,7}) ([^\0]+)\0(.{%d})" % (len(tree) // 2)
        return frozenset(re.findall(entry, self._read(tree)) if tree else ())


def _paired(
    left: frozenset[Entry], came: frozenset[Entry], is_wanted: Callable[[int], bool]
) -> list[tuple[bytes, str, str]]:
    """Return each name with its old and new id, unless only the mode has changed."""
    old, new = ({name: raw.hex() for mode, name, raw in side if is_wanted(int(mode, 8))} for side in (left, came))
    return [
        (name, old.get(name, ""), new.get(name, "")) for name in sorted(old | new) if old.get(name) != new.get(name)
    ]
