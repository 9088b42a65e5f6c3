"""The hook adapter for Gemini CLI."""

from __future__ import annotations

import os

from singularity.adapters.agents.agent import Agent, Hook, part, parts, search_call, text, user_folder
from singularity.domain.live.moment import FinishedCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from singularity.adapters.agents.agent import Payload
    from singularity.adapters.hooks.instructions import SessionFiles

SHELL, EDITOR, WRITER, PLANNER = "run_shell_command", "replace", "write_file", "exit_plan_mode"
READER, SEARCHERS = "read_file", ("grep_search", "search_file_content", "glob")
TOOLS = "|".join((SHELL, EDITOR, WRITER, PLANNER, READER, *SEARCHERS))
REPORT_OPENS, REPORT_CLOSES = "<untrusted_context>\n", "\n</untrusted_context>"
FAILURE_LABELS = ("Exit Code: ", "Signal: ")
REPORT_LABELS = (*FAILURE_LABELS, "Background PIDs: ", "Process Group PGID: ")
PLAN_APPROVED = "Plan approved: "  # followed by the path of its file
PLAN_LIMIT = 100_000  # characters


class Gemini(Agent):
    name = "gemini"
    title = "Gemini CLI"
    hooks = (
        Hook("SessionStart", "session started"),
        Hook("BeforeAgent", "prompt", meets_tasks=True),
        Hook("AfterTool", "call finished", f"^({TOOLS})$", meets_tasks=True),
        Hook("AfterAgent", "stopping"),
        Hook("SessionEnd", "session ended"),
    )
    folder_name = ".gemini"
    folder_variable = "GEMINI_CLI_HOME"
    settings_name = "settings.json"
    tolerates = ("comment",)
    timeout_units = 1000
    escapes_brackets = True
    last_reply_key = "prompt_response"
    go_on = "deny"
    notice = "Gemini CLI runs hooks only in folders that you have trusted."

    def folder(self, environment: Mapping[str, str]) -> str:
        """Return the user's settings folder. GEMINI_CLI_HOME replaces the user's folder, not `.gemini` itself."""
        return os.path.join(environment.get(self.folder_variable) or user_folder(environment), self.folder_name)

    def instructions(self, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
        """Return GEMINI.md, and the files that its settings name, of each folder down to the session's."""
        settings = self.settings_files(environment, files.folders[-1])  # it looks for a project's only where it runs
        named = files.setting(settings.values(), "context", "fileName")
        names = ["GEMINI.md", *(named[-1] if named else ())]
        return files.with_imports(files.among([self.folder(environment), *files.folders], names))

    def said_in(self, row: Payload) -> str:
        said = text(row, "content") or "\n".join(text(block, "text") for block in parts(row, "content"))
        return said if row.get("type") == "gemini" else ""

    def call(self, tool: str, given: Payload, payload: Payload) -> FinishedCall | None:
        response = part(payload, "tool_response")
        output = text(response, "llmContent") or "\n".join(text(item, "text") for item in parts(response, "llmContent"))
        failed = bool(response.get("error"))
        if tool == SHELL:
            return _shell(text(given, "command"), output, failed)
        if tool in (EDITOR, WRITER):
            return FinishedCall(
                "create" if tool == WRITER and not output.startswith("Successfully overwrote") else "edit",
                paths=[text(given, "file_path")],
                old=text(given, "old_string"),
                new=text(given, "new_string") or text(given, "content"),
                failed=failed,
                output=output if failed else "",
            )
        if tool == READER:
            return FinishedCall("read", paths=[text(given, "file_path")], failed=failed)
        if tool in SEARCHERS and not failed:
            return search_call(given, output)
        if tool == PLANNER and (shown := text(response, "returnDisplay")).startswith(PLAN_APPROVED):
            return FinishedCall("plan", text=_read_plan(shown.removeprefix(PLAN_APPROVED)))
        return None


def _shell(command: str, report: str, failed: bool) -> FinishedCall:
    """Parse a shell report: the wrapped output, then labelled lines. Only a failure has an exit code."""
    lines = report.removeprefix(REPORT_OPENS).removesuffix(REPORT_CLOSES).removeprefix("Output: ").split("\n")
    while len(lines) > 1 and lines[-1].startswith(REPORT_LABELS):
        failed |= lines.pop().startswith(FAILURE_LABELS)
    return FinishedCall("shell", text=command, failed=failed, output="\n".join(lines))


def _read_plan(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read(PLAN_LIMIT)
    except (OSError, ValueError):
        return ""


AGENT = Gemini()
