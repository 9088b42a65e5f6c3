"""What learning asks of a repository's objects."""

from abc import ABC, abstractmethod

from singularity.domain.records.raw import RawChange, RawCommit
from singularity.domain.text_files import text_of

FILE_MODES = (0o100644, 0o100755, 0o100664)


class AbsentBlobError(Exception):
    """A partial clone lacks it."""


class Objects(ABC):
    def commit(self, commit_id: str) -> RawCommit | None:
        """None if it is absent. At the edge of a shallow clone its parents are named, and absent."""
        data = self.blob(commit_id)
        return None if data is None else parse_commit(commit_id, data)

    def text(self, blob_id: str) -> str | None:
        """None if it is no text that a person edits."""
        if (data := self.blob(blob_id)) is None:
            raise AbsentBlobError(blob_id)
        return text_of(data)

    @abstractmethod
    def changes(self, commit: RawCommit) -> list[RawChange] | None:
        """Against the first parent, by path. None if a tree is absent."""

    @abstractmethod
    def blob(self, blob_id: str) -> bytes | None: ...

    @abstractmethod
    def close(self) -> None: ...


def parse_commit(commit_id: str, data: bytes) -> RawCommit:
    """From the object's own bytes, which no graft or shallow boundary alters."""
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
