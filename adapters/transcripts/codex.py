"""Codex's transcripts, which it calls rollouts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path

from singularity.adapters.transcripts.codex_reader import Reader
from singularity.adapters.transcripts.fields import absolute, mapping, seconds, string
from singularity.adapters.transcripts.rows import Json, head
from singularity.adapters.transcripts.subagents import woven
from singularity.adapters.transcripts.window import Seen
from singularity.domain.errors import SingularityError
from singularity.domain.sessions.transcript import Entry, Opened

AGENT = "codex"
ROW_TYPES = ("session_meta", "turn_context", "response_item", "event_msg")
BY_DAY = "*/*/*/rollout-*.jsonl"
SLACK = 60  # seconds by which a subagent may start after its parent's last row

_UUID7_TIME = re.compile(r"-([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f]{3}-")


def transcripts(home: Path, env: Mapping[str, str]) -> Iterator[Path]:
    config = Path(env.get("CODEX_HOME") or home / ".codex")
    files = chain((config / "sessions").glob(BY_DAY), config.glob("archived_sessions/rollout-*.jsonl"))
    return (path for path in files if "subagent" not in mapping(_meta(path).get("source")))


def recognises(row: Json) -> bool:
    return row.get("type") in ROW_TYPES and isinstance(row.get("payload"), dict)


def opening(path: Path, first_rows: Iterable[Json]) -> Opened:
    row = next(iter(first_rows), {})
    meta = mapping(row.get("payload"))
    return Opened(
        session=string(meta.get("id") if row.get("type") == "session_meta" else "") or path.stem,
        agent=AGENT,
        cwd=absolute(string(meta.get("cwd"))),
        at=seconds(row.get("timestamp")),
    )


def entries(path: Path, opened: Opened) -> Iterator[Entry]:
    seen = Seen()  # shared, because a forked subagent's file begins with copies of its parent's rows
    starts = [(opening(file, head(file)), file) for file in _subagents(path, opened.session)]
    subagents = [(start, Reader(start, seen, start.session).read(file)) for start, file in starts]
    return woven(Reader(opened, seen).read(path), subagents)


def _subagents(path: Path, session: str) -> Iterator[Path]:
    """They lie among all other sessions and name their parent, so those begun during this one are looked into."""
    sessions = path.absolute().parent.parent.parent.parent
    if sessions.name != "sessions":
        return
    family, end = {session}, path.stat().st_mtime + SLACK
    for file in sorted(sessions.glob(BY_DAY)):
        if file.name > path.name and _begun(file) <= end:
            meta = _meta(file)
            spawn = mapping(mapping(mapping(meta.get("source")).get("subagent")).get("thread_spawn"))
            if string(spawn.get("parent_thread_id")) in family:
                family.add(string(meta.get("id")) or file.stem)
                yield file


def _begun(file: Path) -> float:
    """The id in a file's name starts with the time in milliseconds. The date before it is in an unknown zone."""
    match = _UUID7_TIME.search(file.name)
    return int(match[1] + match[2], 16) / 1000 if match else 0.0


def _meta(path: Path) -> Json:
    try:
        return mapping(next(head(path), {}).get("payload"))
    except SingularityError:  # unreadable, or deleted since it was listed
        return {}
