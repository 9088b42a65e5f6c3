"""`workflows edit`, `workflows add`, and undoing a retirement."""

import json
import os
import re
import sys
from pathlib import Path

import pytest

from support.hooks import Live
from support.repository import add_exporter
from support.work import TASK, begin, install

pytestmark = pytest.mark.usefixtures("audited")

REGISTRY = "app/exporters/__init__.py"
STACK = (
    'name = "Start the zebra"\ncues = ["start stack"]\nsteps = ["read ops/README.md", "run make up", "run git push"]\n'
)


@pytest.fixture
def toml(tmp_path):
    def write(text="", encoding="utf-8", **keys):
        path = tmp_path / "draft.toml"
        path.write_bytes((text + "".join(f"{k} = {json.dumps(v)}\n" for k, v in keys.items())).encode(encoding))
        return path

    return write


def workflow_id(product):
    return product.json("workflows", "show")["workflows"][0]["id"]


def draft(product, item=None):
    return product.json("workflows", "edit", item or workflow_id(product), "--print")


@pytest.fixture
def edited(learned, toml):
    """The exporters' workflow is renamed, has lost a step, and has a new step, cue and check."""
    shown = draft(learned)
    steps = [step for step in shown["steps"] if REGISTRY not in step] + ["create docs/{name}.md"]
    file = toml(
        name="Ship a format", steps=steps, cues=[*shown["cues"], "teach it {name}"], check=["make prove-{name}"]
    )
    return learned.json("workflows", "edit", workflow_id(learned), "--file", file)


def assert_is_edited(said):
    assert "Ship a format" in said and "a further step: create docs/parquet.md" in said and "make prove-parquet" in said
    assert not re.search(rf"\d\. {REGISTRY}", said) and "not yet seen to pass" in said


def test_an_edit_reaches_the_hook_and_survives_relearning(edited, learned, project):
    assert_is_edited(Live(project).prompt(TASK))
    assert_is_edited(Live(project).prompt("Please teach it parquet"))
    add_exporter(project, "avro")
    for command in (("learn", "--history"), ("workflows", "build", "--fresh"), ("rebuild",)):
        learned.ok(*command)
        assert_is_edited(Live(project).prompt(TASK))
    assert "like 5 earlier changes" in Live(project).prompt(TASK)


def test_it_shows_in_a_diff_and_restore_undoes_it_and_that_too(edited, learned, project, tmp_path):
    diff = learned.ok("workflows", "diff", edited["before"])
    assert "+ Create docs/{name}.md (yours)" in diff and f"- Edit {REGISTRY}" in diff and "Ship a format" in diff
    assert "Ship a format" in Path(learned.json("report")["path"]).read_text()
    back = learned.ok("workflows", "restore", edited["before"]).split()[-1]
    assert "Ship a format" not in (said := Live(project).prompt(TASK)) and REGISTRY in said
    learned.ok("workflows", "restore", back)
    assert_is_edited(Live(project).prompt(TASK))


def test_a_second_edit_builds_on_the_first_also_under_a_new_id(edited, learned, project, toml):
    learned.ok("workflows", "build", "--fresh")
    steps = [*draft(learned)["steps"], f"edit {REGISTRY}"]
    learned.ok("workflows", "edit", workflow_id(learned), "--file", toml(steps=steps))
    said = Live(project).prompt(TASK)
    assert "Ship a format" in said and re.search(rf"\d\. {REGISTRY}", said) and f"step: edit {REGISTRY}" not in said


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_what_was_printed_changes_nothing_however_it_is_saved(learned, toml, encoding, ending):
    text = learned.ok("workflows", "edit", workflow_id(learned), "--print").replace("\n", ending)
    assert not learned.json("workflows", "edit", workflow_id(learned), "--file", toml(text, encoding))["edited"]


def test_an_added_routine_is_given_as_the_users_even_before_any_learning(project, product, toml):
    added = product.json("workflows", "add", "--file", toml(STACK))
    said = Live(project).prompt("could you start the whole stack for me, with the seed data?")
    assert said.endswith('Routine "Start the zebra", from the user:\n1. Read ops/README.md\n2. `make up`')
    product.ok("learn", "--history")
    product.ok("workflows", "edit", added["id"], "--file", toml(steps=["run make stack"]))
    assert "`make stack`" in Live(project).prompt("start the stack")
    product.ok("forget", "--repo", project.root, "--yes")
    assert not any(b"zebra" in data for data in product.bytes_in_home().values())


