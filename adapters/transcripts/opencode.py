"""OpenCode's sessions: messages made of parts, in its database or in a file that `opencode export` wrote."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from singularity.adapters.agents.opencode import ABORTED
from singularity.adapters.agents.opencode import AGENT as OPENCODE
from singularity.adapters.agents.stops import OPENINGS
from singularity.adapters.transcripts import database
from singularity.adapters.transcripts.codex_tools import edits_asked
from singularity.adapters.transcripts.fields import (
    LATEST_TIME,
    absolute,
    bounded,
    elapsed,
    mapping,
    mappings,
    number,
    output,
    string,
)
from singularity.adapters.transcripts.rows import UNTYPED, Json, rows
from singularity.adapters.transcripts.subagents import woven
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import (
    AssistantMessage,
    Call,
    Damaged,
    Entry,
    Opened,
    Outcome,
    Prompt,
    ToolKind,
    Usage,
)
from singularity.domain.text.prompts import typed_text

# Each tool's kind, and the argument that is the call's text.
TOOLS: dict[str, tuple[ToolKind, str]] = {
    "bash": ("shell", "command"),
    "read": ("read", ""),
    "grep": ("search", "pattern"),
    "glob": ("search", "pattern"),
    "list": ("search", ""),
    "edit": ("edit", ""),
    "apply_patch": ("edit", ""),
    "write": ("create", ""),
    "task": ("subagent", "prompt"),
}
_REMARKS = re.compile(r"\A\(no output\)|\A\.\.\.output truncated\.\.\.\n\nFull output saved to: .*\n\n")


def transcripts(home: Path, env: Mapping[str, str]) -> Iterator[Path]:
    if (file := Path(OPENCODE.database({"HOME": str(home), "USERPROFILE": str(home), **env}))).is_file():
        with suppress(SingularityError):  # a database that cannot be read must not hide the other agents' sessions
            yield from database.sessions(file)


def recognises(row: Json) -> bool:
    return "messages" in row and "directory" in mapping(row.get("info"))


def opening(path: Path, first_rows: Iterable[Json]) -> Opened:
    info = mapping(next(iter(first_rows), {}).get("info"))
    return Opened(
        session=string(info.get("id")) or path.stem,
        agent=OPENCODE.name,
        cwd=absolute(string(info.get("directory"))),
        at=_time(info, "created"),
    )


def entries(path: Path, opened: Opened) -> Iterator[Entry]:
    if not database.is_inside(path):
        return _read(rows(path, UNTYPED), opened, "")
    starts = [(opening(child, database.rows(child)), child) for child in database.sessions(path.parent, path.name)]
    subagents = [(start, _read(database.rows(child), start, start.session)) for start, child in starts]
    return woven(_read(database.rows(path), opened, ""), subagents)


def _read(all_rows: Iterable[Json | Damaged], opened: Opened, subagent: str) -> Iterator[Entry]:
    for row in all_rows:
        if isinstance(row, Damaged):
            yield row
            continue
        for message in mappings(row.get("messages", [row])):
            yield from _entries_of(mapping(message.get("info")), mappings(message.get("parts")), opened, subagent)


def _entries_of(info: Json, parts: list[Json], opened: Opened, subagent: str) -> Iterator[Entry]:
    at = _time(info, "created") or opened.at
    identity = f"{at}:{info.get('role')}"  # a fork copies messages under new ids, and keeps their times
    if info.get("role") == "user" and not subagent:
        if text := typed_text("\n".join(filter(None, map(_words, parts)))):
            yield Prompt(id=identity, text=bounded(text), at=at)
    elif info.get("role") == "assistant":
        yield _usage(string(info.get("id")), mapping(info.get("tokens")), at, subagent)
        cwd = absolute(string(mapping(info.get("path")).get("cwd"))) or opened.cwd
        for part in parts:
            if part.get("type") == "tool":
                yield from _calls(part, at, cwd, subagent)
            elif not (subagent or info.get("summary")) and (text := _words(part).strip()):
                yield AssistantMessage(text=bounded(text), at=at)


def _words(part: Json) -> str:
    """Return a part's text, unless OpenCode or a plugin added it."""
    return string(part.get("text")) if part.get("type") == "text" and not part.get("synthetic") else ""


def _usage(identity: str, tokens: Json, at: float, subagent: str) -> Usage:
    cache = mapping(tokens.get("cache"))
    return Usage(
        message=identity,
        input=number(tokens.get("input")),
        output=number(tokens.get("output")) + number(tokens.get("reasoning")),
        cache_read=number(cache.get("read")),
        cache_write=number(cache.get("write")),
        subagent=subagent,
        at=at,
    )


def _calls(part: Json, at: float, cwd: str, subagent: str) -> list[Call]:
    tool, state = string(part.get("tool")), mapping(part.get("state"))
    given, metadata = mapping(state.get("input")), mapping(state.get("metadata"))
    kind, text = TOOLS.get(tool, ("other", ""))
    printed, began = output(state.get("output") or state.get("error")), _time(state, "start") or at
    call = Call(
        id=f"{part.get('callID')}:{began}",  # some providers number their calls anew in every message
        tool=tool,
        kind="edit" if kind == "create" and metadata.get("exists") else kind,
        at=began,
        cwd=absolute(string(given.get("workdir")), cwd) or cwd,
        outcome=_outcome(string(state.get("status")), printed, metadata.get("exit") if kind == "shell" else 0),
        text=bounded(given.get(text)),
        path=absolute(string(given.get("filePath") or given.get("path")), cwd),
        old=bounded(given.get("oldString")),
        new=bounded(given.get("newString") or given.get("content")),
        output=printed,
        subagent=subagent,
        offset=number(given.get("offset")),
        limit=number(given.get("limit")),
    )
    if kind == "shell":
        return [replace(call, output=_REMARKS.sub("", printed), seconds=elapsed(began, _time(state, "end")))]
    return edits_asked(call, string(given.get("patchText"))) or [call]


def _outcome(status: str, printed: str, exit_code: object) -> Outcome:
    if status == "error":
        return "refused" if printed.startswith(OPENINGS["opencode"]) else "failed"
    if printed.endswith(ABORTED):
        return "refused"
    return "unknown" if status != "completed" else "ok" if exit_code == 0 else "failed"


def _time(holder: Json, name: str) -> float:
    milliseconds = number(mapping(holder.get("time")).get(name))
    return milliseconds / 1000 if milliseconds <= LATEST_TIME * 1000 else 0.0
