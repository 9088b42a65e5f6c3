"""The SQLite database in which OpenCode keeps all sessions. `DATABASE/ID` stands for one, as if it were a file."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from singularity.adapters.transcripts.fields import mapping
from singularity.adapters.transcripts.rows import Json
from singularity.domain.base.errors import SingularityError

_MESSAGES = """
    SELECT message.id, message.data, part.id, part.data FROM message LEFT JOIN part ON part.message_id = message.id
    WHERE message.session_id = ? ORDER BY message.time_created, message.id, part.id
"""
_EXTENT = """
    SELECT count(part.id), max(session.time_updated, coalesce(max(part.time_updated), 0))
    FROM session LEFT JOIN part ON part.session_id = session.id WHERE session.id = ? GROUP BY session.id
"""


def is_inside(path: Path) -> bool:
    """Return whether the path stands for a session in a database. No other path has a file for its folder."""
    return path.parent.is_file()


def sessions(database: Path, parent: str | None = None) -> list[Path]:
    """Return the sessions that the user began, or the subagents of `parent`."""
    found = _query(database, "SELECT id FROM session WHERE parent_id IS ? ORDER BY time_created", parent)
    return [database / str(identity) for (identity,) in found]


def extent(path: Path) -> tuple[int, int] | None:
    """Return how many parts a session has and when it last changed, in nanoseconds. Return None if it is gone."""
    with suppress(SingularityError, TypeError):
        for parts, milliseconds in _query(path.parent, _EXTENT, path.name):
            return parts, int(milliseconds) * 1_000_000
    return None


def mentions(path: Path, text: str) -> bool:
    return any(_query(path.parent, "SELECT 1 FROM part WHERE session_id = ? AND instr(data, ?)", path.name, text))


def rows(path: Path) -> Iterator[Json]:
    """Yield the session and then its messages, in the shapes that `opencode export` gives them."""
    for folder, began in _query(path.parent, "SELECT directory, time_created FROM session WHERE id = ?", path.name):
        yield {"info": {"id": path.name, "directory": folder, "time": {"created": began}}, "messages": []}
    for (identity, message), joined in groupby(_query(path.parent, _MESSAGES, path.name), lambda row: row[:2]):
        parts = [_decoded(data) | {"id": key} for _, _, key, data in joined if key]
        yield {"info": _decoded(message) | {"id": identity}, "parts": parts}


def _query(database: Path, sql: str, *values: object) -> Iterator[Any]:
    try:
        with closing(sqlite3.connect(f"{database.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            connection.text_factory = lambda raw: raw.decode(errors="replace")
            yield from connection.execute(sql, values)
    except sqlite3.Error as error:
        raise SingularityError(f"Cannot read {database} as OpenCode's database: {error}.") from error


def _decoded(data: Any) -> Json:
    """Return the object in a column. Half a surrogate pair, as JavaScript leaves where it cuts a text, is replaced."""
    try:
        return mapping(json.loads(json.dumps(json.loads(data), ensure_ascii=False).encode(errors="replace")))
    except (ValueError, TypeError, RecursionError):
        return {}
