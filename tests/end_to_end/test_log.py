"""The log is the only truth: it is never harmed, and all else can be made again from it."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from singularity.adapters.store import checkpoints, log
from singularity.domain.log import stored_events
from support.repository import add_exporter

TASK = "Add a parquet exporter"
WRITERS = [("learn", "--history"), ("tag", "stable"), ("rebuild",)]


def kept(product, name):
    return product.home / "tenants" / "default" / name


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def projections(product):
    """Without what the cache notes of this machine: its folders, last rounds and check, its clones' words and walks."""
    cache = product.bytes_in_home("cache")
    of_the_machine = re.compile(r"folder|round|check(?!point)|lexicon|\.walk")
    return {name: data for name, data in cache.items() if not of_the_machine.search(name)}


def assert_refused_untouched(product, reason, below=""):
    def contents():
        """SQLite may leave its shared memory and an empty journal behind."""
        return {name: data for name, data in product.bytes_in_home(below).items() if data and "-shm" not in name}

    before = contents()
    for command in WRITERS:
        assert reason in product.run(*command).error(), command
    assert contents() == before


def test_events_hold_no_text(learned):
    learned.ok("tag", "stable")
    learned.ok("remember", "Mind the totals")
    assert not re.search(rb"(?i)exporter|reports|stable|totals", kept(learned, "log.sqlite").read_bytes())


def test_the_home_is_closed_to_other_users(learned):
    for folder in ("tenants", "cache"):
        assert [path for path in (learned.home / folder).rglob("*") if path.stat().st_mode & 0o077] == []
    assert learned.home.stat().st_mode & 0o077 == 0


def test_a_newer_log_is_refused_with_nothing_written(learned, project, monkeypatch):
    with monkeypatch.context() as newer:  # a later program, which leaves checkpoints of its own too
        newer.setattr(checkpoints, "CODE_VERSION", "later")
        newer.setattr(log, "tag_of", lambda event: "line-remembered.2")
        newer.setattr(stored_events, "TAGS", stored_events.TAGS | {"line-remembered.2"})
        learned.ok("remember", "Mind the totals")
    add_exporter(project, "avro")
    assert_refused_untouched(learned, "newer Singularity")


@pytest.mark.parametrize(
    ("config", "reason"),
    [('{"format": 2}', "newer Singularity"), ("{", "not valid JSON"), ('{"tenant": "../other"}', '"tenant"')],
)
def test_a_config_that_cannot_be_used_is_refused_with_nothing_written(learned, config, reason):
    (learned.home / "config.json").write_text(config)
    assert_refused_untouched(learned, reason)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"junk" * 2000),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
        lambda path: execute(path, "UPDATE stored_events SET state = x'7b' WHERE rowid = 3"),
    ],
    ids=["junk", "truncated", "emptied", "deleted", "one event"],
)
def test_a_damaged_log_is_reported_and_never_overwritten(learned, project, damage):
    damage(kept(learned, "log.sqlite"))
    shutil.rmtree(learned.home / "cache")
    add_exporter(project, "avro")
    assert_refused_untouched(learned, "backup", below="tenants")


def test_a_damaged_blob_is_reported_and_never_believed(learned):
    execute(kept(learned, "blobs.sqlite"), "UPDATE blob SET data = replace(CAST(data AS TEXT), 'tsv', 'xxx')")
    assert "lost or damaged" in learned.run("record", "list").error()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: re.sub(rb"(?<=[0-9a-f]{8})a", b"b", data)],
    ids=["emptied", "truncated", "altered"],
)
def test_a_damaged_cache_costs_only_time(learned, damage):
    def seen():
        return [learned.json(*command) for command in (("recall", TASK), ("workflows", "show"), ("record", "list"))]

    before = seen()
    for name, data in learned.bytes_in_home("cache").items():
        (learned.home / name).write_bytes(damage(data))
    assert seen() == before


def test_a_cache_that_is_ahead_of_a_restored_log_is_not_believed(learned, project):
    backup = learned.bytes_in_home("tenants")
    add_exporter(project, "avro")
    learned.ok("learn", "--history")
    for name, data in backup.items():
        (learned.home / name).write_bytes(data)
    assert learned.json("workflows", "show")["version"] == 1
    assert learned.json("learn", "--history")["rounds"][0]["commits"] == 1


def test_rebuild_gives_the_same_bytes_without_the_repository(learned, project, tmp_path):
    add_exporter(project, "avro")
    for command in (("learn", "--history"), ("remember", "Mind the totals"), ("tag", "stable", "1"), ("log",)):
        learned.ok(*command)
    learned.ok("workflows", "show")
    cache, log = projections(learned), learned.bytes_in_home("tenants")
    shutil.rmtree(project.root)
    shutil.rmtree(learned.home / "cache")
    assert len(learned.json("rebuild", cwd=tmp_path)["subjects"]) == 1
    assert projections(learned).items() >= cache.items() and any("recall" in name for name in cache)
    assert learned.bytes_in_home("tenants") == log


def test_two_homes_that_learn_one_history_name_everything_alike(learned, tmp_path):
    learned.ok("learn", "--history", "--home", tmp_path / "other")
    ours, theirs = (learned.json("log", *home)["events"] for home in ((), ("--home", tmp_path / "other")))
    ours, theirs = ([e for e in events if "signs" not in e["event"]] for events in (ours, theirs))  # each home's own
    assert [(e["id"], e["event"]) for e in ours] == [(e["id"], e["event"]) for e in theirs]
    assert {e["home"] for e in ours} == {json.loads((learned.home / "config.json").read_text())["id"]}
    assert ours[0]["home"] != theirs[0]["home"]
