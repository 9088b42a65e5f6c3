"""GitHub Copilot CLI's transcripts: rows of events, with those of subagents among them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from singularity.adapters.agents.copilot import SESSIONS, TRANSCRIPT, arguments_of, shell_report
from singularity.adapters.transcripts.codex_tools import edits_asked
from singularity.adapters.transcripts.fields import absolute, bounded, elapsed, mapping, number, output, seconds, string
from singularity.adapters.transcripts.rows import UNTYPED, Json, rows
from singularity.adapters.transcripts.window import Seen, Window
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

AGENT = "copilot"
# Each tool's kind, and the argument that is the call's text.
TOOLS: dict[str, tuple[ToolKind, str]] = {
    "bash": ("shell", "command"),
    "powershell": ("shell", "command"),
    "view": ("read", ""),
    "grep": ("search", "pattern"),
    "rg": ("search", "pattern"),
    "glob": ("search", "pattern"),
    "edit": ("edit", ""),
    "apply_patch": ("edit", ""),
    "create": ("create", ""),
    "task": ("subagent", "prompt"),
}
COLLECTORS = ("read_bash", "read_powershell")  # they fetch the rest of a command that was left running
REFUSALS = ("denied", "rejected")
TOO_LARGE = "Output too large to read at once"
_HOOK_TEXT = re.compile(r'\n\nTool "[^"\n]+" \w+\. Additional guidance from postToolUse\w* hooks:\n')
_RUNNING = re.compile(r"<command [^<>]*?\b(?:shellId|id): ([\w-]+)[^<>]*>\s*$")


def transcripts(home: Path, env: Mapping[str, str]) -> Iterator[Path]:
    return Path(env.get("COPILOT_HOME") or home / ".copilot").glob(f"{SESSIONS}/*/{TRANSCRIPT}")


def recognises(row: Json) -> bool:
    return row.get("type") in ("session.start", "session.resume", "user.message") and "data" in row


def opening(path: Path, first_rows: Iterable[Json]) -> Opened:
    first = next(iter(first_rows), {})
    data = mapping(first.get("data"))
    context = mapping(data.get("context"))
    host, repository = string(context.get("repositoryHost")), string(context.get("repository"))
    return Opened(
        session=string(data.get("sessionId")) or path.absolute().parent.name,
        agent=AGENT,
        cwd=absolute(string(context.get("cwd"))),
        at=seconds(first.get("timestamp")),
        remote=f"https://{host}/{repository}" if host and repository else "",
        head=string(context.get("headCommit")),
    )


def entries(path: Path, opened: Opened) -> Iterator[Entry]:
    reader = _Reader(opened)
    for row in rows(path, UNTYPED):
        if isinstance(row, Damaged):
            yield row
        else:
            reader.take(row)
            yield from reader.window.release()
    yield from reader.window.release(keep=0)


class _Reader:
    def __init__(self, opened: Opened) -> None:
        self.window = Window(Seen())
        self._cwd, self._at = opened.cwd, opened.at
        self._started: dict[str, tuple[list[str], str]] = {}  # by id, a call's parts and the shell that it collects
        self._running: dict[str, str] = {}  # by its shell, the call of a command that has not ended
        self._last_usage = ""
        self._counted = Usage(message="")  # the totals at the latest shutdown
        self._counts_each_message = False

    def take(self, row: Json) -> None:
        data, identity = mapping(row.get("data")), string(row.get("id"))
        self._at = seconds(row.get("timestamp"), self._at)
        subagent = string(row.get("agentId") or data.get("parentToolCallId"))
        match row.get("type"):
            case "session.resume" | "session.context_changed" if not subagent:
                self._cwd = absolute(string(mapping(data.get("context", data)).get("cwd"))) or self._cwd
            case "user.message" if not subagent and data.get("source") in (None, "user"):
                if text := typed_text(string(data.get("content"))):
                    self.window.add(identity, Prompt(id=identity, text=bounded(text), at=self._at))
            case "session.usage_record":
                self._counts_each_message, counts = True, mapping(data.get("usage"))
                self._add_usage(string(counts.get("apiCallId")) or identity, counts, subagent)
            case "assistant.message":
                if not self._counts_each_message:
                    self._add_usage(string(data.get("apiCallId")) or identity, data, subagent)
                if not subagent and (text := string(data.get("content")).strip()):
                    self.window.add(identity, AssistantMessage(text=bounded(text), at=self._at))
            case "session.shutdown" if not self._counts_each_message:
                self._add_totals(mapping(data.get("modelMetrics")).values())
            case "tool.execution_start":
                self._start(data, subagent)
            case "tool.execution_complete":
                self._complete(data)

    def _add_usage(self, message: str, counts: Json, subagent: str) -> None:
        self._last_usage = f"usage:{message}"
        self.window.add(self._last_usage, replace(_usage([counts]), message=message, subagent=subagent, at=self._at))

    def _add_totals(self, models: Iterable[object]) -> None:
        """Put the input since the last shutdown on the last message: older versions count it only at a shutdown."""
        before, self._counted = self._counted, _usage([mapping(mapping(model).get("usage")) for model in models])
        if isinstance(last := self.window.get(self._last_usage), Usage):
            names = ("input", "cache_read", "cache_write")
            more = {name: max(0, getattr(self._counted, name) - getattr(before, name)) for name in names}
            self.window.put(
                self._last_usage, replace(last, **{name: getattr(last, name) + more[name] for name in names})
            )

    def _start(self, data: Json, subagent: str) -> None:
        tool, given = string(data.get("toolName")), arguments_of(data.get("arguments"))
        kind, text = TOOLS.get(tool, ("other", ""))
        lines = given.get("view_range")
        first, last = map(number, lines) if isinstance(lines, list) and len(lines) == 2 else (0, 0)
        call = Call(
            id=string(data.get("toolCallId")),
            tool=tool,
            kind=kind,
            at=self._at,
            cwd=self._cwd,
            outcome="unknown",
            text=bounded(given.get(text)),
            path=absolute(string(given.get("path")), self._cwd),
            old=bounded(given.get("old_str")),
            new=bounded(given.get("new_str") or given.get("file_text")),
            subagent=subagent,
            offset=first,
            limit=number(last - max(first, 1) + 1),
        )
        calls = (edits_asked(call, string(given.get("input"))) if tool == "apply_patch" else []) or [call]
        self._started[call.id] = [each.id for each in calls], string(given.get("shellId")) * (tool in COLLECTORS)
        for each in calls:
            self.window.add(each.id, each)

    def _complete(self, data: Json) -> None:
        keys, collected = self._started.pop(string(data.get("toolCallId")), ([], ""))
        error = mapping(data.get("error"))
        report = string(mapping(data.get("result")).get("content") or error.get("message"))
        report = _HOOK_TEXT.split(report, maxsplit=1)[0]
        outcome: Outcome = "ok" if data.get("success") else "refused" if error.get("code") in REFUSALS else "failed"
        for key in keys:
            if isinstance(call := self.window.get(key), Call):
                is_report = call.kind == "shell" and outcome == "ok"
                done = self._ran(call, report) if is_report else replace(call, outcome=outcome, output=output(report))
                self.window.put(key, done)
        if outcome == "ok" and isinstance(call := self.window.get(self._running.pop(collected, "")), Call):
            self.window.put(call.id, self._ran(call, report))

    def _ran(self, call: Call, report: str) -> Call:
        """Return the command with its report, which may be a later part of it."""
        printed, code = shell_report(report)
        if code is None and (running := _RUNNING.search(printed[-1000:])):
            self._running[running[1]], printed = call.id, printed.removesuffix(running[0])
        return replace(
            call,
            outcome="unknown" if code is None else "failed" if code else "ok",
            output=output("\n".join(filter(None, (call.output, printed)))),
            cut_short=printed.startswith(TOO_LARGE),
            seconds=0.0 if code is None else elapsed(call.at, self._at),
        )


def _usage(counts: list[Json]) -> Usage:
    """Return the sum of these counts. Copilot counts cached tokens as input."""
    read, written, given, made = (
        sum(number(each.get(f"{name}Tokens")) for each in counts)
        for name in ("cacheRead", "cacheWrite", "input", "output")
    )
    return Usage(message="", input=max(0, given - read - written), output=made, cache_read=read, cache_write=written)
