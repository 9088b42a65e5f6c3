"""The README and the manual say what the product does."""

import os
import re
import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def table_rows(text):
    """Each row of each table, by the table's headings."""
    for table in re.findall(r"(?m)(?:^\|.*\n)+", text):
        head, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines())
        yield from (dict(zip(head, row, strict=True)) for row in rows)


def test_the_concepts_show_what_the_demo_prints(product):
    assert product.json("demo")["text"] in page("docs/concepts.md")


def test_the_readmes_example_is_the_tutorials():
    assert re.search(r"(?s)```console\n.*?```", page("README.md"))[0] in page("docs/start.md")


def test_the_readmes_figures_are_the_measured_ones():
    measured = list(table_rows(page("docs/measuring.md")))
    quoted = list(table_rows(page("README.md").partition("## How well it does")[2].partition("\n## ")[0]))
    assert quoted and [row for row in quoted if not any(row.items() <= whole.items() for whole in measured)] == []


def test_the_readmes_commands_run(project, product):
    blocks = re.findall(r"```sh\n(.*?)```", page("README.md"), re.DOTALL)
    commands = [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]
    assert len(commands) > len(blocks) > 1
    for program, *arguments in commands:
        if program == "singularity":
            product.ok(*arguments)
        else:  # these install things, so .ci/run runs them
            subprocess.run(["sh", "-n", ROOT / program], check=True)
            assert os.access(ROOT / program, os.X_OK)
