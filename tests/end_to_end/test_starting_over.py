"""Forgetting costs no more than what was named, and a forgotten repository can be learned anew."""

from unittest.mock import patch

import pytest

from support.homes import holding
from support.repository import add_exporter
from support.work import REGISTRY, TASK, install, whole_session

MOVED = "app/exporters/_registry.py"
SECRET = "zanzibar"


def tasks(product):
    return [record["task"] for record in product.json("record", "list")["records"]]


def steps(product):
    return [step["path"] for workflow in product.json("workflows", "show")["workflows"] for step in workflow["steps"]]


def test_a_forgotten_repository_says_so_and_is_learned_again_on_request(learned):
    before = learned.json("recall", TASK)["text"]
    for _ in range(2):
        assert "learn --history --again" in learned.ok("forget", "--repo", ".", "--yes")
        assert "learn --history --again" in learned.ok("learn", "--history")
        assert tasks(learned) == [] and holding(learned, "exporter") == []
        said = learned.ok("learn", "--history", "--again")
        assert said.startswith("reports: read 5 new commits") and "--again" not in said
        assert learned.json("recall", TASK)["text"] == before
    log = learned.ok("log")
    learned.ok("learn", "--history", "--again")
    learned.ok("rebuild")
    assert learned.ok("log") == log and learned.json("audit")["ok"]


def test_sessions_come_back_only_when_they_are_asked_for_too(project, product):
    install(whole_session(project, "xml"))
    product.ok("learn", "--history", "--past")
    product.ok("forget", "--repo", ".", "--yes")
    product.ok("learn", "--history", "--again")
    assert "learn --history --past --again" in product.ok("learn", "--past")
    assert holding(product, "uv run") == []
    product.ok("learn", "--history", "--past", "--again")
    assert product.json("record", "show", project.head[:12])["checked"]


def test_what_was_forgotten_on_its_own_stays_forgotten(project, learned):
    made = add_exporter(project, SECRET)
    install(session := whole_session(project, "xml"))
    learned.ok("learn", "--history", "--past")
    for what in (("--record", made), ("--session", session.session), ("--repo", ".")):
        learned.ok("forget", *what, "--yes")
    learned.ok("learn", "--history", "--past", "--again")
    assert len(tasks(learned)) == 5 and f"Add a {SECRET} exporter" not in tasks(learned)
    assert holding(learned, "uv run") == []


@pytest.fixture
def renamed(project, learned):
    """A commit, learned, that renames the registry and a file which no record has touched."""
    project.git("mv", REGISTRY, MOVED)
    project.git("mv", "app/totals.py", f"app/{SECRET}.py")
    made = project.commit(f"Tidy up for {SECRET}")
    learned.ok("learn", "--history")
    assert MOVED in steps(learned)
    return made


def test_other_records_keep_the_renames_that_they_need(learned, renamed):
    learned.ok("forget", "--record", renamed, "--yes")
    for command in (("learn", "--history"), ("workflows", "build", "--fresh"), ("rebuild",)):
        assert MOVED in steps(learned) and REGISTRY not in steps(learned)
        assert holding(learned, SECRET) == []
        learned.ok(*command)


def test_a_rename_goes_with_the_last_record_that_needs_it(learned, renamed):
    learned.ok("forget", "--record", renamed, "--yes")
    for record in learned.json("record", "list")["records"]:
        learned.ok("forget", "--record", record["id"], "--yes")
    assert holding(learned, "_registry") == []


def test_the_revert_of_a_forgotten_rename_takes_the_places_back(project, learned, renamed):
    learned.ok("forget", "--record", renamed, "--yes")
    project.later("revert", "--no-edit", renamed)
    learned.ok("learn", "--history")
    assert REGISTRY in steps(learned) and holding(learned, SECRET) == []
    assert "nothing new" in learned.ok("learn", "--history")


def test_a_commit_that_was_forgotten_without_a_stub_gets_one_at_the_next_learning(learned, renamed):
    with patch("singularity.projections.erasure.stubs_of", return_value={}):
        learned.ok("forget", "--record", renamed, "--yes")
    learned.ok("workflows", "build", "--fresh")
    assert REGISTRY in steps(learned)
    learned.ok("learn", "--history")
    assert MOVED in steps(learned) and holding(learned, SECRET) == []


def test_renames_outlive_a_fresh_start(learned, renamed):
    learned.ok("forget", "--record", renamed, "--yes")
    learned.ok("forget", "--repo", ".", "--yes")
    learned.ok("learn", "--history", "--again")
    assert MOVED in steps(learned) and holding(learned, SECRET) == []


@pytest.mark.parametrize("is_learned_between", [True, False])
def test_a_change_that_is_made_anew_after_its_revert_is_learned_and_can_be_reverted(
    project, learned, is_learned_between
):
    made = add_exporter(project, "xml")
    learned.ok("learn", "--history")
    learned.ok("forget", "--record", made, "--yes")
    project.later("revert", "--no-edit", made)
    if is_learned_between:
        learned.ok("learn", "--history")
    anew = add_exporter(project, "xml")
    learned.ok("learn", "--history")
    assert learned.json("record", "list")["records"][0]["id"] == anew[:12]
    project.later("revert", "--no-edit", anew)
    learned.ok("learn", "--history")
    assert len(tasks(learned)) == 4


@pytest.mark.parametrize(
    ("message", "is_a_copy"),
    [
        ("Add an xml exporter", False),
        (f"Add xml for {SECRET} (#12)", True),
        (f"Exporters (#12)\n\n* Add xml for {SECRET}", True),
    ],
)
def test_the_same_diff_in_place_of_a_forgotten_commit_is_barred_if_it_quotes_it(project, learned, message, is_a_copy):
    made = add_exporter(project, "xml", message=f"Add xml for {SECRET}")
    learned.ok("learn", "--history")
    learned.ok("forget", "--record", made, "--yes")
    project.git("reset", "--soft", "HEAD~")
    project.commit(message)
    learned.ok("learn", "--history")
    assert len(tasks(learned)) == (4 if is_a_copy else 5) and holding(learned, SECRET) == []


def test_a_reapplied_revert_that_quotes_a_forgotten_commit_is_barred(project, learned):
    made = add_exporter(project, SECRET)
    learned.ok("learn", "--history")
    learned.ok("forget", "--record", made, "--yes")
    for _ in range(3):
        project.later("revert", "--no-edit", "HEAD")
        learned.ok("learn", "--history")
    assert holding(learned, SECRET) == []
