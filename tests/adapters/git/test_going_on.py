"""An answer that goes on from an earlier one is the one that git would give afresh."""

from contextlib import closing

from singularity.adapters.git.aliases import signs_of
from singularity.adapters.git.branches import Walk, read_clone
from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.git.history import GitHistory


def steps(project):
    """Change the history in each way that matters, and yield after each."""
    yield project.commit("One more", {"one.txt": "1"})
    project.branch("side")
    yield project.commit("Aside", {"side.txt": "1"})
    project.switch("main")
    yield project.commit("Meanwhile", {"two.txt": "2"})
    yield project.merge("side")
    yield project.git("reset", "--hard", "HEAD~3")
    project.git("checkout", "--orphan", "anew")
    yield project.commit("Start again", {"three.txt": "3"})
    yield project.git("branch", "--force", "main", "HEAD")


def test_standings_follow_branches_merges_and_resets(project):
    checkout, walk, commits = find_checkout(project.root), Walk(), {"f" * 40}  # which the clone never had
    for _ in steps(project):
        commits |= set(project.git("rev-list", "--all").split())
        view, walk = read_clone(checkout, commits, walk)
        assert view.main_line == set(project.git("rev-list", "main").split())
        assert view.reached == set(project.git("rev-list", "--all").split())


def test_the_main_line_and_the_root_follow_the_head(project):
    checkout, mainline, signs = find_checkout(project.root), [], None
    with closing(GitHistory(checkout)) as git:
        for _ in steps(project):
            mainline, signs = git.mainline(3, mainline), signs_of(checkout, before=signs)
            assert (mainline, signs) == (git.mainline(3), signs_of(checkout))
