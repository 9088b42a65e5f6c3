"""Memory that is built from the runs of one task helps the other tasks of its family."""

import shlex
import sys

import pytest

from support.evaluation import FakeAgent
from support.panels import CODES, HINTS, KEYS, MANUAL, MENU, REBIND, lines_in, own_file, panel_files
from support.product import Product
from support.repository import Repository

ADD = 'Add a panel labelled "Call stack" to the side menu of the window. It is named callStack'
NAMES = "ui/names.json"
SOLUTIONS = {
    "Change": panel_files(KEYS | {"gitLog": "L"}, "GOQRTWL"),
    "Add": {path: text for path, text in panel_files(KEYS | {"callStack": "T"}).items() if path != MANUAL}
    | {NAMES: '{\n  "panels": {\n    "other": "Other",\n    "callStack": "Call stack"\n  }\n}\n'},
}
COPY = shlex.join([sys.executable, "-c", "import shutil, sys; shutil.copytree(*sys.argv[1:], dirs_exist_ok=True)"])
TASK = '[[tasks]]\nid = "{}"\nfamily = "f"\nbase = "HEAD"\nprompt = \'{}. Do not run tests.\'\nchecks = ["true"]\n'


@pytest.fixture
def outside(tmp_path, repository):
    """The command, in a folder that is no repository and holds a suite with three runs of each of its two tasks."""
    others = {f"lib/part{n}.txt": f"{n}\n" for n in range(20)}
    repository.commit("Begin", panel_files() | others | {NAMES: '{\n  "panels": {\n    "other": "Other"\n  }\n}\n'})
    for verb, files in SOLUTIONS.items():
        Repository(tmp_path / verb).write(files)
    tasks = TASK.format("rebind", REBIND) + TASK.format("add", ADD)
    (tmp_path / "suite.toml").write_text(f'name = "s"\nrepository = "{repository.root}"\n{tasks}')
    agent, product = FakeAgent(tmp_path), Product(tmp_path)
    agent.does(f'set -- $PROMPT; {COPY} "{tmp_path}/$1" .')
    product.ok("eval", "run", "suite.toml", "--claude", agent.path, "--priority", "normal", "--reps", "3")
    return product


def test_repeated_runs_of_one_task_serve_its_family_by_either_way_of_learning(outside, product, repository, tmp_path):
    outside.ok("eval", "learn", "suite.toml", "runs", "--setup", "workflows-cues", "--memory", tmp_path / "learned")
    outside.ok("record", "import", "runs")
    outside.ok("workflows", "build")
    assert len(outside.json("record", "list")["records"]) == 6
    for home in (tmp_path / "learned", product.home):
        rebinding = product.json("recall", "Change the task queue shortcut from Ctrl+Q to Ctrl+U", "--home", home)
        assert set(lines_in(repository, rebinding)) == {own_file("taskQueue"), HINTS, MANUAL, CODES}
        assert "One precedent, on git log: an earlier run" in rebinding["text"]
        adding = product.json("recall", "Add a minimap panel to the side menu", "--home", home)
        assert {place["path"] for place in adding["places"]} >= {HINTS, MENU, NAMES}
        assert f"Create {own_file('minimap')}" in adding["text"] and f"Less often: {MANUAL}" in adding["text"]
        assert "clamp," not in lines_in(repository, adding)[MENU]
        assert not product.json("recall", "Fix the width of the side menu of the window", "--home", home)["workflows"]


def test_routes_from_runs_are_picked_as_workflows_and_precedents_are(outside, product, repository):
    outside.ok("record", "import", "runs")
    outside.ok("memory", "build")
    assert len(outside.json("memory", "show")["kinds"]) == 2
    assert "Create ui/panels/show*.js" in product.json("handover", "Add a minimap panel")["steps"]
    rebinding = product.json("handover", "task queue should be on Ctrl+U instead")
    lines = lines_in(repository, rebinding)
    assert 'taskQueue: shortcut("Ctrl+Q"),' in lines[HINTS]
    assert set(lines) == {own_file("taskQueue"), HINTS, MANUAL, CODES}
    for task in ("Fix the labelled panel in the side menu of the window", "Add a licence"):
        assert product.json("handover", task)["text"] == ""


def test_one_run_that_added_to_short_lists_gives_their_places_and_the_home_knows_its_clone(repository, tmp_path):
    def files(*names):
        units, rows = "".join(f'    "{name}": 1,\n' for name in names), "".join(f"- {name}\n" for name in names)
        return {"units.py": f"METRES = {{\n{units}}}\n", "README.md": f"# Each unit\n\n{rows}\nIt can parse them.\n"}

    repository.commit("Begin", files("foot", "mile"))
    Repository(tmp_path / "yard").write(files("foot", "mile", "yard"))
    task = TASK.format("yard", "Add the yard unit")
    (tmp_path / "suite.toml").write_text(f'name = "s"\nrepository = "{repository.root}"\n{task}')
    agent, outside, product = FakeAgent(tmp_path), Product(tmp_path), Product(repository)
    agent.does(f'{COPY} "{tmp_path}/yard" .')
    outside.ok("eval", "run", "suite.toml", "--claude", agent.path, "--priority", "normal")
    product.ok("learn", "--history")
    (results,) = tmp_path.glob("runs/*/*/results.jsonl")
    results.write_text(results.read_text().replace(str(repository.root), str(tmp_path / "gone")))
    outside.ok("record", "import", "runs")
    product.ok("workflows", "build")
    places = lines_in(repository, product.json("recall", "Add the fathom unit"))
    assert places == {"README.md": ["- mile"], "units.py": ['"mile": 1,']}
    for other in ("Fix the foot unit", "Add a fathom flag", "Add a way to parse each mile and foot as a novel unit"):
        assert "precedent" not in product.ok("recall", other)


def test_the_only_repository_stands_in_outside_any_and_for_a_home_that_is_named(learned, tmp_path):
    other = Repository.create(tmp_path / "other")
    other.commit("Begin", {"a.txt": "a\n"})
    records = learned.json("record", "list")
    ran = learned.run("record", "list", "--json", cwd=tmp_path)
    assert ran.json == records and "the only repository" in ran.stderr
    assert learned.json("record", "list", "--home", learned.home, cwd=other) == records
    assert "learned" in learned.run("record", "list", cwd=other).error()
    learned.ok("learn", "--history", cwd=other)
    assert "--repo" in learned.run("memory", "show", cwd=tmp_path).error()
