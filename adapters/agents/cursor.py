"""The hook adapter for Cursor, written from its documentation. The format of its transcripts is not documented."""

from __future__ import annotations

import os

from singularity.adapters.agents.agent import Agent, Hook, part, search_call, text
from singularity.domain.base import quick_json
from singularity.domain.live.moment import FinishedCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from singularity.adapters.agents.agent import Payload
    from singularity.adapters.hooks.instructions import SessionFiles
    from singularity.domain.live.moment import Moment

SHELL, WRITER, READER, SEARCHER = "Shell", "Write", "Read", "Grep"
TOOLS = "|".join((SHELL, WRITER, READER, SEARCHER))


class Cursor(Agent):
    name = "cursor"
    title = "Cursor"
    hooks = (
        Hook("sessionStart", "session started"),
        Hook("beforeSubmitPrompt", "prompt", is_heard=False),
        Hook("postToolUse", "call finished", TOOLS, meets_tasks=True),
        Hook("postToolUseFailure", "call finished", SHELL),
        Hook("preCompact", "session started", is_heard=False),
        Hook("sessionEnd", "session ended"),
    )
    folder_name = ".cursor"
    settings_name = "hooks.json"
    layout = "flat"
    pipes_in_powershell = True
    notice = "Cursor is handed memory after its first tool call. Its own sessions are not learned from."

    def in_common_terms(self, payload: Payload) -> Payload:
        roots = payload.get("workspace_roots")
        root = roots[0] if isinstance(roots, list) and roots and isinstance(roots[0], str) else ""
        cwd = text(part(payload, "tool_input"), "working_directory") or text(payload, "cwd") or root
        return {
            **payload,
            "session_id": text(payload, "conversation_id"),
            "cwd": cwd[1:] if cwd[2:3] == ":" else os.path.join(root, cwd),  # on Windows it writes /c:/src
            "transcript_path": "",
            "source": "compact" if payload.get("hook_event_name") == "preCompact" else "",
        }

    def reply(self, moment: Moment, words: str) -> str:
        return quick_json.dumps({"additional_context": words}) if words and moment.call else ""

    def instructions(self, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
        """Return AGENTS.md at the repository's top, and the rules that always apply."""
        rules: dict[str, str] = {}
        for folder, _, names in os.walk(os.path.join(files.root, self.folder_name, "rules")):
            rules |= files.among([folder], [name for name in names if name.endswith(".mdc")])
        always = {path: rule for path, rule in rules.items() if "alwaysApply: true" in rule.partition("\n---")[0]}
        return files.among([files.root], ["AGENTS.md"]) | always

    def call(self, tool: str, given: Payload, payload: Payload) -> FinishedCall | None:
        if payload.get("is_interrupt") or payload.get("failure_type") == "permission_denied":
            return None
        failed, output = payload["hook_event_name"] == "postToolUseFailure", text(payload, "tool_output")
        if tool == SHELL:
            return _shell(text(given, "command"), output or text(payload, "error_message"), failed)
        paths = [text(given, "file_path") or text(given, "path")]
        if tool == WRITER:  # it stands for every edit, and does not say whether the file is new
            new = text(given, "new_string") or text(given, "content")
            return FinishedCall("edit", paths=paths, old=text(given, "old_string"), new=new, failed=failed)
        if tool == READER:
            return FinishedCall("read", paths=paths, failed=failed)
        return search_call(given, output) if tool == SEARCHER else None


def _shell(command: str, output: str, failed: bool) -> FinishedCall:
    """Parse a command's result, which is JSON in a string. Older versions give the bare output."""
    try:
        result = quick_json.loads(output)
    except ValueError:
        result = None
    if not (isinstance(result, dict) and "exitCode" in result):
        return FinishedCall("shell", text=command, failed=failed or None, output=output)
    printed = "\n".join(filter(None, (text(result, key) for key in ("output", "stdout", "stderr"))))
    return FinishedCall("shell", text=command, failed=failed or bool(result["exitCode"]), output=printed)


AGENT = Cursor()
