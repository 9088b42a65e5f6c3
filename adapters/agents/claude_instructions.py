"""The instruction files that Claude Code loads."""

from __future__ import annotations

import os

from singularity.adapters.agents.agent import forward
from singularity.domain.notes.instructions import is_for_some_paths, without_comments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from singularity.adapters.agents.agent import Agent
    from singularity.adapters.hooks.instructions import SessionFiles

OWN = ("CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md")
SHARED = ("AGENTS.md", ".claude/AGENTS.md")  # read only where none of its own is found


def instructions_of(claude: Agent, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
    """Return by path the user's files, the project's in the session's folder and above it, and what these import."""
    if environment.get("CLAUDE_CODE_DISABLE_CLAUDE_MDS", "") not in ("", "0", "false"):
        return {}
    user_folder = claude.folder(environment)
    users = files.among([user_folder], ["CLAUDE.md"])
    own = {path: text for path, text in files.among(files.all_folders, OWN).items() if path not in users}
    rules = _rules(files, user_folder) | _rules(files, os.path.join(files.root, claude.folder_name))
    texts = users | (own or files.among(files.all_folders, SHARED)) | rules
    for patterns in files.setting(claude.settings_files(environment, files.root).values(), "claudeMdExcludes"):
        from fnmatch import fnmatch

        texts = {path: text for path, text in texts.items() if not any(fnmatch(forward(path), p) for p in patterns)}
    return files.with_imports({path: without_comments(text) for path, text in texts.items()})


def _rules(files: SessionFiles, settings_folder: str) -> dict[str, str]:
    """Return the rules that are loaded whichever files the session works on."""
    rules: dict[str, str] = {}
    for folder, _, names in os.walk(os.path.join(settings_folder, "rules")):
        rules |= files.among([folder], [name for name in names if name.endswith(".md")])
    return {path: text for path, text in rules.items() if not is_for_some_paths(text)}
