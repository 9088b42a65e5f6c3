"""Where the site's sources are, and what it takes from the README."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PARTS = ROOT / "docs" / "site"


def markdown_pages() -> list[Path]:
    return [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def readme_section(heading: str) -> str:
    """Return the Markdown between this heading and the next."""
    parts = re.split(r"(?m)^#+ (.*)\n", (ROOT / "README.md").read_text(encoding="utf-8"))
    return dict(zip(parts[1::2], parts[2::2], strict=True))[heading].strip()
