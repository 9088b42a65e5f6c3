"""Memory follows the work tree: what holds on one branch harms no other."""

import pytest

from singularity.domain.commits.branches import LONGEST_SIDE_BRANCH
from support.hooks import Live
from support.repository import add_exporter, start_exporters
from support.work import TASK

pytestmark = pytest.mark.usefixtures("audited")


@pytest.fixture
def project(repository):
    """Three additions: the fewest that make a workflow."""
    return start_exporters(repository, names=("json", "tsv", "orc"))


def told(where):
    return Live(where).prompt(TASK)


def tasks(product):
    return [record["task"] for record in product.json("record", "list")["records"]]


def move(project):
    project.git("mv", "app", "lib")
    project.commit("Try a lib folder")


def revert(project):
    project.later("revert", "--no-edit", "HEAD")


def another_convention(project):
    for name in ("avro", "ini", "xml", "yaml"):
        files = {f"app/exporters/{name}.py": "found = True\n", "plugins.txt": f"{name}\n"}
        project.commit(f"Add a {name} exporter", files)


@pytest.mark.parametrize("change", [move, revert, another_convention])
def test_an_unmerged_branch_leaves_mains_hand_over_as_it_was(learned, project, change):
    before = told(project)
    project.branch("try")
    change(project)
    learned.ok("learn", "--history")
    project.switch("main")
    assert "Create app/exporters/parquet.py" in before
    assert told(project) == before


def test_after_a_move_each_work_tree_is_told_its_own_paths_before_and_after_the_merge(learned, project, tmp_path):
    old = project.worktree(tmp_path / "old")
    project.branch("try")
    move(project)
    for _ in ("unmerged", "merged"):
        learned.ok("learn", "--history")
        assert told(project) == told(old).replace("app/", "lib/")
        assert "Create lib/exporters/parquet.py" in told(project)
        project.git("branch", "--force", "main", "try")
    assert learned.json("workflows", "show")["workflows"][0]["steps"][0]["path"].startswith("lib/")


def test_a_revert_harms_no_main_line_of_another_name_nor_main_from_a_long_branch(learned, project):
    project.branch("try")
    revert(project)
    project.git("branch", "--move", "main", "dev")
    learned.ok("learn", "--history")
    assert len(tasks(learned)) == 3

    project.git("branch", "--move", "dev", "main")
    for number in range(LONGEST_SIDE_BRANCH + 1):
        project.later("commit", "--quiet", "--allow-empty", "--message", f"Step {number}")
    learned.ok("learn", "--history")
    project.switch("main")
    assert "Create app/exporters/parquet.py (3 of 3)" in told(project)


def test_a_workflow_that_was_born_on_a_branch_follows_that_branchs_moves(project, product):
    project.git("branch", "--move", "work")
    project.git("branch", "main", "HEAD~3")
    project.git("mv", "app/exporters", "app/writers")
    project.commit("Call them writers")
    product.ok("learn", "--history")
    assert "Create app/writers/parquet.py" in told(project)


def test_a_revert_counts_once_it_is_merged(learned, project):
    project.branch("try")
    revert(project)
    learned.ok("learn", "--history")
    assert len(tasks(learned)) == 3
    project.git("branch", "--force", "main", "try")
    learned.ok("learn")
    assert len(tasks(learned)) == 2
    assert learned.json("workflows", "show")["workflows"] == []


@pytest.mark.parametrize("is_pruned", [False, True])
def test_a_commit_that_no_ref_reaches_stops_teaching_and_is_not_exported(learned, project, tmp_path, is_pruned):
    project.branch("try")
    add_exporter(project, "avro")
    project.switch("main")
    add_exporter(project, "yaml")
    for branch in ("try", "main"):
        project.switch(branch)
        learned.ok("learn", "--history")
    assert len(tasks(learned)) == 5

    project.git("branch", "-D", "try")
    project.git("reset", "--hard", "HEAD~")
    if is_pruned:
        project.git("reflog", "expire", "--expire=now", "--all")
        project.git("gc", "--quiet", "--prune=now")
    learned.ok("export", file := tmp_path / "memory.jsonl")
    assert "avro" not in file.read_text() and "yaml" not in file.read_text()
    assert len(tasks(learned)) == 3
    assert "like 3 earlier changes" in told(project)


def test_a_commit_is_found_to_be_gone_in_a_shallow_clone(learned, project, tmp_path):
    shallow = project.clone(tmp_path / "shallow", "--depth=1")
    add_exporter(shallow, "avro")
    learned.ok("learn", "--history", cwd=shallow)
    shallow.git("reset", "--hard", "HEAD~")
    learned.ok("learn", cwd=shallow)
    assert len(tasks(learned)) == 3


def test_a_move_that_this_clone_has_never_had_does_not_count(learned, project, tmp_path):
    other = project.clone(tmp_path / "other")
    move(other)
    learned.ok("learn", "--history", cwd=other)
    learned.ok("learn")
    assert "Create app/exporters/parquet.py" in told(project)


def test_a_squash_takes_the_place_of_its_deleted_branch_without_history_being_asked_for(learned, project):
    project.branch("try")
    add_exporter(project, "avro")
    learned.ok("learn", "--history")
    project.switch("main")
    project.squash("try", "Support Avro (#7)")
    project.git("branch", "-D", "try")
    assert "brought up to date" in learned.ok("learn")
    assert tasks(learned)[0] == "Support Avro" and len(tasks(learned)) == 4


def test_a_commit_teaches_again_when_its_branch_comes_back(learned, project):
    last = project.head
    project.git("reset", "--hard", "HEAD~")
    learned.ok("learn")
    assert len(tasks(learned)) == 2
    project.git("reset", "--hard", last)
    learned.ok("learn")
    assert "like 3 earlier changes" in told(project)


def test_an_amended_commit_goes_on_teaching_without_history_being_asked_for(learned, project):
    project.commit("Support ORC", {}, "--amend")
    learned.ok("learn")
    assert tasks(learned)[0] == "Support ORC" and len(tasks(learned)) == 3


def test_a_shallow_clone_and_a_clone_without_the_branch_take_nothing_away(learned, project, tmp_path):
    other, shallow = project.clone(tmp_path / "other"), project.clone(tmp_path / "shallow", "--depth=1")
    project.branch("try")
    add_exporter(project, "avro")
    for clone in (project, other, shallow):
        learned.ok("learn", "--history", cwd=clone)
    assert len(tasks(learned)) == 4


def test_an_unmerged_move_does_not_travel_in_an_export(learned, project, tmp_path):
    teammate = project.clone(tmp_path / "teammate")
    project.branch("try")
    move(project)
    learned.ok("learn", "--history")
    learned.ok("export", file := tmp_path / "memory.jsonl")
    home = ("--home", tmp_path / "theirs")
    learned.ok("import", file, *home, cwd=teammate)
    learned.ok("workflows", "build", *home, cwd=teammate)
    assert "Create app/exporters/parquet.py" in learned.ok("recall", TASK, *home, cwd=teammate)
