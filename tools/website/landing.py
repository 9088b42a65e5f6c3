"""The landing page. Its example, figures and limits are the README's, so that they are written once."""

import re
import shutil
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from website.installing import Way
from website.project import PARTS, readme_section


def build(site: Path, ways: list[Way], *, is_public: bool) -> None:
    ((command, hand_over),) = re.findall(r"(?s)```console\n\$ (.*?)\n(.*?)\n```", readme_section("Singularity"))
    templates = Environment(loader=FileSystemLoader(PARTS), autoescape=True, undefined=StrictUndefined)
    page = templates.get_template("landing.html").render(
        command=command,
        hand_over=hand_over,
        ways=ways,
        is_public=is_public,
        figures=_as_html("How well it does"),
        limits=_as_html("Limits"),
    )
    (site / "index.html").write_text(page, encoding="utf-8")
    for name in ("site.css", "site.js", "icon.svg"):
        shutil.copy(PARTS / name, site)


def _as_html(heading: str) -> Markup:
    text = re.sub(r"\]\(docs/(\w+)\.md", r"](\1.html", readme_section(heading))
    html = MarkdownIt().enable("table").render(text)
    frame = '<div class="card scrolls" tabindex="0" role="region" aria-label="Measured figures">'
    return Markup(html.replace("<table>", f"{frame}<table>").replace("</table>", "</table></div>"))
