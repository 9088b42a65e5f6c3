"""Codex."""

from __future__ import annotations

from singularity.adapters.agents.agent import Agent, Hook, part, parts, text
from singularity.domain.moment import FinishedCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from singularity.adapters.agents.agent import Payload

SHELL = "Bash"  # its hooks' name for every tool that runs a command
EDITOR = "apply_patch"
ADDED, UPDATED, DELETED, MOVED = "*** Add File", "*** Update File", "*** Delete File", "*** Move to"


class Codex(Agent):
    name = "codex"
    title = "Codex"
    hooks = (
        Hook("SessionStart", "session started"),
        Hook("UserPromptSubmit", "prompt", meets_tasks=True),
        Hook("PostToolUse", "call finished", f"{SHELL}|{EDITOR}", meets_tasks=True),
        Hook("SubagentStart", "subagent started"),
        Hook("SessionEnd", "session ended"),
    )
    instruction_files = ("AGENTS.md", "AGENTS.override.md")
    folder_name = ".codex"
    folder_variable = "CODEX_HOME"
    settings_name = "hooks.json"
    notice = "Codex silently skips hooks that you have not trusted: start it, type /hooks and trust Singularity's."

    def said_in(self, row: Payload) -> str:
        item = part(row, "payload")
        return (
            "\n".join(text(block, "text") for block in parts(item, "content"))
            if item.get("role") == "assistant"
            else ""
        )

    def call(self, tool: str, given: Payload, payload: Payload) -> FinishedCall | None:
        command, output = text(given, "command"), text(payload, "tool_response")
        if tool == SHELL:  # Codex gives hooks no exit code
            return FinishedCall("shell", text=command, failed=None, output=output)
        return _patch(command, output) if tool == EDITOR else None


def _patch(patch: str, output: str) -> FinishedCall:
    lines = patch.splitlines()
    headings = (line.partition(": ") for line in lines if line.startswith((ADDED, UPDATED, DELETED, MOVED)))
    actions = {path.strip(): action for action, _, path in headings}
    return FinishedCall(
        "create" if set(actions.values()) == {ADDED} else "edit",
        paths=list(actions),
        old="\n".join(line[1:] for line in lines if line.startswith("-")),
        new="\n".join(line[1:] for line in lines if line.startswith("+")),
        failed=output.startswith("Exit code: ") and not output.startswith("Exit code: 0"),
        output=output,
    )


AGENT = Codex()
