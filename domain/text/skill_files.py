"""Where a repository keeps its Agent Skills, and what marks one that was written from memory."""

import re

FOLDERS = (".agents/skills", ".claude/skills")  # Claude Code reads only the second, and Codex only the first
FILE = "SKILL.md"
ID, CHECKSUM = "singularity-id", "singularity-checksum"  # keys of its metadata
PLACEHOLDER = re.compile(r"\{[A-Za-z][\w :-]*\}")


def is_skill(path: str) -> bool:
    return path.endswith(f"/{FILE}") and path.rsplit("/", 2)[0] in FOLDERS


def name_of(path: str) -> str:
    return path.split("/")[-2]


def metadata(text: str, key: str) -> str:
    """Return a value from a skill's front matter, or "" if it has none."""
    front = text.partition("\n---")[0] if text.startswith("---") else ""
    return front.partition(f" {key}:")[2].partition("\n")[0].strip(" \"'")
