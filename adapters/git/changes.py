"""The files in which a work tree differs from an earlier commit."""

from collections.abc import Iterator

from singularity.adapters.git.process import GitError, git, lines
from singularity.adapters.git.tree import GitTree
from singularity.domain.review import tuning
from singularity.domain.review.change import Change, ChangedFile

MOST_FILES = 200  # whose text is read


def changed_files(root: str, base: str, tree: GitTree) -> list[ChangedFile]:
    """Return what the work tree has changed since `base`, whether committed, staged, unstaged or untracked."""
    if not lines(root, "rev-parse", "--verify", "--quiet", f"{base}^{{tree}}"):  # no commit yet
        base = git(root, "hash-object", "-t", "tree", "--stdin").decode().strip()
    return list(_read(_states(root, base), base, tree))


def small_change(root: str, base: str, seconds: float) -> Change | None:
    """Return the same for a hook, or None if there are too many files, or git fails or is slow."""
    try:
        states = _states(root, base, seconds)
    except GitError:
        return None
    tree = GitTree(root, seconds=seconds)
    return Change(list(_read(states, base, tree)), tree) if len(states) <= tuning.MOST_FILES else None


def _states(root: str, base: str, seconds: float | None = None) -> dict[str, str]:
    """Return git's letter for each file that may differ."""

    def fields(*arguments: str) -> list[str]:
        return git(root, *arguments, seconds=seconds).decode(errors="replace").split("\0")[:-1]

    listed = fields("diff-index", "-z", "--name-status", "--ignore-submodules", base, "--")
    states = dict(zip(listed[1::2], listed[::2], strict=False))
    untracked = fields("ls-files", "-z", "--others", "--exclude-standard")
    return states | {path: "M" if path in states else "A" for path in untracked if not path.endswith("/")}


def _read(states: dict[str, str], base: str, tree: GitTree) -> Iterator[ChangedFile]:
    for number, (path, state) in enumerate(sorted(states.items())):
        is_read = number < MOST_FILES
        old = None if state == "A" else (tree.text_at(base, path) if is_read else "") or ""
        new = None if state == "D" else (tree.any_text(path) if is_read else "") or ""
        if old != new or not old:  # git lists a file that was only touched, too
            yield ChangedFile(path, old, new)
