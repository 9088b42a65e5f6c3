"""Finding dead links and anchors, in Markdown as a forge shows it and in the built site. No other host is asked."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt


class Page(NamedTuple):
    links: list[str]
    anchors: set[str]


def dead_in_markdown(files: Iterable[Path], root: Path) -> list[str]:
    return _dead({file.resolve(): _markdown_page(file.read_text(encoding="utf-8")) for file in files}, root.resolve())


def dead_in_site(site: Path) -> list[str]:
    pages = {file.resolve(): _html_page(file.read_text(encoding="utf-8")) for file in site.rglob("*.html")}
    return _dead(pages, site.resolve())


def _html_page(html: str) -> Page:
    tags = BeautifulSoup(html, "html.parser").find_all()
    links = [str(tag[name]) for tag in tags for name in ("href", "src", "action") if tag.has_attr(name)]
    return Page(links, {str(tag["id"]) for tag in tags if tag.has_attr("id")})


def _markdown_page(text: str) -> Page:
    html = MarkdownIt().enable("table").render(text)
    seen: Counter[str] = Counter()
    anchors = set()
    for heading in BeautifulSoup(html, "html.parser").select("h1, h2, h3, h4, h5, h6"):
        slug = re.sub(r"[^\w -]", "", heading.get_text().lower()).replace(" ", "-")
        anchors.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
        seen[slug] += 1
    return Page(_html_page(html).links, anchors)


def _dead(pages: dict[Path, Page], root: Path) -> list[str]:
    dead = []
    for file, page in pages.items():
        for link in dict.fromkeys(page.links):
            parts = urlsplit(link)
            if parts.scheme or parts.netloc:
                continue
            target = (file.parent / unquote(parts.path)).resolve() if parts.path else file
            if not (target.exists() and target.is_relative_to(root)):
                dead.append(f"{file.relative_to(root)}: {link} leads to no file")
            elif parts.fragment and target in pages and unquote(parts.fragment) not in pages[target].anchors:
                dead.append(f"{file.relative_to(root)}: {link} leads to no anchor")
    return dead
