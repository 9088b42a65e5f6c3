"""Memory and eval runs with something for every part of a page, and reading a page's document back."""

import json
import re
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from singularity.adapters.evaluation.runs import RunFolder
from singularity.cli.services.subject import open_subject
from singularity.domain.evaluation.report_table import LIST
from singularity.domain.log.events import ModelAsked
from support.evaluation import result
from support.hooks import Live
from support.product import Product
from support.repository import HOUR, Repository, exporter_files, start_exporters
from support.transcripts import Transcript
from support.work import (
    CHECK,
    FORMATTER,
    GREEN,
    REGISTRY,
    begin,
    commit,
    install,
    stumble,
    whole_session,
    write_exporter,
)

DAY = 24 * HOUR
SPENT = (("annotate", 0.25, 0), ("annotate", 0.5, 3), ("pick", 0.02, 3))  # each with its dollars, and days ago


def unpacked(table: list) -> Any:
    values: list = []
    for entry in table:
        if isinstance(entry, list | tuple):
            items = [values[position] for position in entry[1:]]
            entry = items if entry[0] == LIST else dict(zip(values[entry[0]], items, strict=True))
        values.append(entry)
    return values[-1]


def document_in(page: Path | str) -> Any:
    return unpacked(json.loads(re.search(r'id="document">(.*?)</script>', Path(page).read_text("utf-8"))[1]))


def hand_over_to(session: Transcript, repository: Repository, prompt: str) -> str:
    """The hook answers the prompt at the session's own time."""
    with patch.object(time, "time", lambda: session.at):
        return Live(repository, session.session).prompt(prompt)


def varied_memory(folder: Path) -> Product:
    """Into the home of the environment:

    version 1, tagged "first": one workflow, with a pitfall
    a rejected candidate, built from one task
    version 2: a second workflow, which the first leads to; a hand-over, and calls of a model
    """
    repository = start_exporters(Repository.recent(folder / "reports"), names=())
    product = Product(repository)
    repository.commit("Begin the manual", {"docs/index.md": "# Formats\n"})
    for name in ("json", "tsv"):
        install(whole_session(repository, name))
        _document(repository, name)
    install(*(whole_session(repository, name) for name in ("ini", "yaml")))
    product.ok("learn", "--history", "--past")
    product.ok("tag", "first")
    product.ok("workflows", "build", "--task", product.json("record", "list")["records"][0]["id"])

    _document(repository, "yaml")
    session = begin(repository, task := "Add an avro exporter")
    hand_over_to(session, repository, task)
    write_exporter(repository, "avro", session).edit("README.md", "files.", "files, avro too.")
    repository.write({"README.md": repository.read("README.md").replace("files.", "files, avro too.")})
    commit(repository, stumble(session.shell(FORMATTER, "2 files reformatted")), task)
    install(session)
    product.ok("learn", "--history", "--past")
    product.ok("remember", "Regenerate the client with `make api`")
    with open_subject(None, repository.root, writing=True) as subject:
        subject.append([_call(number, *each) for number, each in enumerate(SPENT)])
    return product


def memory_in_use(folder: Path) -> Product:
    """Into the home of the environment, a repository "shop" whose memory has spoken to four sessions:

    avro was right, and told of a pitfall; yaml was wrong, also in the file to create; toml was partly right, and its
    review went unheeded; zip has not been learned. Since then the user has renamed the workflow, added a routine and
    retired a line.
    """
    repository = start_exporters(Repository.recent(folder / "shop"))
    product, draft = Product(repository), folder / "draft.toml"
    generated = {"Makefile": "api:\n\tpython gen.py > app/client.py\n", "app/client.py": "# Generated. DO NOT EDIT.\n"}
    repository.commit("Generate the client", generated)
    install(*(whole_session(repository, name) for name in ("ini", "pdf")))
    product.ok("learn", "--history", "--past")

    def handed(name: str) -> Transcript:
        session = begin(repository, task := f"Add a {name} exporter")
        hand_over_to(session, repository, task)
        return session

    right = write_exporter(repository, "avro", handed("avro")).edit("README.md", "files.", "files, avro too.")
    commit(repository, right.shell(CHECK, GREEN), "Add a avro exporter")
    wrong = handed("yaml").edit("app/totals.py", "sum", "fsum")
    repository.commit("Sum exactly", {"app/totals.py": "def total(rows):\n    return fsum(rows)\n"})
    partly, module = handed("toml"), "app/exporters/toml.py"
    repository.write({module: (code := exporter_files(["toml"])[module])})
    with patch.object(time, "time", lambda: partly.at):
        (live := Live(repository, partly.session)).edit(module, "", code)
        assert REGISTRY in live.stop()
    (repository.root / module).unlink()
    handed("zip")
    install(right, wrong, partly.create(module, code))
    product.ok("learn", "--history", "--past")

    draft.write_text('name = "Add a writer"\n')
    product.ok("workflows", "edit", product.json("workflows", "show")["workflows"][0]["id"], "--file", draft)
    draft.write_text('name = "Start the stack"\ncues = ["start stack"]\nsteps = ["run make up", "run make seed"]\n')
    product.ok("workflows", "add", "--file", draft)
    product.ok("retire", product.json("remember", "Mind the totals")["id"])
    return product


def _document(repository: Repository, name: str) -> None:
    files = {
        f"docs/formats/{name}.md": "# A format\n",
        "docs/index.md": f"{repository.read('docs/index.md')}- {name}\n",
    }
    repository.commit(f"Document the {name} format", files)


def _call(number: int, purpose: str, dollars: float, days_ago: int) -> ModelAsked:
    usual = {"model": "m", "estimated": False, "input_tokens": 1, "output_tokens": 1, "answer": None, "failure": None}
    return ModelAsked(call=str(number), at=time.time() - days_ago * DAY, purpose=purpose, dollars=dollars, **usual)


def two_setups(folder: Path, tasks=tuple("abcdefgh"), setup: str = "workflows") -> Path:
    """Runs in which memory halves the tokens, costs more dollars, and changes the seconds either way."""
    before, after = RunFolder(folder / "before"), RunFolder(folder / "after")
    for at, task in enumerate(tasks):
        before.add(result(task, tokens=1000 + 100 * at))
        after.add(
            result(task, setup, tokens=500 + 50 * at, dollars=1.1 + at / 50, seconds=10 + (-1) ** at * (1 + at / 4))
        )
    return folder
