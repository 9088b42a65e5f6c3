"""What Gemini CLI's tool calls and their results mean."""

import re

from singularity.adapters.agents.stops import OPENINGS
from singularity.adapters.transcripts.fields import (
    absolute,
    bounded,
    elapsed,
    mapping,
    mappings,
    number,
    output,
    seconds,
    string,
)
from singularity.adapters.transcripts.rows import Json
from singularity.domain.sessions.transcript import Call, Outcome, ToolKind
from singularity.domain.text.prompts import HOOK_BLOCKS, without_blocks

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
TIMED_OUT = "Command was automatically cancelled"
BACKGROUND = "Command moved to background"
_OUTPUT = re.compile(r"^Output: (?:\(empty\))?", re.MULTILINE)


def call(identity: str, record: Json, at: float, cwd: str, subagent: str) -> Call:
    tool, arguments = string(record.get("name")), mapping(record.get("args"))
    kind, text = TOOLS.get(tool, ("other", ""))
    printed, outcome = _response(record), OUTCOMES.get(string(record.get("status")), "unknown")
    path = arguments.get("file_path") or arguments.get("absolute_path") or arguments.get("dir_path")
    if kind == "shell":
        printed, outcome = _shell_result(printed, outcome, in_background=bool(arguments.get("is_background")))
        cwd, path = absolute(string(path or arguments.get("directory")), cwd) or cwd, ""
    elif outcome == "failed" and printed.startswith(OPENINGS["gemini"]):
        outcome = "refused"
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
        seconds=elapsed(at, seconds(record.get("timestamp"))) if kind == "shell" else 0.0,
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


def _shell_result(report: str, status: Outcome, *, in_background: bool) -> tuple[str, Outcome]:
    """Return what a command printed, out of the report around it, and how it ended.

    The status "ok" only says that the tool answered. "failed" with no report says that the command never ran.
    """
    lines, failed = report.split("\n"), report.startswith(TIMED_OUT)
    has_footer = lines[-1].startswith(FOOTER)
    while lines and lines[-1].startswith(FOOTER):
        name, _, value = lines.pop().partition(": ")
        failed |= name in ("Exit Code", "Signal") and value not in ("0", "(none)")
    printed = _OUTPUT.split("\n".join(lines), maxsplit=1)[-1]
    if report.startswith(OPENINGS["gemini"]) or (status == "failed" and not has_footer and not failed):
        return printed, "refused"
    if status != "ok":
        return printed, status
    return printed, "failed" if failed else "unknown" if in_background or report.startswith(BACKGROUND) else "ok"
