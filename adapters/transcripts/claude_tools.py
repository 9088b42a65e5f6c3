"""What Claude Code's tool calls and their results mean."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, structs

from singularity.adapters.agents.stops import OPENINGS
from singularity.adapters.transcripts.claude_rows import Block, Row
from singularity.adapters.transcripts.fields import (
    CUT,
    LONGEST_OUTPUT,
    absolute,
    bounded,
    elapsed,
    mapping,
    mappings,
    number,
    output,
    string,
)
from singularity.domain.sessions.transcript import Call, Outcome, ToolKind

# Each tool's kind, and the argument that is the call's text.
TOOLS: dict[str, tuple[ToolKind, str]] = {
    "Bash": ("shell", "command"),
    "PowerShell": ("shell", "command"),
    "Read": ("read", ""),
    "NotebookRead": ("read", ""),
    "Grep": ("search", "pattern"),
    "Glob": ("search", "pattern"),
    "LS": ("search", ""),
    "Edit": ("edit", ""),
    "MultiEdit": ("edit", ""),
    "NotebookEdit": ("edit", ""),
    "Write": ("create", ""),
    "ExitPlanMode": ("plan", "plan"),
    "Agent": ("subagent", "prompt"),
    "Task": ("subagent", "prompt"),
}

BACKGROUND = "Command running in background"
TOOL_ERROR = "<tool_use_error>"  # the call was malformed, or was cancelled because one beside it failed
PREVIEW = "<persisted-output>"  # of long output, a transcript has only the start
# How the error of a command that did run begins.
RAN = ("Exit code ", "Command timed out", "Command was ", "Command failed", "Command terminated", PREVIEW)
INTERRUPTED = "[Request interrupted by user"
_BEFORE_EXIT_CODES = re.compile(r"[01]\.|2\.0\.[0-5]?\d\b")  # versions whose errors may be the bare output
LONGEST_COPY = 30_000  # characters of `stdout` that a row keeps, since versions that name the file there
_SAVED_TO = re.compile(r"saved to: .*[/\\]([\w-]+)[/\\]tool-results[/\\](\w[\w.-]*)\s*$", re.MULTILINE)
_LOST_END = re.compile(r"\[\d+ (?:lines|characters) truncated\] \.\.\.\Z")


class ClaudeResult(Struct, frozen=True):
    output: str
    is_error: bool
    details: Raw  # the row's `toolUseResult`; each tool has its own shape, so it is decoded once the tool is known
    rejected: bool  # the row says that the user, a hook or a permission rule stopped the call
    may_have_run: bool  # even if its error has no exit code


class _Printed(Struct, rename="camel"):
    stdout: str = ""
    stderr: str = ""
    persisted_output_path: str | None = None


class _Details(Struct, rename="camel"):
    type: str | None = None
    plan: str | None = None
    interrupted: bool | None = None
    background_task_id: str | None = None
    git_operation: dict[str, object] | None = None


_DETAILS = msgspec.json.Decoder(_Details)


def started(identity: str, tool: str, arguments: Mapping[str, object], at: float, cwd: str, subagent: str) -> Call:
    """Return a call whose result has not come yet."""
    kind, text = TOOLS.get(tool, ("other", ""))
    if kind == "other":
        arguments = {}
    path = arguments.get("file_path") or arguments.get("notebook_path") or arguments.get("path")
    old, new = _sides(arguments) if kind in ("edit", "create") else ("", "")
    return Call(
        id=identity,
        tool=tool,
        kind=kind,
        at=at,
        cwd=cwd,
        outcome="unknown",
        subagent=subagent,
        text=bounded(arguments.get(text)),
        path=absolute(string(path), cwd),
        old=bounded(old),
        new=bounded(new),
        offset=number(arguments.get("offset")) if kind == "read" else 0,
        limit=number(arguments.get("limit")) if kind == "read" else 0,
    )


def result_in(block: Block, row: Row, transcript: Path) -> ClaudeResult:
    """Return the result that a block holds, with the output that its preview stands for, if that is still there."""
    printed = output(block.content)
    if printed.startswith(PREVIEW):
        printed = output(saved_output(printed, transcript) or _whole_copy(row) or printed)
    decision = mapping(row.permission_decision).get("decision")
    return ClaudeResult(
        printed,
        bool(block.is_error),
        row.tool_use_result,
        rejected=decision == "reject" or bool(row.tool_denial_kind),
        may_have_run=decision == "accept" or bool(_BEFORE_EXIT_CODES.match(string(row.version))),
    )


def finished(call: Call, result: ClaudeResult, at: float = 0.0) -> Call:
    """Return the call with its result, which came `at` that time if that is known."""
    details = _details(result) if call.kind in ("shell", "create", "plan") else _Details()
    commit = string(mapping(details.git_operation.get("commit")).get("sha")) if details.git_operation else ""
    return structs.replace(
        call,
        kind="edit" if call.kind == "create" and details.type == "update" else call.kind,
        outcome=_outcome(call, result, details),
        text=call.text or bounded(details.plan),
        output=result.output,
        cut_short=has_lost_its_end(result.output),
        commit=commit,
        seconds=elapsed(call.at, at) if call.kind == "shell" else 0.0,
    )


def slimmed(result: ClaudeResult) -> ClaudeResult:
    """Return the result with only the details that are used. Raw details keep their whole row in memory."""
    return structs.replace(result, details=Raw(msgspec.json.encode(_details(result))))


def _outcome(call: Call, result: ClaudeResult, details: _Details) -> Outcome:
    if result.rejected:
        return "refused"
    if result.is_error:
        return "refused" if _reads_as_stopped(call, result) else "failed"
    if details.interrupted or details.background_task_id or result.output.startswith(BACKGROUND):
        return "unknown"
    return "ok"


def _reads_as_stopped(call: Call, result: ClaudeResult) -> bool:
    """Return whether an error is a refusal, for rows that do not say so themselves.

    A hook words its refusal as it likes, but a command that ran has an exit code.
    """
    error = result.output
    if error.removeprefix(TOOL_ERROR).startswith(OPENINGS["claude"]):
        return True
    if call.kind != "shell" or error.startswith(TOOL_ERROR):
        return False
    if result.may_have_run or error.startswith(RAN):
        return any(line.startswith(INTERRUPTED) for line in (*error.split("\n", 2)[:2], error.rpartition("\n")[2]))
    return True


def _whole_copy(row: Row) -> str:
    """Return all of a long output if the row holds it, as rows of early versions do."""
    try:
        printed = msgspec.json.decode(row.tool_use_result, type=_Printed)
    except ValueError:  # absent, or a string or a list
        return ""
    is_whole = len(printed.stdout) > LONGEST_COPY and not printed.persisted_output_path
    return f"{printed.stdout}\n{printed.stderr}" if is_whole else ""


def _details(result: ClaudeResult) -> _Details:
    try:
        return _DETAILS.decode(result.details)
    except ValueError:  # absent, or a string or a list
        return _Details()


def _sides(arguments: Mapping[str, object]) -> tuple[str, str]:
    """Return the text that an edit replaced and the text that it wrote, over all of its pieces."""
    edits = mappings(arguments.get("edits")) or [dict(arguments)]
    return (
        "\n".join(string(edit.get("old_string")) for edit in edits),
        "\n".join(string(edit.get("new_string") or edit.get("content") or edit.get("new_source")) for edit in edits),
    )


def saved_output(preview: str, transcript: Path) -> str | None:
    """Return the start and the end of the output behind a preview, or None if its file is gone.

    The file is sought beside the transcript, which may have been moved. No other path that a row names is opened.
    """
    if not (named := _SAVED_TO.search(preview)):
        return None
    for session in (transcript.stem, named[1]):  # a fork's rows name its parent's folder
        file = transcript.parent / session / "tool-results" / named[2]
        if os.path.isfile(file) and os.access(file, os.R_OK):
            return _both_ends(file).decode(errors="replace")
    return None


def has_lost_its_end(output: str) -> bool:
    """Return whether this is only the start of what a command printed."""
    return output.startswith(PREVIEW) or bool(_LOST_END.search(output[-50:]))


def _both_ends(path: Path) -> bytes:
    with path.open("rb") as file:
        start = file.read(LONGEST_OUTPUT)
        if file.seek(0, os.SEEK_END) <= 2 * LONGEST_OUTPUT:
            file.seek(len(start))
            return start + file.read()
        file.seek(-LONGEST_OUTPUT, os.SEEK_END)
        return start + CUT.encode() + file.read()
