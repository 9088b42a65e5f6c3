"""Git's lists come the same with and without `posix_spawn`."""

import os

import pytest

from singularity.adapters.git.process import lines


@pytest.fixture(params=["spawned", "through subprocess"], autouse=True)
def either_way(request, monkeypatch):
    if request.param == "through subprocess":
        monkeypatch.delattr(os, "posix_spawnp")


def test_a_list_longer_than_a_pipe_comes_whole(repository):
    names = [f"{number:04}{'x' * 200}" for number in range(400)]
    repository.commit("Add many", {f"many/{name}": "" for name in names})
    assert lines(str(repository.root), "ls-files", "-z", "many", seconds=30) == [f"many/{name}" for name in names]


@pytest.mark.parametrize(("ending", "seconds"), [("exit 1", None), ("exec sleep 60", 0.1)])
def test_a_git_that_fails_or_hangs_half_way_gives_nothing(tmp_path, monkeypatch, capfd, ending, seconds):
    (tmp_path / "git").write_text(f"#!/bin/sh\necho half\necho trouble >&2\n{ending}\n")
    (tmp_path / "git").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    assert lines(str(tmp_path), "ls-files", seconds=seconds) == []
    assert capfd.readouterr() == ("", "")
