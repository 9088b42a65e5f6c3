import pytest

from singularity.domain.commits.branches import CloneView, main_branches, news_of, seen_in, standings_in
from singularity.domain.log.events import CommitsLocated


@pytest.mark.parametrize(
    ("refs", "expected"),
    [
        ({"refs/heads/master": "", "refs/heads/try": ""}, ["refs/heads/master"]),
        ({"refs/heads/try": "", "refs/remotes/origin/main": ""}, ["refs/remotes/origin/main"]),
        (
            {
                "refs/heads/main": "",
                "refs/remotes/origin/v/2": "",
                "refs/remotes/origin/HEAD": "refs/remotes/origin/v/2",
            },
            ["refs/remotes/origin/v/2"],
        ),
        ({"refs/heads/dev": "", "refs/heads/try": ""}, ["refs/heads/dev"]),
    ],
)
def test_the_main_line_is_the_remotes_default_or_has_a_usual_name(refs, expected):
    assert main_branches(refs, lambda: {"refs/heads/try"}) == expected


def test_a_clone_speaks_only_for_commits_that_it_has_or_had():
    clone = CloneView({"main"}, {"main", "branch"}, {"dangling"}, is_shallow=False)
    seen = seen_in(clone, ["main", "branch", "dangling", "pruned", "a teammate's"], {"pruned": "merged"})
    assert seen == {"main": "merged", "branch": "unmerged", "dangling": "gone", "pruned": "gone"}


def test_what_a_shallow_clone_has_cut_off_is_not_gone():
    clone = CloneView({"new"}, {"new"}, set(), is_shallow=True)
    before = {"cut off": "merged", "deleted": "unmerged"}
    assert seen_in(clone, ["new", "cut off", "deleted"], before) == {"new": "merged", "deleted": "gone"}


def test_a_clone_that_is_behind_lowers_a_commit_once_and_one_that_is_ahead_has_the_last_word():
    behind, ahead = {"c": "unmerged"}, {"c": "merged"}
    log = [news_of(behind, {}, {})]
    log.append(news_of(ahead, ahead, standings_in(log)))
    assert log == [CommitsLocated(unmerged=("c",)), CommitsLocated(merged=("c",))]
    assert news_of(behind, behind, standings_in(log)) is None
