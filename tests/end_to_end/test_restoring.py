"""Going back by going forward."""

import pytest
from msgspec.structs import replace

from singularity.cli.services.subject import open_subject
from singularity.cli.services.versions import propose
from singularity.domain.refine.proposals import whole
from support.hooks import Live
from support.repository import add_exporter
from support.work import TASK


@pytest.fixture
def first(project, learned):
    """The hand-over of version 1, of two."""
    add_exporter(project, "xml")
    said = learned.json("recall", TASK)
    learned.ok("learn", "--history")
    assert learned.json("recall", TASK) != said
    return said


def test_a_restored_version_speaks_as_it_did_and_nothing_is_lost(first, learned, project):
    second = learned.ok("workflows", "show", "2")
    assert learned.json("workflows", "restore", "1")["version"] == 3
    assert learned.json("recall", TASK) == first == learned.json("recall", TASK, "--memory-at", "1")
    assert "like 4 earlier" in Live(project).prompt(TASK)
    assert learned.ok("workflows", "show", "2") == second
    learned.ok("workflows", "restore", "2")
    assert "like 5 earlier" in Live(project).prompt(TASK)


def test_learning_leaves_it_alone_until_there_is_news(first, learned, project):
    learned.ok("workflows", "restore", "1")
    learned.ok("learn", "--history")
    assert learned.json("recall", TASK) == first
    add_exporter(project, "yaml")
    learned.ok("learn", "--history")
    assert "like 6 earlier" in learned.json("recall", TASK)["text"]


def test_restoring_what_is_in_use_writes_nothing(learned):
    log = learned.ok("log")
    assert not learned.json("workflows", "restore", "1")["restored"] and learned.ok("log") == log


def test_what_is_retired_stays_retired(first, learned):
    learned.ok("workflows", "retire", first["workflows"][0]["id"])
    learned.ok("workflows", "restore", "1")
    assert learned.json("recall", TASK)["workflows"] == []


def test_a_rejected_candidate_that_is_restored_stays_rejected_under_its_own_id(learned, project):
    def misled(current, _):
        (workflow,) = current.memory.workflows
        steps = tuple(replace(step, path="app/totals.py", action="edit") for step in workflow.steps)
        yield "build", replace(current.memory, workflows=(replace(workflow, steps=steps),))

    with open_subject(learned.home, project.root, writing=True) as subject:
        (verdict,) = propose(subject, whole, misled)
    before = learned.json("workflows", "show", verdict.candidate)
    assert learned.json("workflows", "restore", verdict.candidate)["version"] == 2
    assert learned.json("workflows", "show", verdict.candidate) == before and before["version"] is None
    assert learned.json("workflows", "show")["workflows"] == before["workflows"]
    assert learned.run("audit").status == 0
