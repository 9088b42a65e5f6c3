import os
import re
import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_readme_shows_what_the_demo_prints(product):
    assert product.json("demo")["text"] in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_readmes_commands_run(project, product):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    commands = [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]
    assert len(commands) > len(blocks) > 1
    for program, *arguments in commands:
        if program == "singularity":
            product.ok(*arguments)
        else:  # these install things, so .ci/run runs them
            subprocess.run(["sh", "-n", ROOT / program], check=True)
            assert os.access(ROOT / program, os.X_OK)


def test_every_link_between_the_pages_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"]\(([^:)#]+)[)#]", page.read_text("utf-8"))]
    assert len(links) > len(pages)
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
