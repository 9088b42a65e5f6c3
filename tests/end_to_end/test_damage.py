"""Damage to the log or the blobs is never passed over in silence, and costs no more than what it hit."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from singularity.adapters.git.checkout import find_checkout
from singularity.cli.services.learn import learn
from singularity.cli.wiring import open_store
from support.homes import holding
from support.repository import add_exporter
from support.work import TASK, install, whole_session

LINE = "Mind the zanzibar totals"


def execute(product, name, statement, *values):
    with closing(sqlite3.connect(product.home / f"tenants/default/{name}.sqlite")) as database, database:
        return database.execute(statement, values).fetchall()


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def damage_event(product, kind, after):
    """Flip a bit in the latest event of this kind, just `after` these bytes."""
    query = "SELECT rowid, state FROM stored_events WHERE topic LIKE ? ORDER BY rowid DESC"
    position, state = execute(product, "log", query, f"{kind}%")[0]
    damaged = flipped(state, state.index(after) + len(after))
    execute(product, "log", "UPDATE stored_events SET state = ? WHERE rowid = ?", damaged, position)
    return position


def damage_blob(product, ref):
    ((data,),) = execute(product, "blobs", "SELECT data FROM blob WHERE ref = ?", ref)
    execute(product, "blobs", "UPDATE blob SET data = ? WHERE ref = ?", flipped(data, 1), ref)


def latest(product, kind):
    return product.json("log", "--type", kind)["events"][0]["event"]


def test_a_flipped_bit_in_an_event_is_named_until_the_user_goes_on_without_it(learned):
    learned.ok("remember", "Keep it sorted")
    learned.ok("remember", LINE)
    position = damage_event(learned, "line-remembered", b'"subject":"')
    audit = learned.run("audit", "--json")
    assert (audit.status, audit.json["damaged_events"]) == (1, [{"position": position, "tag": "line-remembered.1"}])
    for command in (("rebuild",), ("learn",), ("remember", "More")):
        assert f"Event {position} " in learned.run(*command).error()
    assert f"@{position} line-remembered" in learned.ok("rebuild", "--skip-damaged")
    assert [line["text"] for line in learned.json("workflows", "show")["remembered"]] == ["Keep it sorted"]
    assert learned.json("audit")["ok"] and learned.json("recall", TASK)["workflows"]
    learned.ok("forget", "--repo", ".", "--yes")
    assert holding(learned, "zanzibar") == []


def test_a_subject_whose_first_event_is_damaged_is_audited_and_met_again(learned):
    damage_event(learned, "subject-met", b'"subject":"')
    assert "DAMAGED: 1 event" in learned.run("audit").stdout
    learned.ok("rebuild", "--skip-damaged")
    assert learned.ok("learn").startswith("reports: ") and learned.json("recall", TASK)["workflows"]


def test_a_damaged_tombstone_is_never_skipped(learned, project):
    learned.ok("forget", "--record", project.head, "--yes")
    damage_event(learned, "evidence-forgotten", b'"commits":["')
    assert "what was forgotten" in learned.run("rebuild", "--skip-damaged").error()


@pytest.mark.parametrize("command", [("learn",), ("rebuild",)])
def test_a_damaged_commit_is_read_from_git_again(learned, command):
    before = learned.ok("log"), learned.json("record", "list")
    damage_blob(learned, latest(learned, "commit-observed")["observation"])
    audit = learned.run("audit")
    assert audit.status == 1 and "DAMAGED: 1 text" in audit.stdout
    assert "Made 1 damaged text in memory whole again" in learned.run(*command).stderr
    assert (learned.ok("log"), learned.json("record", "list")) == before
    assert learned.run("audit").status == 0 and learned.run(*command).stderr == ""


def test_a_commit_that_reads_differently_now_is_observed_anew(learned, monkeypatch):
    damage_blob(learned, latest(learned, "commit-observed")["observation"])
    monkeypatch.setattr("singularity.domain.commits.extraction.LONGEST_SUBJECT", 10)
    result = learned.run("learn")
    assert "whole again" in result.stderr and "Set aside" not in result.stderr
    assert learned.json("record", "list")["records"][0]["task"] == "Add an orc"
    assert learned.json("audit")["set_aside"] == []


def test_without_its_repository_a_commit_waits(learned, project, tmp_path):
    damage_blob(learned, latest(learned, "commit-observed")["observation"])
    assert f"commit {project.head[:8]}" in learned.run("rebuild", cwd=tmp_path).stderr
    assert len(learned.json("record", "list")["records"]) == 3 and len(learned.json("audit")["set_aside"]) == 1
    learned.ok("learn")
    assert len(learned.json("record", "list")["records"]) == 4


def test_whole_bytes_under_a_damaged_name_are_found(learned):
    learned.ok("remember", LINE)
    execute(learned, "blobs", "UPDATE blob SET ref = 'x' WHERE ref = ?", latest(learned, "line-remembered")["line"])
    assert "whole again" in learned.run("learn").stderr
    assert LINE in learned.ok("workflows", "show")


def test_damage_that_was_found_unattended_is_in_the_status_until_it_is_told(learned, project):
    learned.ok("remember", LINE)
    damage_blob(learned, latest(learned, "line-remembered")["line"])
    with open_store(None, writing=True) as store:
        learn(store, find_checkout(str(project.root)))
    assert "1 damaged text" in learned.ok("status")
    assert LINE in learned.run("learn").stderr and "damaged" not in learned.ok("status")


def test_a_lost_line_is_shown_and_can_be_given_again(learned):
    learned.ok("remember", LINE)
    damage_blob(learned, latest(learned, "line-remembered")["line"])
    assert LINE in learned.run("learn").stderr
    assert LINE not in learned.ok("workflows", "show")
    learned.ok("remember", LINE)
    assert LINE in learned.ok("workflows", "show") and learned.json("audit")["set_aside"] == []


def test_a_lost_part_of_a_session_is_read_from_its_transcript_on_request(learned, project):
    install(session := whole_session(project, "xml"))
    learned.ok("learn", "--past")
    learned.ok("forget", "--record", learned.json("record", "list")["records"][-1]["id"], "--yes")
    damage_blob(learned, latest(learned, "stretch-observed")["observation"])
    assert f"singularity record session {session.session}" in learned.run("learn").stderr
    learned.ok("record", "session", session.session)
    assert learned.json("record", "show", project.head[:12])["checked"]


def test_a_damaged_record_can_be_forgotten_without_its_repository(learned, project, tmp_path):
    made = add_exporter(project, "zanzibar")
    learned.ok("learn", "--history")
    damage_blob(learned, latest(learned, "commit-observed")["observation"])
    learned.ok("forget", "--record", made, "--yes", cwd=tmp_path)
    assert holding(learned, "zanzibar") == []
    learned.ok("learn", "--history")
    assert holding(learned, "zanzibar") == [] and learned.json("audit")["set_aside"] == []


def test_no_damaged_blob_stops_learning_or_forgetting(learned, project, tmp_path):
    install(whole_session(project, "xml"))
    for command in (("learn", "--past"), ("remember", LINE), ("tag", "stable")):
        learned.ok(*command)
    workflows = [each["id"] for each in learned.json("workflows", "show")["workflows"]]
    shutil.copytree(learned.home, whole := tmp_path / "whole")
    for (ref,) in execute(learned, "blobs", "SELECT ref FROM blob"):
        damage_blob(learned, ref)
        result = learned.run("learn")
        assert result.status == 0 and "damaged text" in result.stderr, (ref, result)
        assert [each["id"] for each in learned.json("recall", TASK)["workflows"]] == workflows
        learned.ok("forget", "--repo", ".", "--yes")
        assert holding(learned, "exporter") == holding(learned, "zanzibar") == [], ref
        shutil.rmtree(learned.home)
        shutil.copytree(whole, learned.home)


@pytest.fixture
def pages_checked(monkeypatch):
    checked = []
    monkeypatch.setattr("singularity.adapters.store.store.check_pages", checked.append)
    return checked


def test_a_store_is_checked_whole_again_only_after_a_day_or_once_another_program_has_written(learned, pages_checked):
    def is_checked(later=0):
        pages_checked.clear()
        with open_store(learned.home, writing=True) as store:
            store.clock = lambda: time.time() + later
            store.check()
        return bool(pages_checked)

    learned.ok("remember", LINE)
    learned.ok("status")
    assert not is_checked()
    execute(learned, "blobs", "INSERT INTO erasure VALUES ('x')")
    assert [is_checked(), is_checked(), is_checked(later=86_400)] == [True, False, True]


def test_damage_that_left_no_trace_in_the_files_times_is_mended_once_it_is_met(learned, monkeypatch):
    monkeypatch.setattr("singularity.adapters.store.checks._stamps", lambda _: [])
    learned.ok("remember", LINE)
    learned.ok("learn")
    damage_blob(learned, latest(learned, "line-remembered")["line"])
    assert "Run `singularity learn`" in learned.run("workflows", "show").error()
    learned.ok("learn")
    assert learned.json("workflows", "show")["remembered"] == []
