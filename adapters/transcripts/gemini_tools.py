"""What Gemini CLI's tool calls and their results mean."""

import re

from singularity.adapters.transcripts.fields import (
    HOOK_BLOCKS,
    absolute,
    bounded,
    mapping,
    mappings,
    number,
    output,
    string,
)
from singularity.adapters.transcripts.rows import Json
from singularity.domain.prompts import without_blocks
from singularity.domain.sessions.transcript import Call, Outcome, ToolKind

# Each tool's kind, and the argument that is the call's text.
TOOLS: dict[str, tuple[ToolKind, str]] = {
    "run_shell_command": ("shell", "command"),
    "read_file": ("read", ""),
    "grep_search": ("search", "pattern"),
    "search_file_content": ("search", "pattern"),
    "glob": ("search", "pattern"),
    "list_directory": ("search", ""),
    "replace": ("edit", ""),
    "write_file": ("create", ""),
    "exit_plan_mode": ("plan", ""),
    "invoke_agent": ("subagent", "prompt"),
}
OUTCOMES: dict[str, Outcome] = {"success": "ok", "error": "failed", "cancelled": "refused"}
FOOTER = ("Error: (none)", "Exit Code: ", "Signal: ", "Background PIDs: ", "Process Group PGID: ")
_OUTPUT = re.compile(r"^Output: (?:\(empty\))?", re.MULTILINE)


def call(identity: str, record: Json, at: float, cwd: str, subagent: str) -> Call:
    tool, arguments = string(record.get("name")), mapping(record.get("args"))
    kind, text = TOOLS.get(tool, ("other", ""))
    printed, outcome = _response(record), OUTCOMES.get(string(record.get("status")), "unknown")
    path = arguments.get("file_path") or arguments.get("absolute_path") or arguments.get("dir_path")
    if kind == "shell":
        printed, failed = _shell_output(printed)
        if outcome == "ok":  # which only says that the command was run
            outcome = "failed" if failed else "unknown" if arguments.get("is_background") else "ok"
        cwd, path = absolute(string(path or arguments.get("directory")), cwd) or cwd, ""
    if kind == "create" and printed.startswith("Successfully overwrote"):
        kind = "edit"
    first, last = number(arguments.get("start_line")), number(arguments.get("end_line"))
    return Call(
        id=identity,
        tool=tool,
        kind=kind,
        at=at,
        cwd=cwd,
        outcome=outcome,
        text=bounded(arguments.get(text)),
        path=absolute(string(path), cwd),
        old=bounded(arguments.get("old_string")),
        new=bounded(arguments.get("new_string") or arguments.get("content")),
        output=output(printed),
        subagent=subagent,
        offset=first,
        limit=number(last - max(first, 1) + 1),
    )


def _response(record: Json) -> str:
    responses = [
        mapping(mapping(part.get("functionResponse")).get("response")) for part in mappings(record.get("result"))
    ]
    text = "\n".join(string(response.get("output") or response.get("error")) for response in responses)
    text = without_blocks(text, HOOK_BLOCKS).strip()
    return text.removeprefix("<untrusted_context>\n").removesuffix("\n</untrusted_context>")


def _shell_output(report: str) -> tuple[str, bool]:
    """What a command printed, out of the report around it, and whether it failed."""
    lines, failed = report.split("\n"), False
    while lines and lines[-1].startswith(FOOTER):
        name, _, value = lines.pop().partition(": ")
        failed |= name in ("Exit Code", "Signal") and value not in ("0", "(none)")
    return _OUTPUT.split("\n".join(lines), maxsplit=1)[-1], failed
