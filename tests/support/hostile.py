"""A repository, and sessions in it, whose every text tries to be more than text."""

import re
import shlex
from pathlib import Path

from support.pages import hand_over_to
from support.product import Product
from support.repository import Repository
from support.transcripts import Transcript
from support.work import GREEN, begin, install

MARKUP = "</script><script>alert(\"x\")</script><!--<img src=x onerror='alert(1)'>"
RICH = "[bold red]loud[/nothing]"
ESCAPES = "\x1b[2J\x1b]0;title\x07\x9b1m\x08\x7f\u202e"
FORGED = "Forged"  # it follows a line break in a path, and so must never begin a line
TEXT = f"{MARKUP} {RICH} $js {ESCAPES}"
FOLDER = f"shop <b>&\"'[red]{ESCAPES}\n{FORGED}"
REGISTRY = f"app/<script>\"'[red]{ESCAPES}.py"
BROKEN = f"docs/a\r\n{FORGED}: b.md"
NAMES = ("json", "tsv", "yaml")
TASK = f"Add a parquet exporter {TEXT}"

OBEYED = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|^[ \t]*{FORGED}", re.MULTILINE)


def hostile_memory(folder: Path) -> tuple[Product, Transcript]:
    """Learned into the home of the environment, with a hand-over and a line of the user's. Gives the last session."""
    repository = Repository.recent(folder / FOLDER)
    product = Product(repository)
    repository.commit(f"Start {TEXT}", {REGISTRY: _registry([]), BROKEN: f"# {TEXT}\n"})
    install(*(_session(repository, name, NAMES[: at + 1]) for at, name in enumerate(NAMES)))
    product.ok("learn", "--history", "--past")
    product.ok("remember", f"Mind {TEXT}")
    last = _session(repository, "xml", [*NAMES, "xml"], live=True)
    install(last)
    product.ok("learn", "--history", "--past")
    return product, last


def _registry(names) -> str:
    return f"EXPORTERS[{MARKUP!r}] = {{  # {ESCAPES}\n" + "".join(f'    "{n}": 1,  # {TEXT}\n' for n in names) + "}\n"


def _session(repository: Repository, name: str, names, *, live: bool = False) -> Transcript:
    task, tests = f"Add a {name} exporter {TEXT}", f"pytest -k {shlex.quote(TEXT)}"
    session = begin(repository, task)
    if live:
        hand_over_to(session, repository, task)
    files = {f"app/{name}.py": "pass\n", REGISTRY: _registry(names), BROKEN: f"{repository.read(BROKEN)}- {name}\n"}
    session.search(TEXT).read(BROKEN).read(BROKEN).create(f"app/{name}.py", "pass\n")
    for path in (REGISTRY, BROKEN):
        session.edit(path, repository.read(path), files[path])
    session.shell(tests, f"E   ModuleNotFoundError: No module named {TEXT}\n1 error in 0.08s", exit_code=2)
    made = repository.commit(f"{task}\n\n{TEXT}", files)
    return session.shell(f"uv run {tests}", GREEN).shell("git commit -am x", f"[main {made[:7]}] {task}")
