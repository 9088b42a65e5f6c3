"""Arrangements of instructions files, each with the files that its agent reads of them."""

from pathlib import Path
from typing import NamedTuple


class Arrangement(NamedTuple):
    """Paths are from the repository's top, or begin with `~/`. A file that is read need not be among `others`."""

    agent: str
    read: tuple[str, ...]
    others: dict[str, str]  # by path, the text that comes before the file's mark
    cwd: str = ""

    def lay_out(self, top: Path, home: Path) -> None:
        (top / self.cwd).mkdir(parents=True, exist_ok=True)
        for name, text in (dict.fromkeys(self.read, "") | self.others).items():
            file = home / name[2:] if name.startswith("~/") else top / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{text}\n{_mark(name)}\n" if name.endswith(".md") else text)

    def found_in(self, text: str) -> set[str]:
        return {name for name in (*self.read, *self.others) if _mark(name) in text}


def _mark(name: str) -> str:
    return f"This is [{name}]."


IMPORTS = "See @docs/a.md and `@b.md`.\n```\n@b.md\n```\n"
ARRANGEMENTS = {
    "claude prefers its own": Arrangement("claude", ("CLAUDE.local.md",), {"AGENTS.md": "", "GEMINI.md": ""}),
    "claude prefers its own from above": Arrangement("claude", ("../CLAUDE.md",), {"AGENTS.md": ""}),
    "claude falls back": Arrangement(
        "claude",
        ("AGENTS.md", "~/.claude/CLAUDE.md", ".claude/rules/a/all.md"),
        {"AGENTS.override.md": "", ".claude/rules/some.md": "---\npaths:\n  - '*.py'\n---"},
    ),
    "claude imports": Arrangement(
        "claude",
        ("CLAUDE.md", "docs/a.md", "AGENTS.md"),
        {"CLAUDE.md": IMPORTS, "docs/a.md": "@../AGENTS.md", "b.md": ""},
    ),
    "claude excludes": Arrangement(
        "claude",
        ("sub/CLAUDE.md",),
        {".claude/CLAUDE.md": "", "~/.claude/settings.json": '{"claudeMdExcludes": ["**/.claude/CLAUDE.md"]}'},
        cwd="sub",
    ),
    "codex has its own": Arrangement(
        "codex",
        ("AGENTS.override.md", "~/.codex/AGENTS.md"),
        {"AGENTS.override.md": "@b.md", "b.md": "", "AGENTS.md": "", "CLAUDE.md": "", "../AGENTS.md": ""},
    ),
    "codex is given a fallback": Arrangement(
        "codex",
        ("CLAUDE.md", "sub/AGENTS.md"),
        {"sub/CLAUDE.md": "", "~/.codex/config.toml": 'project_doc_fallback_filenames = ["CLAUDE.md"]'},
        cwd="sub",
    ),
    "codex stops at its limit": Arrangement("codex", (), {"AGENTS.md": "Be brief.\n" * 3300}),
    "gemini has its own": Arrangement(
        "gemini",
        ("GEMINI.md", "docs/a.md", "~/.gemini/GEMINI.md"),
        {"GEMINI.md": IMPORTS, "b.md": "", "AGENTS.md": "", "CLAUDE.md": ""},
    ),
    "gemini is given a name": Arrangement(
        "gemini",
        ("AGENTS.md", "sub/GEMINI.md"),
        {"CLAUDE.md": "", "sub/.gemini/settings.json": '{\n// shared\n"context": {"fileName": "AGENTS.md"}}'},
        cwd="sub",
    ),
    "copilot reads everyone's": Arrangement(
        "copilot",
        (
            "AGENTS.md",
            "CLAUDE.md",
            "sub/GEMINI.md",
            ".github/copilot-instructions.md",
            "~/.copilot/copilot-instructions.md",
        ),
        {"../AGENTS.md": "", "~/.claude/CLAUDE.md": ""},
        cwd="sub",
    ),
    "opencode prefers the shared name": Arrangement(
        "opencode",
        ("AGENTS.md", "sub/AGENTS.md", "~/.claude/CLAUDE.md"),
        {"AGENTS.md": "@b.md", "b.md": "", "CLAUDE.md": "", "../AGENTS.md": ""},
        cwd="sub",
    ),
    "opencode falls back": Arrangement(
        "opencode", ("CLAUDE.md", "~/.config/opencode/AGENTS.md"), {"~/.claude/CLAUDE.md": "", "GEMINI.md": ""}
    ),
}
