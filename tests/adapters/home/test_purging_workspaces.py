from pathlib import Path

from singularity.adapters.evaluation.workspace import LOCK
from singularity.adapters.home.home import Home
from singularity.adapters.home.purging import purge


def test_a_purge_takes_our_workspaces_and_leaves_other_folders_beside_them():
    folder = Path(Home().folder, "workspaces")
    theirs = {"mine", "toy-journal", "toy.1", ".mine.lock", "...ours"}
    for name in ("toy", "mine", "toy-journal", "toy.1"):
        (folder / name).mkdir(parents=True)
    for name in (".toy.ours", "toy/left-by-a-killed-run", ".mine.lock", "...ours", f".finished{LOCK}"):
        (folder / name).touch()
    purge(Home())
    assert {path.name for path in folder.iterdir()} == theirs


def test_a_purge_reaches_the_workspaces_that_the_environment_names_and_follows_no_link(tmp_path, monkeypatch):
    folder, precious = tmp_path / "elsewhere", tmp_path / "precious"
    monkeypatch.setenv("SINGULARITY_WORKSPACES", str(folder))
    for each in (folder, precious / "work"):
        each.mkdir(parents=True)
    (folder / ".toy.ours").touch()
    (folder / "toy").symlink_to(precious)
    purge(Home())
    assert not list(folder.iterdir()) and (precious / "work").exists()
