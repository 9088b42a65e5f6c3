"""The hook adapter for Claude Code."""

from __future__ import annotations

import os

from singularity.adapters.agents.agent import Agent, Hook, part, parts, search_call, text
from singularity.domain.live.moment import FinishedCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from singularity.adapters.agents.agent import Payload
    from singularity.adapters.hooks.instructions import SessionFiles

SHELLS = ("Bash", "PowerShell")
EDITORS = ("Edit", "MultiEdit", "Write", "NotebookEdit")
PLANNER = "ExitPlanMode"
READER, SEARCHERS = "Read", ("Grep", "Glob")
TOOLS = (*SHELLS, *EDITORS, PLANNER, READER, *SEARCHERS)
COMPACTION, SUBAGENTS_WORK = b'"subtype":"compact_boundary"', b'"type":"progress"'  # in a transcript's rows


class Claude(Agent):
    name = "claude"
    title = "Claude Code"
    hooks = (
        Hook("SessionStart", "session started"),
        Hook("UserPromptSubmit", "prompt", meets_tasks=True),
        Hook("PostToolUse", "call finished", "|".join(TOOLS), meets_tasks=True),
        Hook("PostToolUseFailure", "call finished", "|".join((*SHELLS, *EDITORS, READER))),
        Hook("SubagentStart", "subagent started"),
        Hook("Stop", "stopping"),
        Hook("SessionEnd", "session ended"),
    )
    folder_name = ".claude"
    folder_variable = "CLAUDE_CONFIG_DIR"
    settings_name = "settings.json"
    local_settings_name = "settings.local.json"
    tolerates = ("byte order mark",)
    uses_git_bash = True

    def has_sent(self, payload: Payload) -> bool:
        """Return False for Cursor and Copilot, which run Claude Code's hooks beside their own.

        Copilot sends a timestamp, and no Claude Code transcript. `COPILOT_CLI` alone proves nothing, because a Claude
        Code that was started from Copilot's shell inherits it.
        """
        if "cursor_version" in payload:
            return False
        if not (transcript := text(payload, "transcript_path")):
            return "timestamp" not in payload and "COPILOT_CLI" not in os.environ
        return "timestamp" not in payload or os.path.dirname(os.path.dirname(transcript)).endswith("projects")

    def instructions(self, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
        from singularity.adapters.agents.claude_instructions import instructions_of

        return instructions_of(self, files, environment)

    def parent_of(self, payload: Payload) -> str:
        from singularity.adapters.agents.claude_forks import parent_of

        return parent_of(payload)

    def lately_seen(self, transcript: str, subagent: str) -> bytes:
        own = f"{transcript.removesuffix('.jsonl')}/subagents/agent-{subagent}.jsonl" if subagent else transcript
        rows = super().lately_seen(own, subagent).rpartition(COMPACTION)[2].split(b"\n")
        return b"\n".join(row for row in rows if SUBAGENTS_WORK not in row)

    def said_in(self, row: Payload) -> str:
        is_own = row.get("type") == "assistant" and not row.get("isSidechain")
        return (
            "\n".join(text(block, "text") for block in parts(part(row, "message"), "content")).strip() if is_own else ""
        )

    def call(self, tool: str, given: Payload, payload: Payload) -> FinishedCall | None:
        if payload.get("is_interrupt"):  # the user stopped it, which says nothing about the call
            return None
        failed = payload["hook_event_name"] == "PostToolUseFailure"
        response, error = part(payload, "tool_response"), text(payload, "error")
        if tool in SHELLS:
            output = "\n".join(filter(None, (error, text(response, "stdout"), text(response, "stderr"))))
            return FinishedCall("shell", text=text(given, "command"), failed=failed, output=output)
        if tool in EDITORS:
            edits = parts(given, "edits") or [given]
            return FinishedCall(
                "create" if tool == "Write" and text(response, "type") != "update" else "edit",
                paths=[text(given, "file_path") or text(given, "notebook_path")],
                old="\n".join(text(edit, "old_string") for edit in edits),
                new="\n".join(
                    text(edit, "new_string") or text(edit, "content") or text(edit, "new_source") for edit in edits
                ),
                failed=failed,
                output=error,
            )
        if tool == READER:
            return FinishedCall("read", paths=[text(given, "file_path")], failed=failed)
        if tool in SEARCHERS and not failed:
            names = response.get("filenames")
            found = [text(response, "content"), *(map(str, names) if isinstance(names, list) else ())]
            return search_call(given, "\n".join(found))
        if tool == PLANNER and not failed:
            return FinishedCall("plan", text=text(response, "plan") or text(given, "plan"))
        return None


AGENT = Claude()
