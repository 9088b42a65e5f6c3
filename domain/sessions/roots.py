"""The work trees of one repository, and paths as seen from them."""

import posixpath
import re
from collections.abc import Sequence

DRIVE = re.compile(r"^(?:([A-Za-z]):|/([A-Za-z]))(?=[/\\]|$)")
# Agents make work trees inside a repository, and delete them before anything is learned.
INNER_WORKTREE = r"(?:[/\\]\.(?:claude[/\\])?worktrees[/\\][\w.+-]+)?"
USER_FOLDER = re.compile(r"(?:\b[A-Za-z]:|(?<![\w.]))[/\\](?:Users|home)[/\\][^/\\\s'\"]+")


class Roots:
    def __init__(self, roots: Sequence[str]) -> None:
        # Longest first: one work tree may lie inside another.
        self._roots = sorted({_canonical(root) for root in roots if root}, key=lambda root: (-len(root), root))
        anywhere = "|".join(map(_spellings, self._roots)) or "(?!)"
        self._mention = re.compile(
            rf"(?<![\w.])(?:{anywhere}){INNER_WORKTREE}(?:([/\\])(?=[\w.@*_-])|[/\\]?(?![\w.-]))"
        )

    def relative(self, path: str) -> str | None:
        """Return an absolute path relative to its work tree ("" for the top), or None if it is in none or in `.git`."""
        path = _canonical(path)
        for root in self._roots:
            if path == root or path.startswith(root + "/"):
                inside = re.sub(f"^{INNER_WORKTREE}/?", "", path[len(root) :])
                return None if inside.partition("/")[0] == ".git" else inside
        return None

    def with_relative_paths(self, text: str, folder: str = "") -> str:
        """Return the text with work tree paths made relative to `folder`."""
        up = "../" * len(folder.split("/")) if folder else ""
        return self._mention.sub(lambda found: up if found[1] else up.rstrip("/") or ".", text)

    def shorten(self, text: str, folder: str = "") -> str:
        """Return a command or its output with relative paths, and with home folders replaced by `~`."""
        return USER_FOLDER.sub("~", self.with_relative_paths(text, folder))


def resolve(folder: str, path: str) -> str:
    """Return the absolute path that a shell in the folder would mean, or "" if the text alone does not tell."""
    path = path.replace("\\", "/") if DRIVE.match(path) else path
    if not path or path == "-" or any(char in path for char in "$`*?") or path.startswith("~"):
        return ""
    if path.startswith("/") or DRIVE.match(path):
        return _canonical(path)
    return _canonical(f"{folder}/{path}") if folder else ""


def _canonical(path: str) -> str:
    """Return one spelling of a path. A transcript from Windows may spell a folder both `D:/work` and `/d/work`."""
    path = DRIVE.sub(lambda drive: "/" + (drive[1] or drive[2]).lower(), path.replace("\\", "/"))
    return posixpath.normpath(path)


def _spellings(root: str) -> str:
    drive = DRIVE.match(root)
    start = f"(?i:{drive[2]}:|/{drive[2]})" if drive else ""
    return start + r"[/\\]".join(map(re.escape, root[drive.end() if drive else 0 :].split("/")))
