"""What Claude Code's tool calls and their results mean."""

from collections.abc import Mapping

import msgspec
from msgspec import Raw, Struct, structs

from singularity.adapters.transcripts.fields import absolute, bounded, mapping, mappings, number, string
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

# How an error begins when the user, or a rule of the user's, kept the call from running.
REFUSALS = (
    "The user doesn't want to ",
    "User rejected ",
    "[Request interrupted by user",
    "Permission to use ",
    "Permission for this ",
    "Claude requested permissions to ",
    "This command requires approval",
)
BACKGROUND = "Command running in background"


class Result(Struct, frozen=True):
    output: str
    is_error: bool
    details: Raw  # the row's `toolUseResult`; each tool has its own shape, so it is decoded once the tool is known


class _Details(Struct, rename="camel"):
    type: str | None = None
    plan: str | None = None
    interrupted: bool | None = None
    background_task_id: str | None = None
    git_operation: dict[str, object] | None = None


_DETAILS = msgspec.json.Decoder(_Details)


def started(identity: str, tool: str, arguments: Mapping[str, object], at: float, cwd: str, subagent: str) -> Call:
    """A call whose result has not come yet."""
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


def finished(call: Call, result: Result) -> Call:
    details = _details(result) if call.kind in ("shell", "create", "plan") else _Details()
    commit = string(mapping(details.git_operation.get("commit")).get("sha")) if details.git_operation else ""
    return structs.replace(
        call,
        kind="edit" if call.kind == "create" and details.type == "update" else call.kind,
        outcome=_outcome(result, details),
        text=call.text or bounded(details.plan),
        output=result.output,
        commit=commit,
    )


def slimmed(result: Result) -> Result:
    """The same result, fit to be kept: raw details hold on to their whole row."""
    return structs.replace(result, details=Raw(msgspec.json.encode(_details(result))))


def _outcome(result: Result, details: _Details) -> Outcome:
    if result.is_error:
        return "refused" if result.output.removeprefix("<tool_use_error>").startswith(REFUSALS) else "failed"
    if details.interrupted or details.background_task_id or result.output.startswith(BACKGROUND):
        return "unknown"
    return "ok"


def _details(result: Result) -> _Details:
    try:
        return _DETAILS.decode(result.details)
    except ValueError:  # absent, or a string or a list
        return _Details()


def _sides(arguments: Mapping[str, object]) -> tuple[str, str]:
    """What an edit replaced and what it wrote, over all of its pieces."""
    edits = mappings(arguments.get("edits")) or [dict(arguments)]
    return (
        "\n".join(string(edit.get("old_string")) for edit in edits),
        "\n".join(string(edit.get("new_string") or edit.get("content") or edit.get("new_source")) for edit in edits),
    )
