"""Which folders share a memory, and which do not."""

import json
import shutil

import pytest

from support.repository import Repository, add_exporter, start_exporters

TASK = "Add a parquet exporter"
REGISTRY = "app/exporters/__init__.py"
HTTPS, SSH = "https://example.invalid/team/reports.git", "git@example.invalid:team/reports"


def knows(product, folder):
    return "Create app/exporters/parquet.py" in product.json("recall", TASK, cwd=folder)["text"]


def subject(product, folder):
    return product.json("learn", "--history", cwd=folder)["rounds"][0]["subject"]


def stranger(root):
    """The same files under another history."""
    return start_exporters(Repository.create(root, now=1_600_000_000), names=())


@pytest.mark.parametrize("options", [(), ("--depth=1",)], ids=["whole", "shallow"])
def test_a_clone_shares_memory_whatever_its_name(learned, project, tmp_path, options):
    clone = project.clone(tmp_path / "another name", *options)
    assert knows(learned, clone)
    assert subject(learned, clone) == subject(learned, project)
    assert knows(learned, project)


def test_a_subfolder_shares_memory(learned, project):
    below = learned.json("recall", TASK, cwd=project.root / "app/exporters")
    assert below["places"] == learned.json("recall", TASK)["places"] != []


def test_a_worktree_shares_memory_and_gets_its_own_line_numbers(learned, project, tmp_path):
    worktree = project.worktree(tmp_path / "side")
    worktree.write({REGISTRY: "\n" * 20 + project.read(REGISTRY)})
    here, there = (learned.json("recall", TASK, cwd=each)["places"][0] for each in (project, worktree))
    assert (there["path"], there["start"]) == (here["path"], here["start"] + 20)


def test_a_shallow_clone_is_known_by_its_remote_in_any_spelling(product, project, tmp_path):
    shallow = project.clone(tmp_path / "shallow", "--depth=2")
    shallow.git("remote", "set-url", "origin", SSH)
    project.git("remote", "add", "origin", HTTPS)
    assert subject(product, shallow) == subject(product, project)
    assert knows(product, shallow)


def test_memory_stays_when_the_remote_changes(product, project):
    project.git("remote", "add", "origin", HTTPS)
    first = subject(product, project)
    project.git("remote", "set-url", "origin", "https://elsewhere.invalid/renamed")
    assert knows(product, project)
    assert subject(product, project) == first


def test_an_unrelated_namesake_shares_nothing(learned, project, tmp_path):
    namesake = stranger(tmp_path / "elsewhere" / project.root.name)
    assert not knows(learned, namesake)
    assert subject(learned, namesake) != subject(learned, project)
    assert not knows(learned, namesake)


def test_a_folder_that_another_repository_takes_over_loses_the_memory(learned, project):
    assert knows(learned, project)
    shutil.rmtree(project.root)
    assert not knows(learned, stranger(project.root))


def test_a_repository_whose_first_commit_was_rewritten_is_recalled_once_it_is_learned_again(repository, product):
    repository.commit("Begin", {"README.md": "Soon.\n"})
    product.ok("learn", "--history")
    assert not knows(product, repository)
    repository.commit("Begin again", None, "--amend")
    start_exporters(repository)
    product.ok("learn", "--history")
    assert knows(product, repository)


def test_learning_one_subject_never_disturbs_another(learned, tmp_path):
    def seen():
        return [learned.json(*command) for command in (("workflows", "show"), ("tag",), ("recall", TASK))]

    before = seen()
    other = stranger(tmp_path / "other")
    for name in ("avro", "yaml", "xml"):
        add_exporter(other, name)
    learned.ok("learn", "--history", cwd=other)
    learned.ok("tag", "theirs", cwd=other)
    [theirs] = learned.json("workflows", "show", cwd=other)["workflows"]
    learned.ok("workflows", "retire", theirs["id"], cwd=other)
    assert seen() == before
    assert theirs["id"] != before[0]["workflows"][0]["id"]


def test_two_tenants_of_one_home_see_nothing_of_each_other(learned, project):
    def become(tenant):
        config = learned.home / "config.json"
        config.write_text(json.dumps(json.loads(config.read_text()) | {"tenant": tenant}))

    ours = learned.json("log")["events"]
    become("other")
    assert not knows(learned, project)
    assert learned.json("log")["events"] == []
    learned.ok("learn", "--history")
    assert {event["id"] for event in learned.json("log")["events"]}.isdisjoint(event["id"] for event in ours)
    become("default")
    assert learned.json("log")["events"] == ours
