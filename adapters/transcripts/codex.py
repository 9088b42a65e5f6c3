"""Codex's transcripts, which it calls rollouts.

Most things are written twice: as the model saw them (`response_item`), and as they happened (`event_msg`). Either can
be missing. Where both are there, the event has the last word, unless the model was told that the call had been stopped.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count, takewhile
from pathlib import Path

from msgspec import structs

from singularity.adapters.transcripts import codex_tools as tools
from singularity.adapters.transcripts.fields import (
    absolute,
    bounded,
    elapsed,
    mapping,
    number,
    output,
    seconds,
    string,
    texts,
)
from singularity.adapters.transcripts.rows import COMPRESSED, UNTYPED, Json, head, rows
from singularity.adapters.transcripts.subagents import woven
from singularity.adapters.transcripts.window import Seen, Window
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import AssistantMessage, Call, Damaged, Entry, Opened, Prompt, Usage
from singularity.domain.text.prompts import typed_text

AGENT = "codex"
ROW_TYPES = ("session_meta", "turn_context", "response_item", "event_msg")
ACTIVE, ARCHIVED = "sessions", "archived_sessions"
ROLLOUTS = (f"{ACTIVE}/*/*/*/rollout-*", f"{ARCHIVED}/**/rollout-*")
SLACK = 60  # seconds by which a subagent may start after its parent's last row

_UUID7_TIME = re.compile(r"-([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f]{3}-")
IMAGE_MARKS = ("<image>", "<image name=", "</image>")  # parts of their own, around an attached image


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


class Reader:
    def __init__(self, opened: Opened, seen: Seen, subagent: str = "") -> None:
        self._window = Window(seen)
        self._subagent, self._cwd, self._at = subagent, opened.cwd, opened.at
        self._turn, self._said_in_turn = opened.session, 0
        self._last_said: tuple[str, str] | None = None
        self._running: dict[str, str] = {}  # a process's handle -> the call that started it
        self._collecting: dict[str, str] = {}  # a call that collects output -> the call that it is for
        self._has_events = self._has_items = self._has_usage_records = False

    def read(self, path: Path) -> Iterator[Entry]:
        for row in rows(path, UNTYPED):
            if isinstance(row, Damaged):
                yield row
                continue
            self._at = seconds(row.get("timestamp"), self._at)
            self._take(row.get("type"), mapping(row.get("payload")))
            yield from self._window.release()
        yield from self._window.release(keep=0)

    def _take(self, kind: object, payload: Json) -> None:
        match kind:
            case "session_meta":
                self._has_items |= payload.get("history_mode") == "paginated"
            case "turn_context":
                self._cwd = absolute(string(payload.get("cwd")), self._cwd) or self._cwd
            case "token_usage_record":
                self._has_usage_records = True
                self._usage(string(payload.get("response_id")), mapping(payload.get("usage")))
            case "response_item":
                self._response(payload)
            case "event_msg":
                self._has_events = True
                self._event(mapping(payload.get("item")) if payload.get("type") == "item_completed" else payload)

    def _response(self, item: Json) -> None:
        identity = string(item.get("call_id"))
        match item.get("type"):
            case "message" if item.get("role") == "assistant":
                self._say("reply", texts(item.get("content")))
            case "message" if item.get("role") == "user" and not self._has_events:
                self._say("prompt", texts(item.get("content")))
            case "function_call" | "custom_tool_call" | "local_shell_call":
                self._hold(identity, self._asked(identity, item), final=False)
            case "function_call_output" | "custom_tool_call_output":
                self._answer(identity, item.get("output"))
                self._answer(self._collecting.pop(identity, ""), item.get("output"))

    def _event(self, event: Json) -> None:
        identity = string(event.get("call_id") or event.get("id"))
        match event.get("type"):
            case "task_started" if turn := string(event.get("turn_id")):
                self._turn, self._said_in_turn = turn, 0
            case "user_message" | "UserMessage":
                self._say("prompt", texts(event.get("message") or event.get("content")))
            case "agent_message" | "AgentMessage":
                self._say("reply", texts(event.get("message") or event.get("content")))
            case "token_count" if not self._has_usage_records and (info := mapping(event.get("info"))):
                # The event is repeated whenever rate limits change. The running totals tell one message from the next.
                totals = "-".join(map(str, mapping(info.get("total_token_usage")).values()))
                self._usage(totals, mapping(info.get("last_token_usage")))
            case "exec_command_end" | "CommandExecution":
                call = self._ended(identity, "exec_command", event, event.get("aggregated_output"))
                self._hold(identity, [tools.shell(call, event.get("command"), event.get("cwd"))], final=True)
            case "patch_apply_end" | "FileChange":
                status = {"status": "completed" if event.get("success", True) else "failed"}
                call = self._ended(identity, "apply_patch", status | event, event.get("stderr") or event.get("stdout"))
                self._hold(identity, tools.edits_made(call, event.get("changes")), final=True)

    def _say(self, role: str, parts: list[str]) -> None:
        if role == "prompt":
            parts = [typed_text(part) for part in parts if not part.startswith(IMAGE_MARKS)]
        text = bounded("\n".join(filter(None, parts)).strip())
        if not text or self._subagent or (role, text) == self._last_said:
            return
        self._last_said, self._said_in_turn = (role, text), self._said_in_turn + 1
        key = f"{self._turn}:{self._said_in_turn}"
        said = Prompt(id=key, text=text, at=self._at) if role == "prompt" else AssistantMessage(text=text, at=self._at)
        self._window.add(key, said)

    def _usage(self, message: str, tokens: Json) -> None:
        read, written = number(tokens.get("cached_input_tokens")), number(tokens.get("cache_write_input_tokens"))
        usage = Usage(
            message=message,
            input=max(0, number(tokens.get("input_tokens")) - read - written),  # Codex counts those two as input
            output=number(tokens.get("output_tokens")),
            cache_write=written,
            cache_read=read,
            subagent=self._subagent,
            at=self._at,
        )
        self._window.add(f"usage:{message}", usage)

    def _asked(self, identity: str, item: Json) -> list[Call]:
        call = self._call(identity, string(item.get("name")) or "local_shell")
        arguments = tools.decoded(item.get("arguments")) or mapping(item.get("action"))
        text = string(item.get("input") or arguments.get("input"))
        if call.tool in tools.SHELL_TOOLS:
            return [tools.shell(call, arguments.get("cmd") or arguments.get("command"), arguments.get("workdir"))]
        if call.tool == "apply_patch":
            return tools.edits_asked(call, text) or [call]
        if call.tool == "exec" and not self._has_items:
            return list(tools.scripted_commands(call, text)) or [call]
        if call.tool == "spawn_agent":
            return [structs.replace(call, kind="subagent", text=bounded(arguments.get("message")))]
        if started := self._running.pop(tools.awaited(arguments), ""):
            self._collecting[identity] = started
        return [call]

    def _answer(self, identity: str, content: object) -> None:
        calls = self._held(identity)
        if not calls:
            return
        results = tools.results(content, calls)
        if calls[0].outcome != "unknown" and results[0].outcome != "refused":
            return
        answered = [
            structs.replace(call, outcome=result.outcome, output=output([call.output, result.output]))
            for call, result in zip(calls, results, strict=True)
        ]
        self._hold(identity, answered, final=True)
        if results[0].running and calls[0].kind == "shell":
            self._running[results[0].running] = identity

    def _call(self, identity: str, tool: str) -> Call:
        return Call(
            id=identity, tool=tool, kind="other", at=self._at, cwd=self._cwd, outcome="unknown", subagent=self._subagent
        )

    def _ended(self, identity: str, tool: str, event: Json, printed: object) -> Call:
        call = next(iter(self._held(identity)), None) or self._call(identity, tool)
        was_stopped = call.outcome == "refused"  # the event then tells only that its process was killed
        ending = "refused" if was_stopped else tools.outcome(event.get("exit_code"), event.get("status"))
        duration = mapping(event.get("duration"))  # unlike the rows' times, it leaves out a wait for the user's leave
        took = number(duration.get("secs")) + number(duration.get("nanos")) / 1e9 or elapsed(call.at, self._at)
        return structs.replace(call, id=identity, outcome=ending, output=output(printed), seconds=took)

    def _held(self, identity: str) -> list[Call]:
        entries = takewhile(bool, (self._window.get(f"call:{identity}:{index}") for index in count()))
        return [entry for entry in entries if isinstance(entry, Call)]

    def _hold(self, identity: str, calls: list[Call], *, final: bool) -> None:
        self._last_said = None
        for index, call in enumerate(calls):
            (self._window.put if final else self._window.add)(f"call:{identity}:{index}", call)
