"""The hook adapter for GitHub Copilot CLI. Under Claude Code's names for events it uses that one's names for tools."""

from __future__ import annotations

import os
import time

from singularity.adapters.agents.agent import Agent, Hook, part, search_call, text
from singularity.adapters.agents.patches import patch_call
from singularity.domain.base import quick_json
from singularity.domain.live.moment import FinishedCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from singularity.adapters.agents.agent import Payload
    from singularity.adapters.hooks.instructions import SessionFiles
    from singularity.domain.live.moment import Moment

SHELL, EDITOR, WRITER, READER, SEARCHERS = "Bash", "Edit", "Write", "Read", ("Grep", "Glob")
TOOLS = "|".join((SHELL, EDITOR, WRITER, READER, *SEARCHERS))
SESSIONS, TRANSCRIPT = "session-state", "events.jsonl"
OWN_INSTRUCTIONS = "copilot-instructions.md"
INSTRUCTIONS = (f".github/{OWN_INSTRUCTIONS}", "AGENTS.md", "CLAUDE.md", "GEMINI.md")
EXIT_CODE = " with exit code "  # in the last line of a command's report: <shellId: 0 completed with exit code 3>
POLLS, PAUSE = 40, 0.025  # seconds


class Copilot(Agent):
    name = "copilot"
    title = "GitHub Copilot CLI"
    hooks = (
        Hook("SessionStart", "session started"),
        Hook("UserPromptSubmit", "prompt", meets_tasks=True),
        Hook("PostToolUse", "call finished", TOOLS, meets_tasks=True),
        Hook("PreCompact", "session started", is_heard=False),
        Hook("Stop", "stopping"),
        Hook("SessionEnd", "session ended"),
    )
    folder_name = ".copilot"
    folder_variable = "COPILOT_HOME"
    project_folder_name = ".github"
    settings_name = os.path.join("hooks", "singularity.json")
    layout = "flat"

    def in_common_terms(self, payload: Payload) -> Payload:
        """Name the transcript, and a subagent's session, which Copilot gives as the subagent's own id."""
        session = text(payload, "parent_agent_id") or text(payload, "session_id")
        source = "compact" if payload.get("hook_event_name") == "PreCompact" else text(payload, "source")
        return {
            **payload,
            "session_id": session,
            "transcript_path": self._transcript_of(session),
            "source": "startup" if source == "new" else source,
            "tool_input": arguments_of(payload.get("tool_input")),
        }

    def moment(self, payload: object) -> Moment | None:
        moment = super().moment(payload)
        return None if moment and moment.kind == "stopping" and moment.subagent else moment

    def reply(self, moment: Moment, words: str) -> str:
        if not words or moment.kind in ("stopping", "session ended"):
            return super().reply(moment, words)
        return quick_json.dumps({"additionalContext": words})

    def instructions(self, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
        """Return the user's file, and every agent's files at the repository's top and in the session's folder."""
        users = files.among([self.folder(environment)], [OWN_INSTRUCTIONS])
        return users | files.among([files.root, files.folders[-1]], INSTRUCTIONS)

    def said_in(self, row: Payload) -> str:
        is_own = row.get("type") == "assistant.message" and not row.get("agentId")
        return text(part(row, "data"), "content") if is_own else ""

    def wait_for_last_reply(self, session: str) -> None:
        """Copilot writes it a moment after it has stopped."""
        from singularity.adapters.agents.transcript_tail import last_rows

        transcript = self._transcript_of(session)
        for _ in range(POLLS if os.path.isdir(os.path.dirname(transcript)) else 0):
            rows = (row for row in last_rows(transcript) if not row.get("agentId"))
            last = next((row for row in rows if row.get("type") in ("user.message", "assistant.message")), None)
            if last and last["type"] == "assistant.message" and not part(last, "data").get("toolRequests"):
                return
            time.sleep(PAUSE)

    def call(self, tool: str, given: Payload, payload: Payload) -> FinishedCall | None:
        output = text(part(payload, "tool_result"), "text_result_for_llm")
        if tool == SHELL:
            printed, code = shell_report(output)
            failed = None if code is None else code != 0
            return FinishedCall("shell", text=text(given, "command"), failed=failed, output=printed)
        if tool == EDITOR and (patch := text(given, "input")):
            return patch_call(patch)
        if tool in (EDITOR, WRITER):
            return FinishedCall(
                "create" if tool == WRITER else "edit",
                paths=[text(given, "path")],
                old=text(given, "old_str"),
                new=text(given, "new_str") or text(given, "file_text"),
            )
        if tool == READER:
            return FinishedCall("read", paths=[text(given, "path")])
        return search_call(given, output) if tool in SEARCHERS else None

    def _transcript_of(self, session: str) -> str:
        return os.path.join(self.folder(os.environ), SESSIONS, session, TRANSCRIPT)


def arguments_of(given: object) -> Payload:
    """Return a call's arguments by name. Those of `apply_patch` are one bare text, which is named `input`."""
    return given if isinstance(given, dict) else {"input": given}


def shell_report(report: str) -> tuple[str, int | None]:
    """Return what a command printed, and its exit code. That is None while it is still running."""
    printed, _, last = report.rpartition("\n")
    code = last.removesuffix(">").partition(EXIT_CODE)[2]
    if last.startswith("<") and code.removeprefix("-").isdecimal():
        return printed, int(code)
    return report, None


AGENT = Copilot()
