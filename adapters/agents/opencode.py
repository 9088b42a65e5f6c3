"""The hook adapter for OpenCode, which has plugins instead of hooks. Ours, `opencode.js`, runs the usual command."""

from __future__ import annotations

import os

from singularity.adapters.agents.agent import Agent, Hook, part, search_call, text, user_folder
from singularity.adapters.agents.patches import patch_call
from singularity.domain.live.moment import FinishedCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from singularity.adapters.agents.agent import Payload
    from singularity.adapters.hooks.instructions import SessionFiles

SHELL, EDITOR, WRITER, PATCHER, READER, SEARCHERS = "bash", "edit", "write", "apply_patch", "read", ("grep", "glob")
TOOLS = "|".join((SHELL, EDITOR, WRITER, PATCHER, READER, *SEARCHERS))
ABORTED = "User aborted the command\n</shell_metadata>"


class OpenCode(Agent):
    name = "opencode"
    title = "OpenCode"
    hooks = (
        Hook("session.created", "session started"),
        Hook("chat.message", "prompt", meets_tasks=True),
        Hook("tool.execute.after", "call finished", f"^({TOOLS})$", meets_tasks=True),
        Hook("session.compacted", "session started", is_heard=False),
        Hook("dispose", "session ended"),
    )
    folder_name = ".opencode"
    settings_name = os.path.join("plugins", "singularity.js")
    layout = "plugin"

    def folder(self, environment: Mapping[str, str]) -> str:
        return os.path.join(_base(environment, "XDG_CONFIG_HOME", ".config"), self.name)

    def database(self, environment: Mapping[str, str]) -> str:
        """Return the path of the database that holds all its sessions."""
        folder = os.path.join(_base(environment, "XDG_DATA_HOME", ".local", "share"), self.name)
        return os.path.join(folder, environment.get("OPENCODE_DB") or "opencode.db")

    def in_common_terms(self, payload: Payload) -> Payload:
        cwd, inside = text(payload, "cwd"), text(part(payload, "tool_input"), "workdir")
        return {
            **payload,
            "cwd": os.path.join(cwd, inside) if inside else cwd,
            "transcript_path": os.path.join(self.database(os.environ), text(payload, "session_id")),
        }

    def instructions(self, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
        """Return the user's AGENTS.md, and the repository's down to the session's folder. CLAUDE.md stands in."""
        users, project = (
            files.among([self.folder(environment)], ["AGENTS.md"]),
            files.among(files.folders, ["AGENTS.md"]),
        )
        if environment.get("OPENCODE_DISABLE_CLAUDE_CODE") or environment.get("OPENCODE_DISABLE_CLAUDE_CODE_PROMPT"):
            return users | project
        users = users or files.among([os.path.join(user_folder(environment), ".claude")], ["CLAUDE.md"])
        return users | (project or files.among(files.folders, ["CLAUDE.md"]))

    def call(self, tool: str, given: Payload, payload: Payload) -> FinishedCall | None:
        response = part(payload, "tool_response")
        output = text(response, "output")
        if tool == SHELL and not output.endswith(ABORTED):
            return FinishedCall("shell", text=text(given, "command"), failed=response.get("exit") != 0, output=output)
        if tool == PATCHER:
            return patch_call(text(given, "patchText"))
        if tool in (EDITOR, WRITER):
            return FinishedCall(
                "create" if tool == WRITER and not response.get("exists") else "edit",
                paths=[text(given, "filePath")],
                old=text(given, "oldString"),
                new=text(given, "newString") or text(given, "content"),
            )
        if tool == READER:
            return FinishedCall("read", paths=[text(given, "filePath")])
        return search_call(given, output) if tool in SEARCHERS else None


def _base(environment: Mapping[str, str], variable: str, *default: str) -> str:
    """Return a base folder of the XDG specification, which OpenCode follows on every system."""
    return environment.get(variable) or os.path.join(user_folder(environment), *default)


AGENT = OpenCode()
