"""Claude Code's transcripts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from singularity.adapters.transcripts import claude_tools as tools
from singularity.adapters.transcripts.claude_rows import CONVERSATION, DECODER, Attachment, Block, Message, Row
from singularity.adapters.transcripts.fields import absolute, bounded, mapping, seconds, string, texts
from singularity.adapters.transcripts.rows import Json, head, rows
from singularity.adapters.transcripts.subagents import woven
from singularity.adapters.transcripts.window import REACH, Seen, Window
from singularity.domain.sessions.transcript import AssistantMessage, Call, Damaged, Entry, Opened, Prompt, Usage
from singularity.domain.text.prompts import typed_text

AGENT = "claude"
SYNTHETIC = "<synthetic>"  # the "model" of messages that the program wrote itself
BOOKKEEPING = ("file-history-snapshot", "queue-operation")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def transcripts(home: Path, env: Mapping[str, str]) -> Iterator[Path]:
    config = Path(env.get("CLAUDE_CONFIG_DIR") or home / ".claude")
    return (path for path in config.glob("projects/*/*.jsonl") if not path.name.startswith("agent-"))


def recognises(row: Json) -> bool:
    if row.get("type") in ("user", "assistant"):
        return isinstance(row.get("message"), dict)
    return "type" in row and ("sessionId" in row or "leafUuid" in row or row["type"] in BOOKKEEPING)


def opening(path: Path, first_rows: Iterable[Json]) -> Opened:
    session, cwd, at = "", "", 0.0
    for row in first_rows:
        session = session or string(row.get("sessionId"))
        at = seconds(row.get("timestamp"), at)
        if cwd := string(row.get("cwd")):
            break
    # A fork begins with rows copied from another session, so a name that Claude Code gave the file counts for more.
    named = _UUID.fullmatch(path.stem) or path.parent.parent.name == "projects"
    return Opened(session=path.stem if named or not session else session, agent=AGENT, cwd=absolute(cwd), at=at)


def entries(path: Path, opened: Opened) -> Iterator[Entry]:
    seen = Seen()  # shared, because a forked subagent's file begins with copies of its parent's rows
    subagents = []
    for file in sorted((path.parent / path.stem / "subagents").rglob("agent-*.jsonl")):
        start = opening(file, head(file))
        subagents.append((start, _Reader(opened, path, seen, file.stem.removeprefix("agent-")).read(file)))
    main = _Reader(opened, path, seen).read(path)
    return woven(main, subagents) if subagents else main


class _Reader:
    """A reader of one file: the session's own, or a subagent's."""

    def __init__(self, opened: Opened, transcript: Path, seen: Seen, subagent: str = "") -> None:
        self._transcript = transcript  # the session's own file, beside which long output is saved
        self._window = Window(seen)
        self._early: dict[str, tools.ClaudeResult] = {}  # results that were written before their calls
        self._subagent = subagent
        self._cwd = self._written_cwd = opened.cwd
        self._at = opened.at

    def read(self, path: Path) -> Iterator[Entry]:
        for number, row in enumerate(rows(path, DECODER, lambda row: row.get("type") in CONVERSATION)):
            if isinstance(row, Damaged):
                yield row
            elif row.type in CONVERSATION:
                self._take(row, row.uuid or f"{path.stem}:{number}")
                yield from self._window.release()
        yield from self._window.release(keep=0)

    def _take(self, row: Row, identity: str) -> None:
        self._at = seconds(row.timestamp, self._at)
        if row.cwd and row.cwd != self._written_cwd:
            self._cwd, self._written_cwd = absolute(row.cwd, self._cwd), row.cwd
        # Early versions kept a subagent's rows in the session's own file.
        subagent = self._subagent or (row.agent_id or "subagent" if row.is_sidechain else "")
        if row.type == "assistant" and row.message:
            self._assistant(row.message, identity, subagent)
        elif row.type == "user" and row.message:
            blocks = row.message.blocks
            results = [block for block in blocks if block.type == "tool_result"]
            for block in results:
                self._result(block, row)
            if not results and not subagent and _is_typed(row):
                self._prompt(identity, [block.text for block in blocks if block.text])
        elif row.attachment and not subagent and _is_typed_mid_turn(row.attachment):
            self._prompt(identity, texts(row.attachment.prompt))

    def _prompt(self, identity: str, parts: list[str]) -> None:
        if text := "\n".join(filter(None, map(typed_text, parts))):
            self._window.add(identity, Prompt(id=identity, text=bounded(text), at=self._at))

    def _assistant(self, message: Message, identity: str, subagent: str) -> None:
        if message.model == SYNTHETIC:
            return
        self._usage(message, message.id or identity, subagent)
        for index, block in enumerate(message.blocks):
            if block.type == "tool_use":
                self._call(block, block.id or f"{identity}:{index}", subagent)
            elif block.type == "text" and not subagent and (text := bounded(block.text).strip()):
                self._window.add(f"{identity}:{index}", AssistantMessage(text=text, at=self._at))

    def _usage(self, message: Message, identity: str, subagent: str) -> None:
        """Record a message's token usage. A message spans several rows, and only the last has its final count."""
        key, tokens = f"usage:{identity}", message.usage
        earlier = self._window.get(key)
        at = earlier.at if isinstance(earlier, Usage) else self._at
        if tokens is None:
            self._window.add(key, Usage(message=identity, subagent=subagent, at=at))
            return
        usage = Usage(
            message=identity,
            input=tokens.input_tokens or 0,
            output=tokens.output_tokens or 0,
            cache_write=tokens.cache_creation_input_tokens or 0,
            cache_read=tokens.cache_read_input_tokens or 0,
            subagent=subagent,
            at=at,
        )
        self._window.put(key, usage)

    def _call(self, block: Block, identity: str, subagent: str) -> None:
        call = tools.started(identity, block.name or "", mapping(block.input), self._at, self._cwd, subagent)
        result = self._early.pop(identity, None)
        self._window.add(f"call:{identity}", tools.finished(call, result) if result else call)

    def _result(self, block: Block, row: Row) -> None:
        identity = block.tool_use_id or ""
        result = tools.result_in(block, row, self._transcript)
        if isinstance(call := self._window.get(f"call:{identity}"), Call):
            self._window.put(f"call:{identity}", tools.finished(call, result, self._at))
            return
        self._early[identity] = tools.slimmed(result)
        if len(self._early) > REACH:
            del self._early[next(iter(self._early))]


def _is_typed(row: Row) -> bool:
    return not (row.is_meta or row.is_compact_summary or row.prompt_source == "system") and _is_human(row.origin)


def _is_typed_mid_turn(attachment: Attachment) -> bool:
    queued = attachment.type == "queued_command" and attachment.command_mode in (None, "prompt")
    return queued and not attachment.is_meta and _is_human(attachment.origin)


def _is_human(origin: object) -> bool:
    return mapping(origin).get("kind", "human") == "human"
