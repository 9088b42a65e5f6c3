"""Candidates, versions and tags, and the past that they keep."""

from datetime import UTC, datetime

import pytest

from support.repository import add_exporter

TASK = "Add a parquet exporter"


@pytest.fixture
def past(learned, project):
    """Version 1 as it was shown and recalled, now that there is a version 2."""
    add_exporter(project, "avro")
    before = learned.json("workflows", "show"), learned.json("recall", TASK)
    learned.ok("learn", "--history")
    return before


def test_the_past_is_shown_and_recalled_as_it_was_in_every_form_of_at(learned, past):
    shown, recalled = past
    first = learned.json("workflows", "candidates")["candidates"][0]
    learned.ok("tag", "stable", "1")
    learned.ok("remember", "Mind the totals")
    learned.ok("workflows", "retire", shown["workflows"][0]["id"])
    moment = datetime.fromtimestamp(first["at"] + 0.00001, UTC).isoformat()
    for at in ("1", "stable", first["candidate"][:8], f"@{first['position']}", moment):
        assert learned.json("workflows", "show", at) == shown, at
        assert learned.json("recall", TASK, "--memory-at", at) == recalled, at


def test_a_date_shows_what_had_been_retired_and_remembered_by_then(learned):
    learned.ok("remember", "Mind the totals")
    learned.ok("workflows", "retire", learned.json("workflows", "show")["workflows"][0]["id"])
    assert learned.json("workflows", "show", "2999-01-01") == learned.json("workflows", "show")


def test_a_workflow_keeps_its_id_from_version_to_version(learned, past):
    now = learned.json("workflows", "show")
    assert (now["version"], now["records"]) == (2, 5)
    assert now["workflows"][0]["id"] == past[0]["workflows"][0]["id"]


def test_a_tag_can_be_moved_and_moved_back(learned, past):
    for at in (1, 2, 1):
        learned.ok("tag", "stable", at)
        assert [(tag["name"], tag["version"]) for tag in learned.json("tag")["tags"]] == [("stable", at)]
    learned.ok("tag", "stable", 1)
    assert len(learned.json("log", "--type", "version-tagged")["events"]) == 3


def test_a_rejected_candidate_stays_in_the_log_with_its_figures(learned, past):
    current, record = learned.json("workflows", "show"), learned.json("record", "list")["records"][0]
    assert learned.ok("workflows", "build", "--task", record["id"]).startswith("Rejected")
    rejected = learned.json("workflows", "candidates")["candidates"][-1]
    assert (rejected["accepted"], rejected["version"], rejected["against"]) == (False, None, current["candidate"])
    assert rejected["candidate_figures"]["right"] < rejected["current_figures"]["right"]
    assert learned.json("workflows", "show") == current
    assert [each["changes"] for each in learned.json("workflows", "show", rejected["candidate"])["workflows"]] == [1]


def test_a_round_that_changes_nothing_writes_no_candidate(learned):
    for command in ("build", "cues", "finish"):
        assert learned.json("workflows", command)["verdict"] is None, command
    assert len(learned.json("workflows", "candidates")["candidates"]) == 1


def test_a_retired_workflow_does_not_come_back_with_later_learning(learned, project):
    learned.ok("workflows", "retire", learned.json("workflows", "show")["workflows"][0]["id"])
    add_exporter(project, "avro")
    learned.ok("learn", "--history")
    assert learned.json("recall", TASK)["workflows"] == []


def test_why_lists_the_records_behind_a_workflow_and_behind_a_step(learned):
    [workflow] = learned.json("workflows", "show")["workflows"]
    [optional] = [step for step in workflow["steps"] if step["path"] == "app/config.py"]
    assert len(learned.json("why", workflow["id"])["records"]) == 4
    tasks = {record["task"] for record in learned.json("why", optional["id"])["records"]}
    assert tasks == {"Add a tsv exporter", "Add an orc exporter"}
