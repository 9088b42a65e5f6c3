"""Finding transcripts where the agents keep them."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from singularity.adapters.transcripts import codex, database
from singularity.adapters.transcripts.reading import FORMATS, recognise
from singularity.adapters.transcripts.rows import content_of
from singularity.domain.base.errors import SingularityError

SHORTEST_PREFIX = 4  # characters of a session id
BLOCK = 1 << 20  # bytes


class FoundTranscript(Struct, frozen=True, kw_only=True):
    agent: str
    session: str
    path: Path
    cwd: str  # where the session began; empty if its transcript does not say
    began: float
    remote: str  # of the repository that it began in; empty if its transcript does not say
    size: int
    mtime: float


class Extent(NamedTuple):
    """How much of a transcript is there. It differs after every change."""

    size: int  # in bytes, or in a database's rows
    written_ns: int

    @property
    def written(self) -> float:
        """Return the time in seconds, rounded as `st_mtime` is."""
        whole, rest = divmod(self.written_ns, 10**9)
        return whole + rest * 1e-9


def extent(path: Path) -> Extent | None:
    """Return a transcript's extent, or None if it is gone. Unlike `stat`, this knows sessions in a database."""
    try:
        if database.is_inside(path):
            return Extent(*found) if (found := database.extent(path)) else None
        status = path.stat()
    except OSError:
        return None
    return Extent(status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


def discover(
    env: Mapping[str, str], written_since: float = 0, on_unreadable: Callable[[Path], None] | None = None
) -> Iterator[FoundTranscript]:
    """Yield every session of every agent on this machine. Only the head of each file is read."""
    return describe(_files(env), written_since, on_unreadable)


def current_path(path: Path) -> Path:
    """Return where a transcript is now. That is `path` itself unless its agent has moved it."""
    return path if extent(path) else codex.moved_to(path) or path


def mentions(path: Path, texts: Iterable[str]) -> bool:
    """Return whether the file holds one of these texts, without the cost of parsing it."""
    if database.is_inside(path):
        return any(database.mentions(path, text) for text in texts)
    wanted = [text.encode(errors="replace") for text in texts]
    with suppress(SingularityError, OSError), content_of(path) as file:
        while block := file.read(BLOCK) + file.readline(BLOCK):
            if any(text in block for text in wanted):
                return True
    return False


def locate(id_or_path: str, env: Mapping[str, str]) -> Path:
    """Return the transcript at a path, or that of the session with this id or id prefix."""
    if os.path.isdir(id_or_path):
        raise SingularityError(f"{id_or_path} is a folder. Name one transcript in it, or a session id.")
    if os.path.exists(id_or_path) or extent(Path(id_or_path)):
        return Path(id_or_path)
    # Agents name a file or its folder after the start of its id, so most files need not be opened.
    likely = (path for path in _files(env) if id_or_path[:SHORTEST_PREFIX] in path.parent.name + path.name)
    matches = [found for found in describe(likely) if found.session.startswith(id_or_path)]
    exact = [found for found in matches if found.session == id_or_path]
    if not exact and (not matches or len(id_or_path) < SHORTEST_PREFIX):
        raise SingularityError(f"There is no file or session {id_or_path!r}. Give a transcript's path or a session id.")
    if not exact and (count := len({found.session for found in matches})) > 1:
        raise SingularityError(f"{count} sessions begin with {id_or_path!r}. Give more of the id.")
    return max(exact or matches, key=lambda found: found.mtime).path


def _files(env: Mapping[str, str]) -> Iterator[Path]:
    home = Path(env.get("HOME") or env.get("USERPROFILE") or os.devnull)
    for writer in FORMATS:
        yield from sorted(writer.transcripts(home, env))


def describe(
    paths: Iterable[Path], written_since: float = 0, on_unreadable: Callable[[Path], None] | None = None
) -> Iterator[FoundTranscript]:
    """Yield the session of each file that is a transcript. An empty file does not count as unreadable."""
    for path in paths:
        try:
            if not (there := extent(path)) or there.written < written_since or not there.size:
                continue
            _, opened = recognise(path)
        except FileNotFoundError:  # deleted since it was listed
            continue
        except (SingularityError, OSError):
            if on_unreadable:
                on_unreadable(path)
            continue
        yield FoundTranscript(
            agent=opened.agent,
            session=opened.session,
            path=path,
            cwd=opened.cwd,
            began=opened.at,
            remote=opened.remote,
            size=there.size,
            mtime=there.written,
        )
