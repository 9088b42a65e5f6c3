"""The files in which a work tree differs from an earlier commit."""

from collections.abc import Iterator

from singularity.adapters.git.process import git, lines
from singularity.adapters.git.tree import GitTree
from singularity.domain.review.change import ChangedFile

MOST_FILES = 200  # whose text is read


def changed_files(root: str, base: str, tree: GitTree) -> list[ChangedFile]:
    """Return what the work tree has changed since `base`, whether committed, staged, unstaged or untracked."""
    if not lines(root, "rev-parse", "--verify", "--quiet", f"{base}^{{tree}}"):  # no commit yet
        base = git(root, "hash-object", "-t", "tree", "--stdin").decode().strip()
    fields = lines(root, "diff-index", "-z", "--name-status", "--ignore-submodules", base, "--")
    states = dict(zip(fields[1::2], fields[::2], strict=False))
    untracked = lines(root, "ls-files", "-z", "--others", "--exclude-standard")
    states |= {path: "M" if path in states else "A" for path in untracked if not path.endswith("/")}
    return list(_read(states, base, tree))


def _read(states: dict[str, str], base: str, tree: GitTree) -> Iterator[ChangedFile]:
    for number, (path, state) in enumerate(sorted(states.items())):
        is_read = number < MOST_FILES
        old = None if state == "A" else (tree.text_at(base, path) if is_read else "") or ""
        new = None if state == "D" else (tree.any_text(path) if is_read else "") or ""
        if old != new or not old:  # git lists a file that was only touched, too
            yield ChangedFile(path, old, new)
