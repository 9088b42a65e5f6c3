"""`workflows retire`: nothing that is learned later brings an item back."""

import pytest

from support.hooks import Live
from support.repository import Repository, add_exporter, start_exporters
from support.work import NO_MODULE, TASK, TESTS, begin, install, whole_session

LATER = {
    "learning": [],
    "a fresh build": [("workflows", "build", "--fresh")],
    "two fresh builds and a rebuild": [("workflows", "build", "--fresh")] * 2 + [("rebuild",)],
}


@pytest.fixture
def shown(project, product):
    install(whole_session(project, "ini"), whole_session(project, "yaml"))
    product.ok("learn", "--history", "--past")
    return product.json("workflows", "show")


@pytest.mark.parametrize("commands", LATER.values(), ids=LATER)
def test_a_workflow_a_pitfall_and_a_habit_stay_retired(shown, product, project, commands):
    calls = shown["habits"]["calls"]
    assert "uv run" in Live(project).fail(TESTS, NO_MODULE)
    for item in (*shown["workflows"], *calls["pitfalls"], *calls["finishes"]):
        product.ok("workflows", "retire", item["id"])
    install(whole_session(project, "toml"))
    for command in (("learn", "--history", "--past"), *commands, ("memory", "build")):
        product.ok(*command)
    now = product.json("workflows", "show")
    assert (now["workflows"], now["habits"]["calls"]["pitfalls"], now["habits"]["calls"]["finishes"]) == ([], [], [])
    assert product.json("memory", "show")["warnings"] == []
    assert product.json("recall", TASK)["workflows"] == []
    assert Live(project).fail(TESTS, NO_MODULE) == ""
    assert product.json("workflows", "show", "1") == shown


def test_neither_forgetting_its_evidence_nor_going_back_revives_it(learned, project):
    for name in ("avro", "ini"):
        add_exporter(project, name)
    for command in (("learn", "--history"), ("workflows", "build", "--fresh")):
        learned.ok(*command)
    learned.ok("workflows", "retire", learned.json("workflows", "show")["workflows"][0]["id"])
    newest = learned.json("record", "list")["records"][0]["id"]
    fresh = ("workflows", "build", "--fresh")
    for command in (("workflows", "restore", "1"), fresh, ("forget", "--record", newest, "--yes"), fresh):
        learned.ok(*command)
        assert learned.json("workflows", "show")["workflows"] == [], command


def test_a_pitfall_of_this_machine_is_not_lent_back_by_another_subject(project, product, tmp_path):
    other, missing = start_exporters(Repository.create(tmp_path / "other", now=2e9), ()), "python: command not found"
    for repository in (project, other):
        sessions = [begin(repository, "Count the rows") for _ in range(2)]
        install(*(each.shell("python rows.py", missing, exit_code=127).shell("python3 rows.py") for each in sessions))
        product.ok("learn", "--past", cwd=repository)
    (pitfall,) = product.json("workflows", "show")["habits"]["calls"]["pitfalls"]
    assert pitfall["machine"] and "python3" in Live(project).fail("python rows.py", missing)
    product.ok("workflows", "retire", pitfall["id"])
    assert Live(project).fail("python rows.py", missing) == ""


def test_another_kind_of_change_is_still_learned(learned, project):
    learned.ok("workflows", "retire", learned.json("workflows", "show")["workflows"][0]["id"])
    add_exporter(project, "avro")
    for name in ("sum", "mean", "median", "mode"):
        files = {f"app/measures/{name}.py": "WEIGHT = 1\n", f"docs/measures/{name}.md": f"# {name}\n"}
        project.commit(f"Introduce the {name} measure", files)
    learned.ok("learn", "--history")
    learned.ok("workflows", "build", "--fresh")
    (workflow,) = learned.json("workflows", "show")["workflows"]
    assert "measure" in workflow["name"]


def test_what_cannot_be_retired_is_told_why(learned):
    (workflow,) = learned.json("workflows", "show")["workflows"]
    assert "is a step of" in learned.run("workflows", "retire", workflow["steps"][0]["id"]).error()
    assert "Nothing in use" in learned.run("workflows", "retire", "nothing").error()
    learned.ok("workflows", "retire", workflow["id"])
    assert "retired already" in learned.run("workflows", "retire", workflow["id"]).error()


def test_the_id_of_a_retired_workflow_is_told_how_to_bring_it_back(learned):
    (workflow,) = learned.json("workflows", "show")["workflows"]
    item = workflow["id"]
    assert learned.json("workflows", "show", item[:6]) == {"workflows": [workflow]}
    assert "names no workflow" in learned.run("workflows", "show", "0123abcd").error()
    learned.ok("retire", item)
    for command in (("workflows", "show"), ("workflows", "edit", "--print"), ("why",)):
        assert f"is retired. To use it again: singularity retire {item} --undo" in learned.run(*command, item).error()
