"""The manual as Sphinx builds it, from a flat copy of the pages with the README's table as its contents."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.cmd.build import build_main

from website.installing import Way
from website.project import PARTS, ROOT, readme_section

CONTENTS = "manual"  # `root_doc` in conf.py; index.html is the landing page
FROM_A_CHECKOUT = re.compile(r"(?s)<!-- tools/site replaces .*?-->.*?```sh\n.*?```")


def build(site: Path, ways: list[Way] | None) -> None:
    """Build it into `site`. The `ways` take the place of installing from a checkout."""
    pages = {path.stem: path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md")}
    pages["changelog"] = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    pages[CONTENTS] = _contents()
    if ways:
        blocks = "\n\n".join(f"{way.title}:\n\n```sh\n{way.command}\n```" for way in ways[:2])
        pages["start"] = FROM_A_CHECKOUT.sub(lambda _: blocks, pages["start"])
    with TemporaryDirectory() as flat:
        for name, text in pages.items():
            text = text.replace("](docs/", "](").replace("](../CHANGELOG.md", "](changelog.md")
            Path(flat, f"{name}.md").write_text(text, encoding="utf-8")
        options = ["--quiet", "--fail-on-warning", "--conf-dir", str(PARTS), "--doctree-dir", f"{flat}/.doctrees"]
        if build_main([*options, flat, str(site)]):
            sys.exit("Sphinx could not build the manual.")


def _contents() -> str:
    table = readme_section("Manual").partition("\n\n")[0]
    names = "\n".join([*re.findall(r"\]\(docs/(\w+)\.md", table), "changelog"])
    return f"# Manual\n\n{table}\n\n```{{toctree}}\n:hidden:\n{names}\n```\n"
