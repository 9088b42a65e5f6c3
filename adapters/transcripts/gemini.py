"""Gemini CLI's transcripts: rows of messages, or in older versions one document that lists them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path

from singularity.adapters.transcripts import gemini_tools as tools
from singularity.adapters.transcripts.fields import absolute, bounded, mapping, mappings, number, seconds, string, texts
from singularity.adapters.transcripts.rows import UNTYPED, Json, head, rows
from singularity.adapters.transcripts.subagents import woven
from singularity.adapters.transcripts.window import Seen, Window
from singularity.domain.sessions.transcript import AssistantMessage, Damaged, Entry, Opened, Prompt, Usage
from singularity.domain.text.prompts import is_summary, typed_text

AGENT = "gemini"
COPYING = 1.0  # seconds in which the turns that a summary spares are written again
WORKSPACE_ROWS = 5  # the model is told its folder in one of the first rows
_WORKSPACE = re.compile(r"\*\*Workspace Directories:\*\*\n +- (.+)")


def transcripts(home: Path, env: Mapping[str, str]) -> Iterator[Path]:
    files = Path(env.get("GEMINI_CLI_HOME") or home).glob(".gemini/tmp/*/chats/session-*")
    return (path for path in files if path.suffix in (".json", ".jsonl"))


def recognises(row: Json) -> bool:
    return "sessionId" in row and ("projectHash" in row or "messages" in row)


def opening(path: Path, first_rows: Iterable[Json]) -> Opened:
    following = iter(first_rows)
    header = next(following, {})
    return Opened(
        session=string(header.get("sessionId")) or path.stem,
        agent=AGENT,
        cwd=absolute(_project_root(path) or _workspace(chain([header], islice(following, WORKSPACE_ROWS)))),
        at=seconds(header.get("startTime")),
    )


def entries(path: Path, opened: Opened) -> Iterator[Entry]:
    folder = path.parent / re.sub(r"[^\w-]", "_", opened.session[:100])
    starts = [(opening(file, head(file)), file) for file in sorted(folder.glob("*.jsonl"))]
    subagents = [(start, _read(file, opened, start.session)) for start, file in starts]
    return woven(_read(path, opened, ""), subagents)


def _read(path: Path, opened: Opened, subagent: str) -> Iterator[Entry]:
    window, copies = Window(Seen()), _Copies()
    for row in rows(path, UNTYPED):
        if isinstance(row, Damaged):
            yield row
            continue
        for message in _messages(row):
            copies.note(message)
            for key, entry in _entries_of(message, opened, subagent):
                if not (isinstance(entry, Prompt) and copies.is_copy(entry)):
                    window.put(key, entry)  # a message is written again as it grows
            yield from window.release()
    yield from window.release(keep=0)


class _Copies:
    """A detector of repeated prompts: after a summary, Gemini CLI writes the latest turns again under new ids."""

    def __init__(self) -> None:
        self._typed: set[int] = set()
        self._summarised: float | None = None

    def note(self, message: Json) -> None:
        if message.get("type") == "user" and is_summary("\n".join(texts(message.get("content")))):
            self._summarised = seconds(message.get("timestamp"))

    def is_copy(self, prompt: Prompt) -> bool:
        is_known = hash(prompt.text) in self._typed
        self._typed.add(hash(prompt.text))
        return is_known and self._summarised is not None and 0 <= prompt.at - self._summarised < COPYING


def _messages(row: Json) -> list[Json]:
    """Return the messages of a row, which is one message, a whole document, or a `$set` of the document's list."""
    return mappings(mapping(row.get("$set", row)).get("messages", [row]))


def _entries_of(message: Json, opened: Opened, subagent: str) -> Iterator[tuple[str, Entry]]:
    identity, at = string(message.get("id")), seconds(message.get("timestamp"), opened.at)
    if message.get("type") == "user" and not subagent:
        parts = texts(message.get("displayContent") or message.get("content"))
        if text := typed_text("\n".join(parts)):
            yield identity, Prompt(id=identity, text=bounded(text), at=at)
    elif message.get("type") == "gemini":
        if tokens := mapping(message.get("tokens")):
            yield f"usage:{identity}", _usage(identity, tokens, at, subagent)
        if not subagent and (text := "".join(texts(message.get("content"))).strip()):
            yield identity, AssistantMessage(text=bounded(text), at=at)
        for index, record in enumerate(mappings(message.get("toolCalls"))):
            key = f"{identity}:{index}"
            yield key, tools.call(key, record, at, opened.cwd, subagent)


def _usage(identity: str, tokens: Json, at: float, subagent: str) -> Usage:
    cached = number(tokens.get("cached"))
    return Usage(
        message=identity,
        input=max(0, number(tokens.get("input")) - cached),  # Gemini counts cached tokens as input
        output=number(tokens.get("output")) + number(tokens.get("thoughts")),
        cache_read=cached,
        subagent=subagent,
        at=at,
    )


def _project_root(path: Path) -> str:
    """Return the session's folder from a file beside `chats`, or "". No row has a field for it."""
    try:
        return (path.absolute().parent.parent / ".project_root").read_text("utf-8", errors="replace").strip()
    except OSError:
        return ""


def _workspace(first_rows: Iterable[Json]) -> str:
    """Return the folder as the model was told it, which survives when a transcript is copied elsewhere."""
    for row in first_rows:
        for message in _messages(row):
            if match := _WORKSPACE.search("\n".join(texts(message.get("content")))):
                return match[1].strip()
    return ""
