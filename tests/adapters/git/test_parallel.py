import shutil
from contextlib import closing

import psutil
import pytest

from singularity.adapters.git import parallel
from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.git.history import GitHistory


@pytest.fixture
def git(project, monkeypatch):
    monkeypatch.setattr(parallel, "COMMITS_FOR_EACH", 1)
    monkeypatch.setattr(parallel, "RUN", 2)
    with closing(GitHistory(find_checkout(project.root))) as history:
        yield history


def test_observers_do_the_work_and_give_what_one_process_would(git, monkeypatch):
    ids, observe, own = git.mainline(5), git.observe, []
    monkeypatch.setattr(git, "observe", lambda commit: own.append(commit) or observe(commit))
    assert list(parallel.observe_all(git, ids, cores=2)) == [observe(commit) for commit in ids]
    assert own == []


def test_what_a_dead_observer_owes_is_observed_all_the_same(git, monkeypatch):
    monkeypatch.setattr("sys.executable", shutil.which("true"))
    ids = git.mainline(5)
    assert [commit.id for commit in parallel.observe_all(git, ids, cores=3)] == ids


def test_a_learner_that_stops_early_leaves_no_observer_behind(git):
    before = set(psutil.Process().children())
    with closing(parallel.observe_all(git, git.mainline(5) * 200, cores=2)) as commits:
        next(commits)
        assert len(set(psutil.Process().children()) - before) == 2
    assert set(psutil.Process().children()) <= before
