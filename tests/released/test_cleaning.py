"""A home and an export in which the first release kept made-up secrets."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.hooks.spool import conversation
from singularity.adapters.store.blobs import BlobStore
from support.homes import holding
from support.work import CHECK, TASK

FOLDER = Path(__file__).with_name("with-secrets")
SECRETS = ("quagmire", "hedgerow", "marmalade", "Tr0ub4dor", "turnstile", "Porcupine")


@pytest.fixture
def old(project, product):
    kept = product.home / "tenants" / "default"
    kept.mkdir(parents=True)
    shutil.copy(FOLDER / "config.json", product.home)
    for name in ("log", "blobs"):
        with closing(sqlite3.connect(kept / f"{name}.sqlite")) as database:
            database.executescript((FOLDER / f"{name}.sql").read_text(encoding="utf-8"))
    product.ok("rebuild")
    assert leaks(product) == list(SECRETS)
    return product


def leaks(product):
    return [secret for secret in SECRETS if holding(product, secret)]


@pytest.fixture
def before(old, monkeypatch):
    """What the home holds, seen without cleaning it."""
    with monkeypatch.context() as patched:
        patched.setattr("singularity.cli.services.clean_secrets.clean", lambda _: None)
        old.ok("report")
        return summary(old)


def summary(product):
    shown = product.json("workflows", "show")
    records = [(record["id"], record["checked"]) for record in product.json("record", "list")["records"]]
    return records, [(workflow["id"], len(workflow["steps"])) for workflow in shown["workflows"]]


def test_the_next_learning_takes_the_secrets_off_the_disk_and_keeps_the_rest(old, before):
    with conversation(Home(), "never learned") as journal:
        journal.append({"task": "The password for prod is swordfish"})
    assert "Took possible secrets out" in old.run("learn").stderr
    assert leaks(old) == holding(old, "swordfish") == []
    assert summary(old) == before
    assert old.json("recall", TASK)["check"] == CHECK
    assert "__init__.py" in old.ok("handover", TASK)
    lines = {line["text"] for line in old.json("workflows", "show")["remembered"]}
    assert lines == {"Keep the registry sorted", "The password for the admin page is [redacted]"}
    for command in ("audit", "rebuild", "report"):
        old.ok(command)
    assert leaks(old) == []


def test_a_clean_home_is_left_as_it_is_even_when_it_is_looked_through_again(old):
    old.ok("learn")
    log = old.ok("log", "--limit", "999")
    Path(Home().kept("cleaned.json")).unlink()
    assert "secrets" not in old.run("learn").stderr
    assert old.ok("log", "--limit", "999") == log


@pytest.mark.parametrize(
    "step", ["singularity.cli.services.clean_secrets.plan", f"{BlobStore.__module__}.BlobStore.erase"]
)
def test_a_cleaning_that_was_cut_short_is_finished(old, before, monkeypatch, step):
    with monkeypatch.context() as patched:
        patched.setattr(step, lambda *_, **__: 1 / 0)
        assert old.run("learn").status != 0
    old.ok("learn")
    assert (leaks(old), summary(old)) == ([], before)


def test_a_home_that_has_yet_to_learn_exports_no_secret(old, tmp_path):
    old.ok("export", file := tmp_path / "memory.jsonl", "--with-sessions")
    assert [secret for secret in SECRETS if secret in file.read_text()] == []


def test_a_home_that_has_yet_to_learn_reports_no_secret(old, tmp_path):
    old.ok("report", "--output", file := tmp_path / "report.html")
    assert [secret for secret in SECRETS if secret in file.read_text()] == []


@pytest.mark.parametrize("command", ["search password", "workflows show", "record list", "log"])
def test_the_first_command_that_reads_cleans_the_home(old, command):
    shown = old.ok(*command.split())
    assert [secret for secret in SECRETS if secret in shown] == leaks(old) == []


def test_an_old_export_is_cleaned_as_it_is_imported(project, product):
    assert all(secret in (FOLDER / "export.jsonl").read_text() for secret in SECRETS)
    imported = product.run("import", FOLDER / "export.jsonl", "--with-sessions", "--yes", "--json")
    assert json.loads(imported.stdout)["workflows"] and not any(secret in imported.stderr for secret in SECRETS)
    assert leaks(product) == []
    assert product.json("recall", TASK)["check"] == CHECK
