"""Whatever a user has set for git, it is read alike."""

from contextlib import closing

import pytest

from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.process import git, lines
from singularity.adapters.git.tree import GitTree

SETTINGS = [
    "log.showRoot=false",
    "log.diffMerges=off",
    "log.diffMerges=combined",
    "i18n.logOutputEncoding=ISO-8859-1",
    "i18n.commitEncoding=ISO-8859-1",
    "diff.orderFile=absent",
    "diff.renameLimit=1",
    "diff.suppressBlankEmpty=true",
    "diff.noprefix=true",
    "color.ui=always",
    "log.decorate=full",
    "format.pretty=oneline",
]
VARIABLES = ["GIT_ICASE_PATHSPECS=1", "GIT_GLOB_PATHSPECS=1", "GIT_DIFF_OPTS=-u0", "GIT_CONFIG=/dev/null"]


def text(word, last):
    return "".join(f"{word} {number}\n\n" for number in range(20)) + last


@pytest.fixture
def read(repository):
    """Returns a function that gives everything we parse of a history with a root, renames and a merge."""
    repository.git("config", "user.name", "somebody else")
    first = repository.commit("Größe", {"a": text("one", ""), "b": text("two", ""), "kept": text("three", "")})
    repository.branch("side")
    moved = {"a": None, "b": None, "c": text("one", "more"), "d": text("two", "more")}
    repository.commit("Move", moved | {"kept": text("three", "more")})
    repository.switch("main")
    repository.merge("side")
    root = str(repository.root)

    def everything():
        with closing(GitHistory(find_checkout(root))) as history:
            listed = history.listed_since(0)
        patch = git(root, "diff-index", "--cached", "--patch", first, "--")
        tree = GitTree(root)
        tree.read_ahead(9)
        assert tree.paths == {"c", "d", "kept"}
        return listed, tree.log(9), tree.renamed_since(first), patch, lines(root, "ls-files", "-z", "--", "kept")

    assert everything()[1:3] == (
        [("Merge branch 'side'", ["a", "b", "c", "d", "kept"]), ("Größe", ["a", "b", "kept"])],
        {"a": "c", "b": "d"},
    )
    return everything


def test_no_setting_changes_what_is_read(repository, read):
    usual = read()
    for setting in SETTINGS:
        name, value = setting.split("=")
        repository.git("config", "--global", name, value)
        assert read() == usual, setting
        repository.git("config", "--global", "--unset", name)


def test_no_variable_changes_what_is_read(read, monkeypatch):
    usual = read()
    for variable in VARIABLES:
        monkeypatch.setenv(*variable.split("="))
        assert read() == usual, variable
