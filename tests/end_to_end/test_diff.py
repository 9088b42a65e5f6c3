"""`workflows diff`."""

from pathlib import Path

from support.repository import add_exporter
from support.work import CHECK, install, whole_session


def outline(changes):
    return {(each["how"], each["kind"]) for each in changes}


def test_one_more_change_of_the_same_kind_is_a_recount_and_no_news(learned, project):
    add_exporter(project, "avro")
    learned.ok("learn", "--history")
    add_exporter(project, "ini")
    learned.ok("learn", "--history")
    found = learned.json("workflows", "diff", "2", "3")
    assert (found["from"]["records"], found["to"]["records"], found["changes"]) == (5, 6, [])
    assert learned.json("workflows", "show")["workflows"][0]["id"] in found["recounted"]
    assert "Nothing was added, removed or changed." in learned.ok("workflows", "diff", "2", "2")


def test_steps_checks_pitfalls_habits_and_routes_are_added_and_the_other_way_removed(learned, project):
    for name in ("ini", "yaml", "toml"):
        project.write({"docs/formats.md": f"# Formats\n\n- {name}\n"})
        install(whole_session(project, name))
    for command in (("learn", "--history", "--past"), ("memory", "build"), ("remember", "Mind the totals")):
        learned.ok(*command)
    workflow, *others = learned.json("workflows", "diff", "1")["changes"]
    assert outline(workflow["parts"]) >= {("added", "step"), ("added", "check")}
    assert outline(others) >= {("added", kind) for kind in ("pitfall", "finish", "line", "route", "warning")}

    forwards = learned.ok("workflows", "diff", "1")
    backwards = learned.ok("workflows", "diff", "2999-01-01", "1")
    for line in ("    + Edit docs/formats.md", f"    + Check: {CHECK}", "\nYour lines\n+ Mind the totals"):
        assert line in forwards and line.replace("+", "-") in backwards


def test_a_rejected_candidate_shows_what_it_would_have_lost(learned):
    built = learned.json("workflows", "build", "--task", learned.json("record", "list")["records"][0]["id"])
    text = learned.ok("workflows", "diff", "1", built["verdict"]["candidate"])
    assert "to rejected candidate" in text and "\n~ Add an exporter  [" in text and "    - Cue: " in text
    assert "    + Cue: " in learned.ok("workflows", "diff", built["verdict"]["candidate"], "1")


def test_a_workflow_with_a_new_id_is_still_the_same_one(learned, project):
    add_exporter(project, "avro")
    learned.ok("learn", "--history")
    learned.ok("workflows", "build", "--fresh")
    (change,) = learned.json("workflows", "diff", "2", "3")["changes"]
    assert (change["how"], change["fields"], change["parts"]) == ("changed", ["id"], [])


def test_a_point_that_is_not_there_is_refused(learned):
    assert "no version 9" in learned.run("workflows", "diff", "1", "9").error()
    assert "AT" in learned.run("workflows", "diff").error(2)


def test_no_command_says_to_edit_a_generated_file(learned, project):
    page = "<!-- Generated. DO NOT EDIT. -->\n# Formats\n\n"
    project.commit("List the formats", {"Makefile": "docs:\n\tpython list.py > formats.md\n", "formats.md": page})
    for name in ("ini", "yaml", "toml"):
        project.write({"formats.md": (page := f"{page}- {name}\n")})
        add_exporter(project, name)
    learned.ok("learn", "--history")
    (workflow,) = learned.json("workflows", "show")["workflows"]
    (step,) = [each["id"] for each in workflow["steps"] if each["path"] == "formats.md"]
    for command in (
        ("workflows", "show"),
        ("workflows", "show", workflow["id"]),
        ("workflows", "diff", "1"),
        ("why", step),
    ):
        (line,) = [each for each in learned.ok(*command).splitlines() if "formats.md" in each]
        assert "Regenerate formats.md (" in line and ") with `make docs`" in line
    report = Path(learned.json("report")["path"]).read_text(encoding="utf-8")
    assert '"regenerate"' in report and "Edit formats.md" not in report
