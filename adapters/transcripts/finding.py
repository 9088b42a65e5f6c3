"""Finding transcripts where the agents keep them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from msgspec import Struct

from singularity.adapters.transcripts.reading import FORMATS, recognise
from singularity.domain.errors import SingularityError

SHORTEST_PREFIX = 4  # characters of a session id


class Found(Struct, frozen=True, kw_only=True):
    agent: str
    session: str
    path: Path
    cwd: str  # where the session began; empty if its transcript does not say
    began: float
    size: int
    mtime: float


def discover(env: Mapping[str, str], written_since: float = 0) -> Iterator[Found]:
    """Every session of every agent on this machine. Only the head of each file is read."""
    return _describe(_files(env), written_since)


def locate(id_or_path: str, env: Mapping[str, str]) -> Path:
    """The transcript at a path, or that of the session with this id or the start of it."""
    if os.path.isdir(id_or_path):
        raise SingularityError(f"{id_or_path} is a folder. Name one transcript in it, or a session id.")
    if os.path.exists(id_or_path):
        return Path(id_or_path)
    # Agents name a file after its session, or after the start of its id, so most files need not be opened.
    likely = (path for path in _files(env) if id_or_path[:SHORTEST_PREFIX] in path.name)
    matches = [found for found in _describe(likely) if found.session.startswith(id_or_path)]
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


def _describe(paths: Iterable[Path], written_since: float = 0) -> Iterator[Found]:
    for path in paths:
        try:
            if (status := path.stat()).st_mtime < written_since:
                continue
            _, opened = recognise(path)
        except (SingularityError, OSError):  # empty, unreadable, or deleted since it was listed
            continue
        yield Found(
            agent=opened.agent,
            session=opened.session,
            path=path,
            cwd=opened.cwd,
            began=opened.at,
            size=status.st_size,
            mtime=status.st_mtime,
        )
