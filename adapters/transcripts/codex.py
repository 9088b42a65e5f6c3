"""Codex's transcripts, which it calls rollouts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path

from singularity.adapters.transcripts.codex_reader import Reader
from singularity.adapters.transcripts.fields import absolute, mapping, seconds, string
from singularity.adapters.transcripts.rows import COMPRESSED, Json, head
from singularity.adapters.transcripts.subagents import woven
from singularity.adapters.transcripts.window import Seen
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import Entry, Opened

AGENT = "codex"
ROW_TYPES = ("session_meta", "turn_context", "response_item", "event_msg")
ACTIVE, ARCHIVED = "sessions", "archived_sessions"
ROLLOUTS = (f"{ACTIVE}/*/*/*/rollout-*", f"{ARCHIVED}/**/rollout-*")
SLACK = 60  # seconds by which a subagent may start after its parent's last row

_UUID7_TIME = re.compile(r"-([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f]{3}-")


def transcripts(home: Path, env: Mapping[str, str]) -> Iterator[Path]:
    files = _rollouts(Path(env.get("CODEX_HOME") or home / ".codex"))
    return (path for path in files if "subagent" not in mapping(_meta(path).get("source")))


def moved_to(path: Path) -> Path | None:
    """Return where a rollout is now, after Codex has archived it, restored it or compressed it."""
    return next((file for file in _rollouts_beside(path) if _plain_name(file) == _plain_name(path)), None)


def recognises(row: Json) -> bool:
    return row.get("type") in ROW_TYPES and isinstance(row.get("payload"), dict)


def opening(path: Path, first_rows: Iterable[Json]) -> Opened:
    row = next(iter(first_rows), {})
    meta = mapping(row.get("payload"))
    return Opened(
        session=string(meta.get("id") if row.get("type") == "session_meta" else "") or Path(_plain_name(path)).stem,
        agent=AGENT,
        cwd=absolute(string(meta.get("cwd"))),
        at=seconds(row.get("timestamp")),
        remote=string(mapping(meta.get("git")).get("repository_url")),
        head=string(mapping(meta.get("git")).get("commit_hash")),
    )


def entries(path: Path, opened: Opened) -> Iterator[Entry]:
    seen = Seen()  # shared, because a forked subagent's file begins with copies of its parent's rows
    starts = [(opening(file, head(file)), file) for file in _subagents(path, opened.session)]
    subagents = [(start, Reader(start, seen, start.session).read(file)) for start, file in starts]
    return woven(Reader(opened, seen).read(path), subagents)


def _rollouts(config: Path) -> list[Path]:
    """Return each rollout once, oldest first. While Codex compresses one, its plain file is the whole one."""
    files = sorted(chain.from_iterable(map(config.glob, ROLLOUTS)), key=lambda file: file.name, reverse=True)
    by_name = {_plain_name(file): file for file in files}
    return [by_name[name] for name in sorted(by_name) if name.endswith(".jsonl")]


def _rollouts_beside(path: Path) -> list[Path]:
    """Return the rollouts of the Codex home that this one lies in; none if it was copied elsewhere."""
    top = next((folder for folder in path.absolute().parents[:4] if folder.name in (ACTIVE, ARCHIVED)), None)
    return _rollouts(top.parent) if top else []


def _plain_name(path: Path) -> str:
    return path.name.removesuffix(COMPRESSED)


def _subagents(path: Path, session: str) -> Iterator[Path]:
    """Yield the subagents' rollouts. They name their parent, so all that began during this session are checked."""
    family, end = {session}, path.stat().st_mtime + SLACK
    for file in _rollouts_beside(path):
        if file.name > path.name and _begun(file) <= end:
            meta = _meta(file)
            spawn = mapping(mapping(mapping(meta.get("source")).get("subagent")).get("thread_spawn"))
            if string(spawn.get("parent_thread_id")) in family:
                family.add(string(meta.get("id")) or file.stem)
                yield file


def _begun(file: Path) -> float:
    """Return when a rollout began, from the UUIDv7 in its name, or 0. The date in the name has an unknown zone."""
    match = _UUID7_TIME.search(file.name)
    return int(match[1] + match[2], 16) / 1000 if match else 0.0


def _meta(path: Path) -> Json:
    try:
        return mapping(next(head(path), {}).get("payload"))
    except SingularityError:  # unreadable, or deleted since it was listed
        return {}
