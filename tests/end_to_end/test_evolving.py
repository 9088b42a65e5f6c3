"""`workflows evolve`, on sessions that hooks really spoke to."""

import shutil

import pytest

from support.hooks import Live
from support.model import FakeClaude, failing
from support.repository import add_exporter, exporter_files, start_exporters
from support.work import REGISTRY, begin, commit, install, write_exporter

pytestmark = pytest.mark.usefixtures("audited")

TASK = "Add a parquet exporter"
BASE = "app/base.py"
BASE_TEXT = (
    "class Exporter:\n    def write(self, rows, file):\n        return secret_sauce(rows)\n\n"
    "    def _flush(self):\n        pass\n"
)
LIST = "docs/formats.md"


def run(project, name, *, reads=(), appends=()):
    session = begin(project, f"Add a {name} exporter")
    assert REGISTRY in Live(project, session.session).prompt(f"Add a {name} exporter")
    for path in reads:
        session.read(path, "\n".join(f"{n:6}→{line}" for n, line in enumerate(project.read(path).splitlines(), 1)))
    write_exporter(project, name, session.search("def write"))
    for path in appends:
        session.edit(path, "", f"- {name}\n")
        project.write({path: project.read(path) + f"- {name}\n"})
    commit(project, session, f"Add a {name} exporter")
    install(session)


@pytest.fixture
def unrevised(monkeypatch):
    """Daily learning would do first what these tests ask of the command."""
    monkeypatch.setattr("singularity.cli.services.evolve.MOST_PASSES", 0)


@pytest.fixture
def ready(project, product):
    project.commit("Describe what is shared", {BASE: BASE_TEXT, LIST: "# Formats\n"})
    product.ok("learn", "--history")
    return product


@pytest.fixture
def looked_up(unrevised, ready, project):
    for name in ("avro", "xlsx"):
        run(project, name, reads=[BASE])
    ready.ok("learn", "--past")
    return ready


def steps(product):
    return {step["path"]: step for step in product.json("workflows", "show")["workflows"][0]["steps"]}


def test_a_dry_run_tells_what_was_still_looked_up_and_changes_nothing(looked_up):
    before = looked_up.json("log")
    text = looked_up.ok("workflows", "evolve", "--dry-run")
    assert f"Shown and edited:   {REGISTRY}" in text
    assert f"Still read first:   {BASE}" in text
    assert 'Still searched for: "def write"' in text
    assert f"{BASE} becomes a step to read: looked up in 2 of 2 runs" in text
    assert looked_up.json("log") == before


def test_a_file_that_runs_keep_looking_up_is_handed_over_with_todays_signatures(looked_up, project):
    (verdict,) = looked_up.json("workflows", "evolve")["verdicts"]
    assert (verdict["policy"], verdict["accepted"]) == ("better", True)
    project.commit("Stream rows", {BASE: "import io\n\n" + BASE_TEXT.replace("rows, file", "rows, stream")})
    recalled = looked_up.json("recall", TASK)
    assert (
        f"1. Read {BASE}  (2 of 2)\n      3| class Exporter\n      4|   def write(self, rows, stream)\n"
        in recalled["text"]
    )
    assert "secret_sauce" not in recalled["text"] and "_flush" not in recalled["text"]
    assert BASE not in [place["path"] for place in recalled["places"]]


def test_what_evolve_learned_outlasts_routine_learning(looked_up, project):
    looked_up.ok("workflows", "evolve")
    add_exporter(project, "toml")
    looked_up.ok("learn", "--history")
    assert looked_up.json("workflows", "show")["workflows"][0]["changes"] == 7
    assert steps(looked_up)[BASE]["action"] == "read"
    assert looked_up.json("workflows", "evolve")["verdicts"] == []


def test_one_run_is_no_reason_to_revise(looked_up):
    first = looked_up.json("workflows", "evolve", "--dry-run")["runs"][0]["record"]
    found = looked_up.json("workflows", "evolve", "--task", first)
    assert len(found["runs"]) == 1
    assert BASE not in steps(looked_up)


