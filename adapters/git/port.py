"""The interface through which learning reads a repository's objects."""

from abc import ABC, abstractmethod

from singularity.adapters.git.trees import Trees
from singularity.domain.commits.raw import RawChange, RawCommit
from singularity.domain.text.text_files import text_of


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
