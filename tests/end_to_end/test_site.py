"""The landing page says nothing that the product and the manual do not."""

import html
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SITE = ROOT / "docs" / "site"
PAGE = (SITE / "index.html").read_text(encoding="utf-8")


def texts(pattern, within=PAGE):
    return [html.unescape(found) for found in re.findall(pattern, within, re.DOTALL)]


def test_its_hand_over_is_the_demos(product):
    demo = product.json("demo")
    assert texts(r'id="task">(.*?)<') + texts(r'id="hand-over">(.*?)</pre>') == [demo["task"], demo["text"]]


def test_its_figures_are_the_readmes_table():
    section = (ROOT / "README.md").read_text(encoding="utf-8").partition("## How well it does")[2]
    head, _, *rows = re.search(r"(?m)(^\|.*\n)+", section)[0].splitlines()
    table = [[cell.strip() for cell in row.strip("|").split("|")] for row in (head, *rows)]
    assert [texts(r"<t[hd]>(.*?)</t[hd]>", row) for row in re.findall(r"<tr>(.*?)</tr>", PAGE, re.DOTALL)] == table


def test_its_commands_are_the_manuals():
    manual = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("install.md", "commands.md"))
    commands = texts(r'class="command"><code>(.*?)</code>')
    assert commands and [each for each in commands if each not in manual] == []


def test_all_that_it_links_to_or_loads_is_in_the_repository():
    files, anchors = texts(r'(?:href|src)="([^#"]+)"'), texts(r'href="#(.*?)"')
    assert files and [each for each in files if not (SITE / each).is_file()] == []
    assert anchors and set(anchors) <= set(texts(r' id="(.*?)"'))
