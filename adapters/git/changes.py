"""The files in which a work tree, or a commit, differs from an earlier commit."""

from collections.abc import Iterator

from singularity.adapters.git.process import git, lines
from singularity.adapters.git.tree import GitTree
from singularity.domain.review.change import ChangedFile

MOST_FILES = 200  # whose text is read


def changed_files(root: str, base: str = "HEAD", commit: str = "", seconds: float | None = None) -> list[ChangedFile]:
    """Return what `commit` changed since `base`, or else the staged, unstaged and untracked work."""
    if not lines(root, "rev-parse", "--verify", "--quiet", f"{base}^{{tree}}", seconds=seconds):  # no commit yet
        base = git(root, "hash-object", "-t", "tree", "--stdin", seconds=seconds).decode().strip()
    compare = ("diff-tree", "-r", base, commit) if commit else ("diff-index", "--ignore-submodules", base)
    fields = lines(root, compare[0], "-z", "--name-status", *compare[1:], "--", seconds=seconds)
    states = dict(zip(fields[1::2], fields[::2], strict=False))
    if not commit:
        untracked = lines(root, "ls-files", "-z", "--others", "--exclude-standard", seconds=seconds)
        states |= {path: "M" if path in states else "A" for path in untracked if not path.endswith("/")}
    return list(_read(states, base, GitTree(root, commit, seconds)))


def _read(states: dict[str, str], base: str, tree: GitTree) -> Iterator[ChangedFile]:
    for number, (path, state) in enumerate(sorted(states.items())):
        is_read = number < MOST_FILES
        old = None if state == "A" else (tree.text_at(base, path) if is_read else "") or ""
        new = None if state == "D" else (tree.any_text(path) if is_read else "") or ""
        if old != new or not old:  # git lists a file that was only touched, too
            yield ChangedFile(path, old, new)
