"""Which repository a folder is in, found without starting git."""

from __future__ import annotations

import os


class Checkout:
    """One work tree. All work trees of a clone share their `common_folder`."""

    def __init__(self, root: str, common_folder: str) -> None:
        self.root = root
        self.common_folder = common_folder

    @property
    def name(self) -> str:
        """Return the name of the clone's folder. It is shown to people, and identifies nothing."""
        folder, last = os.path.split(self.common_folder)
        return os.fsencode(os.path.basename(folder) if last == ".git" else last).decode(errors="replace")

    def fingerprint(self) -> str:
        """Return a text that changes when another repository takes this folder, or the remotes or depth change."""
        stamps = (os.path.join(self.common_folder, name) for name in ("config", "shallow"))
        return " ".join(str(os.stat(path).st_mtime_ns) for path in stamps if os.path.exists(path))

    @property
    def is_shallow(self) -> bool:
        return os.path.exists(os.path.join(self.common_folder, "shallow"))

    def relative(self, path: str) -> str | None:
        """Return an absolute path relative to the repository's top, or None if it lies outside."""
        inside = os.path.join(self.root, "")
        path = os.path.realpath(native(path))
        if not path.startswith(inside):
            return None
        return os.fsencode(path[len(inside) :]).decode(errors="replace").replace(os.sep, "/")

    def top_seen_from(self, folder: str) -> str:
        """Return the top's path and the way up to it, for someone in a folder below it; otherwise ""."""
        if not (below := self.relative(folder)):
            return ""
        top = os.fsencode(self.root).decode(errors="replace").replace(os.sep, "/")
        way_up = "/".join([".."] * (below.count("/") + 1))
        return f"{top} ({way_up})" if top.isprintable() else way_up

    def absolute(self, path: str) -> str:
        return os.path.join(self.root, native(path))


def native(path: str) -> str:
    """Convert a path to the file system's encoding. Git and agents write names in UTF-8, whatever the locale."""
    return os.fsdecode(path.encode(errors="surrogateescape"))


def find_checkout(folder: str | os.PathLike[str]) -> Checkout | None:
    folder = os.path.realpath(folder)
    while True:
        if git_folder := _git_folder(os.path.join(folder, ".git")):
            return Checkout(folder, _pointed_to(os.path.join(git_folder, "commondir")) or git_folder)
        if (parent := os.path.dirname(folder)) == folder:
            return None
        folder = parent


def former_worktree(folder: str, checkout: Checkout) -> str | None:
    """Return the deleted worktree that held `folder`, or None. Agents use short-lived ones in `.claude/worktrees/`."""
    above, marker, below = folder.rpartition("worktrees/")
    root = above + marker + below.partition("/")[0]
    return root if marker and checkout.relative(root) and not os.path.isdir(root) else None


def _git_folder(dot_git: str) -> str | None:
    folder = dot_git if os.path.isdir(dot_git) else _pointed_to(dot_git)
    return folder if folder and os.path.exists(os.path.join(folder, "HEAD")) else None


def _pointed_to(pointer: str) -> str | None:
    """Return the path that a pointer file names, or None. Worktrees and submodules name their git folder so."""
    try:
        with open(pointer, "rb") as file:
            target = os.fsdecode(file.read(4096)).strip().removeprefix("gitdir: ")
    except OSError:
        return None
    return os.path.realpath(os.path.join(os.path.dirname(pointer), target))
