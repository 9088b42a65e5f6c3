"""The hook adapter for Codex."""

from __future__ import annotations

import os

from singularity.adapters.agents.agent import Agent, Hook, part, parts, text
from singularity.adapters.agents.patches import patch_call
from singularity.domain.live.moment import FinishedCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from singularity.adapters.agents.agent import Payload
    from singularity.adapters.hooks.instructions import SessionFiles

SHELL = "Bash"  # its hooks' name for every tool that runs a command
EDITOR = "apply_patch"
INSTRUCTIONS = ("AGENTS.override.md", "AGENTS.md")
INSTRUCTION_BYTES = 32 * 1024


class Codex(Agent):
    name = "codex"
    title = "Codex"
    hooks = (
        Hook("SessionStart", "session started"),
        Hook("UserPromptSubmit", "prompt", meets_tasks=True),
        Hook("PostToolUse", "call finished", f"{SHELL}|{EDITOR}", meets_tasks=True),
        Hook("SubagentStart", "subagent started"),
        Hook("Stop", "stopping"),
        Hook("SessionEnd", "session ended"),
    )
    folder_name = ".codex"
    folder_variable = "CODEX_HOME"
    settings_name = "hooks.json"
    notice = "Codex silently skips hooks that you have not trusted: start it, type /hooks and trust Singularity's."

    def instructions(self, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
        """Return one file per folder down to the session's, up to Codex's size limit. Codex follows no imports."""
        user_folder = self.folder(environment)
        fallbacks, room = _instruction_settings(files.text(os.path.join(user_folder, "config.toml")) or "")
        texts = dict(list(files.among([user_folder], INSTRUCTIONS).items())[:1])
        for folder in files.folders:
            for path in (os.path.join(folder, name) for name in (*INSTRUCTIONS, *fallbacks)):
                if (whole := files.text(path)) is not None:
                    kept = whole.encode()[:room]
                    texts[path], room = kept.decode(errors="ignore"), room - len(kept)
                    break
        return texts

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
        failed = output.startswith("Exit code: ") and not output.startswith("Exit code: 0")
        return patch_call(command, output, failed=failed) if tool == EDITOR else None


def _instruction_settings(config: str) -> tuple[list[str], int]:
    """Return the other names that the user's config.toml gives to instructions, and how many bytes of them are read."""
    if "project_doc_" not in config:  # the usual case, which spares a hook the import
        return [], INSTRUCTION_BYTES
    import tomllib

    try:
        settings = tomllib.loads(config)
    except tomllib.TOMLDecodeError:
        return [], INSTRUCTION_BYTES
    names, limit = settings.get("project_doc_fallback_filenames"), settings.get("project_doc_max_bytes")
    fallbacks = [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
    return fallbacks, limit if isinstance(limit, int) and limit >= 0 else INSTRUCTION_BYTES


AGENT = Codex()