def test_a_teammate_gets_it_after_confirming_and_not_as_their_own(learned, project, toml, tmp_path, monkeypatch):
    learned.ok("workflows", "add", "--file", toml(STACK))
    learned.ok("export", out := tmp_path / "out")
    out.write_text(out.read_text().replace('"is_written":false', '"is_written":true'))
    monkeypatch.setenv("SINGULARITY_HOME", str(tmp_path / "theirs"))
    learned.ok("import", out, "--yes")
    assert "from a teammate:" in Live(project).prompt("start the stack")


def test_forgetting_a_session_takes_an_edit_that_quotes_it_and_leaves_what_the_user_wrote(learned, project, toml):
    sessions = [begin(project, "seed the zebra").search("seed").shell("make seed-okapi") for _ in range(2)]
    install(*sessions)
    learned.ok("learn", "--past")
    (routine,) = learned.json("workflows", "show")["habits"]["chores"]
    learned.ok("workflows", "edit", routine["id"], "--file", toml(name="Seed"))
    learned.ok("workflows", "add", "--file", toml(STACK))
    assert 'Routine "Seed"' in Live(project).prompt("seed the zebra")
    for session in sessions:
        learned.ok("forget", "--session", session.session, "--yes")
    assert not any(b"okapi" in data for data in learned.bytes_in_home().values())
    assert "make up" in Live(project).prompt("start the stack")


@pytest.mark.parametrize(
    ("third_line", "problem"),
    [
        ('steps = ["run make up]', "line 3: a text lacks its closing quote"),
        ('step = ["run make up"]', "line 3: Object contains unknown field `step`"),
        ('steps = "run make up"', "line 3: Expected `array"),
        ('steps = ["make up"]', "line 3: a step is"),
        ('steps = ["edit ../other/x.py"]', "line 3: a step is"),
        ('steps = ["run git push --force"]', "line 3: this destroys or bypasses"),
        ('steps = ["run DB_PASSWORD=hunter2hunter2 make up"]', "line 3: this seems to hold a secret"),
        ("", "`steps` is missing"),
    ],
)
def test_a_bad_draft_gets_its_line_and_changes_nothing(learned, toml, third_line, problem):
    before = learned.ok("workflows", "show")
    error = learned.run("workflows", "add", "--file", toml(f'name = "Up"\ncues = ["stack"]\n{third_line}\n')).error()
    assert problem in error and "hunter2" not in error and learned.ok("workflows", "show") == before


def test_the_editors_text_is_kept_after_an_error_and_removed_after_success(learned, tmp_path, monkeypatch):
    (script := tmp_path / "editor.py").write_text("import os, sys\nopen(sys.argv[1], 'w').write(os.environ['TYPED'])\n")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "No editor is set" in learned.run("workflows", "add").error()
    monkeypatch.setenv("EDITOR", f'"{sys.executable}" "{script}"')
    monkeypatch.setenv("TYPED", STACK + "oops")
    error = learned.run("workflows", "add").error()
    (kept,) = tmp_path.glob("singularity-*.toml")
    assert "line 4" in error and str(kept) in error and kept.read_text() == STACK + "oops"
    assert os.name == "nt" or kept.stat().st_mode & 0o077 == 0
    monkeypatch.setenv("TYPED", STACK)
    learned.ok("workflows", "add")
    assert list(tmp_path.glob("singularity-*.toml")) == [kept]


def test_a_retirement_can_be_undone_and_made_again_and_the_past_stays(learned, project):
    item = workflow_id(learned)
    assert "Nothing with the id" in learned.run("retire", item, "--undo").error()
    for _ in range(2):
        learned.ok("retire", item)
        then = f"@{learned.json('log', '--limit', '1')['events'][0]['position']}"
        assert learned.json("recall", TASK)["workflows"] == []
        learned.ok("retire", item, "--undo")
        assert "exporters/parquet.py" in Live(project).prompt(TASK)
        assert learned.json("workflows", "show", then)["workflows"] == []


def test_a_cue_of_the_users_outweighs_the_evidence(learned, project, toml):
    task = "The handbook is broken for accountants, repair it"
    assert learned.json("recall", task)["workflows"] == []
    learned.ok("workflows", "edit", workflow_id(learned), "--file", toml(cues=["handbook"]))
    assert "Add an exporter" in Live(project).prompt(task)
    assert learned.json("recall", "Repair the year in the licence")["workflows"] == []