def test_a_revision_that_is_worse_on_one_figure_is_rejected_and_listed(unrevised, ready, project):
    for name, reads in (("avro", [BASE]), ("xlsx", [BASE]), ("toml", [])):
        run(project, name, reads=reads)
    ready.ok("learn", "--past")
    assert "Rejected" in ready.ok("workflows", "evolve")
    assert BASE not in steps(ready)
    rejected = next(each for each in ready.json("workflows", "candidates")["candidates"] if each["origin"] == "evolve")
    assert rejected["candidate_figures"]["wrong"] > rejected["current_figures"]["wrong"]


def test_a_step_shown_in_vain_goes_and_stays_gone(unrevised, repository, product):
    start_exporters(repository, names=()).commit("List the formats", {LIST: "# Formats\n"})
    names = ["csv"]
    for name in ("json", "xml", "html", "yaml", "tsv", "ini", "pdf", "rtf"):
        names.append(name)
        repository.commit(
            f"Add a {name} exporter", exporter_files(names) | {LIST: "\n- ".join(["# Formats", *names]) + "\n"}
        )
    product.ok("learn", "--history")
    for name in ("avro", "xlsx"):
        run(repository, name)
    product.ok("learn", "--past")
    assert LIST in steps(product)
    assert f"{LIST} goes: shown in vain in 2 of 2 runs" in product.ok("workflows", "evolve")
    assert LIST not in steps(product)
    product.ok("workflows", "build")
    assert LIST not in steps(product)


def test_an_edit_that_runs_keep_making_unshown_becomes_a_required_step(unrevised, ready, project):
    for name in ("avro", "xlsx"):
        run(project, name, appends=[LIST])
    ready.ok("learn", "--past")
    assert not steps(ready).get(LIST, {}).get("required")
    assert "Accepted" in ready.ok("workflows", "evolve")
    assert steps(ready)[LIST]["required"]


def test_runs_can_come_from_another_home(unrevised, ready, project, tmp_path):
    other = shutil.copytree(ready.home, tmp_path / "other")
    for name in ("avro", "xlsx"):
        run(project, name, reads=[BASE])
    ready.ok("learn", "--past")
    assert "No run to learn from" in ready.ok("workflows", "evolve", "--home", other)
    assert "Accepted" in ready.ok("workflows", "evolve", "--home", other, "--records-from", ready.home)
    assert f"Read {BASE}" in ready.ok("recall", TASK, "--home", other)
    assert "no Singularity home" in ready.run("workflows", "evolve", "--records-from", tmp_path / "nowhere").error()


def test_an_unknown_task_or_setup_is_refused(looked_up):
    assert "No record has the id" in looked_up.run("workflows", "evolve", "--task", "nothing").error()
    assert "'graph'" in looked_up.run("workflows", "evolve", "--setup", "graph").error()


def test_a_model_edits_the_revision_and_its_lies_are_dropped(looked_up):
    workflow = looked_up.json("workflows", "show")["workflows"][0]["id"]
    lie = {"workflow": workflow, "what": "need", "target": "app/ghost.py", "value": "required"}
    FakeClaude({"edits": [{"workflow": workflow, "what": "name", "target": "", "value": "Add exporter"}, lie]})
    assert len(looked_up.json("workflows", "evolve", "--model")["model"]["dropped"]) == 1
    assert looked_up.json("workflows", "show")["workflows"][0]["name"] == "Add exporter"
    assert BASE in steps(looked_up) and "app/ghost.py" not in steps(looked_up)


def test_a_model_that_fails_leaves_the_free_revision(looked_up):
    FakeClaude(failing("Not logged in"))
    assert "logged in" in looked_up.run("workflows", "evolve", "--model").error()
    assert f"Read {BASE}" in looked_up.ok("recall", TASK)


def test_daily_learning_evolves_by_itself_and_only_once(ready, project):
    for name in ("avro", "xlsx"):
        run(project, name, reads=[BASE])
    ready.ok("learn", "--past")
    assert f"Read {BASE}" in ready.ok("recall", TASK)
    before = ready.json("log")
    ready.ok("learn", "--past")
    shutil.rmtree(ready.home / "cache")
    ready.ok("learn", "--past")
    assert ready.json("log") == before
