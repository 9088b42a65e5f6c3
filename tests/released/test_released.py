"""Homes as released versions wrote them. Never change one: add a folder for a new format."""

from pathlib import Path

import pytest

from support.templates import unpack
from support.work import TASK, WHOLE_CHECK

SHARED = Path(__file__).with_name("format-1-shared")  # with a tombstone, a restore, an import and a team


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*")), ids=lambda folder: folder.name)
def released(request, project, product):
    unpack(request.param, product.home)
    return product


def test_a_released_home_opens_whole(released):
    released.ok("rebuild")
    hand_over = released.json("recall", TASK)
    assert (hand_over["workflows"][0]["name"], hand_over["check"]) == ("Add and register an exporter", WHOLE_CHECK)
    assert "`uv run pytest` worked" in hand_over["text"]
    assert released.json("workflows", "show", "first")["workflows"][0]["name"] == "Add an exporter"
    assert [line["text"] for line in released.json("workflows", "show")["remembered"]] == ["Keep the registry sorted"]
    assert "Register the exporter" in released.json("handover", TASK)["steps"]
    assert [record["checked"] for record in released.json("record", "list")["records"]] == [True] * 2 + [False] * 4


def test_learning_goes_on_from_a_released_home(released, project):
    project.commit("Explain the totals", {"README.md": "# Totals\n"})
    (done,) = released.json("learn", "--history")["rounds"]
    assert (done["commits"], done["records"], done["workflows"]) == (1, 7, 1)


def test_the_verdicts_of_a_released_home_are_reached_again(released):
    """If figures differ, the same evidence is now judged otherwise: raise `gate.JUDGE`."""
    assert {each["outcome"] for each in released.json("audit")["candidates"]} - {"decided", "erased"} == {"holds"}


@pytest.mark.parametrize("released", [SHARED], indirect=True)
def test_what_was_forgotten_confirmed_and_left_waiting_still_is(released):
    assert released.json("workflows", "show", "gap")["erased"]["workflows"] == 1
    assert "F401" in released.ok("workflows", "show") and "make docs" not in released.ok("workflows", "show")
    assert "1 note by others" in released.ok("status")


def test_a_released_export_imports_whole(project, product):
    product.ok("import", SHARED / "export.jsonl", "--yes")
    hand_over = product.json("recall", TASK)
    assert (hand_over["workflows"][0]["name"], hand_over["check"]) == ("Add and register an exporter", WHOLE_CHECK)
