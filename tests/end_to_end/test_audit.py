"""`audit`. Each policy's own tests end with one too: see the fixture `audited`."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from singularity.domain.gate import policies
from singularity.domain.log.events import Figures
from singularity.domain.refine import auditing
from support.repository import Repository, add_exporter, start_exporters


@pytest.fixture
def judged(learned, project):
    """Version 1, a rejected candidate, and version 2."""
    learned.ok("workflows", "build", "--task", learned.json("record", "list")["records"][0]["id"])
    add_exporter(project, "avro")
    learned.ok("learn", "--history")
    return learned


def outcomes(result):
    return [each["outcome"] for each in result.json["candidates"]]


def alter_verdicts(product, old, new):
    with closing(sqlite3.connect(product.home / "tenants/default/log.sqlite")) as log, log:
        altered = "CAST(replace(CAST(state AS TEXT), ?, ?) AS BLOB)"
        log.execute(f"UPDATE stored_events SET state = {altered} WHERE topic LIKE 'candidate-judged%'", (old, new))


def test_each_verdict_is_reached_again_with_no_repository_and_no_git(judged, project, tmp_path, monkeypatch):
    shutil.rmtree(project.root)
    shutil.rmtree(judged.home / "cache")
    monkeypatch.setenv("PATH", "")
    before = judged.bytes_in_home("tenants")
    found = judged.json("audit", cwd=tmp_path)["candidates"]
    assert [(each["version"], each["outcome"]) for each in found] == [(1, "holds"), (None, "holds"), (2, "holds")]
    assert [len(each["again"]["window"]) for each in found] == [4, 4, 5]  # as the log stood
    assert judged.bytes_in_home("tenants") == before


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"accepted":false', '"accepted":true', ["holds", "differs", "holds"]),
        ('"candidate_figures":{"right":', '"candidate_figures":{"missed":0,"right":9,"was":', ["differs"] * 3),
        ('"window":["', '"window":["x', ["differs"] * 3),
        ('"policy":"no worse"', '"policy":"by lot"', ["differs"] * 3),
    ],
    ids=["decision", "figures", "window", "policy"],
)
def test_an_altered_verdict_fails_the_audit_whatever_the_checkpoints_say(judged, old, new, expected):
    alter_verdicts(judged, old, new)
    result = judged.run("audit", "--json")
    assert (result.status, result.json["ok"], outcomes(result)) == (1, False, expected)
    assert "DIFFERS" in judged.run("audit").stdout


def test_changed_judging_code_is_named_and_both_verdicts_are_shown(judged, monkeypatch):
    was = policies.JUDGE
    monkeypatch.setattr(policies, "JUDGE", was + 1)
    monkeypatch.setattr(policies, "WINDOW", 3)
    text = judged.ok("audit", "2")
    assert f"then: accepted by judge {was}, over 5 records" in text
    assert f"now:  accepted by judge {was + 1}, over 3 records" in text
    assert "The judging code has changed since 1 verdict" in text


def test_an_older_judges_verdict_holds_if_it_follows_from_its_own_figures(judged, monkeypatch):
    monkeypatch.setattr(policies, "JUDGE", policies.JUDGE + 1)
    level = policies.NO_WORSE._replace(replay=lambda memories, *_: [Figures()] * len(memories))
    monkeypatch.setitem(auditing.POLICIES, "no worse", level)
    found = judged.json("audit")["candidates"][1]
    assert (found["logged"]["accepted"], found["again"]["accepted"], found["outcome"]) == (False, True, "holds")

    alter_verdicts(judged, '"accepted":false', '"accepted":true')
    result = judged.run("audit", "--json")
    assert (result.status, outcomes(result)) == (1, ["holds", "differs", "holds"])


def test_erased_evidence_and_the_users_decisions_are_listed_as_such_and_are_no_failure(judged, project):
    judged.ok("forget", "--record", judged.json("record", "list")["records"][0]["id"], "--yes")  # the newest
    add_exporter(project, "ini")
    judged.ok("learn", "--history")
    judged.ok("workflows", "restore", "1")
    found = [(each["policy"], each["outcome"]) for each in judged.json("audit")["candidates"]]
    assert found[:4] == [("no worse", "holds")] * 2 + [("no worse", "erased"), ("forgotten", "decided")]
    assert found[-2:] == [("no worse", "holds"), ("restored", "decided")]
    assert "1 with erased evidence" in judged.ok("audit")

    judged.ok("forget", "--repo", project.root, "--yes")
    assert {each["outcome"] for each in judged.json("audit")["candidates"]} == {"erased", "decided"}


def test_one_candidate_is_named_by_its_id_and_from_anywhere(judged, tmp_path):
    other = start_exporters(Repository.create(tmp_path / "other", now=2e9))
    judged.ok("learn", "--history", cwd=other)
    rejected = judged.json("workflows", "candidates")["candidates"][1]["candidate"]
    assert [each["candidate"] for each in judged.json("audit", rejected[:8], cwd=tmp_path)["candidates"]] == [rejected]
    assert [len(judged.json("audit", cwd=folder)["candidates"]) for folder in (other, tmp_path)] == [1, 4]
    assert "--repo" in judged.run("audit", "1", cwd=tmp_path).error()
    assert "No subject has" in judged.run("audit", "nothing", cwd=tmp_path).error()


def test_without_memory_it_says_so_and_makes_no_home(product):
    assert "Nothing has been learned" in product.run("audit").error()
    assert not product.home.exists()
