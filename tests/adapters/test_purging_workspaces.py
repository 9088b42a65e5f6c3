from pathlib import Path

from singularity.adapters.home import Home
from singularity.adapters.purging import purge


def test_a_purge_takes_our_workspaces_and_leaves_other_folders_beside_them():
    folder = Path(Home().folder, "workspaces")
    for name in ("toy", "mine"):
        (folder / name).mkdir(parents=True)
    for name in (".toy.ours", ".toy.lock", "toy/left-by-a-killed-run"):
        (folder / name).touch()
    purge(Home())
    assert [path.name for path in folder.iterdir()] == ["mine"]
