"""What an agent has already been told by instruction files.

Each agent has its own rule for which files it reads, in its `instructions`. Where that leaves a doubt, a file counts as
unread: a note that is said needlessly costs less than one that is left out.
"""

from __future__ import annotations

import os

from singularity.adapters import agents
from singularity.domain.base import quick_json
from singularity.domain.notes.instructions import imports_in
from singularity.domain.text.text_files import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

LARGEST = 200_000  # bytes of each that are read
DEEPEST_IMPORT = 4  # files between one that the agent looks for and one that it still reads


def read_file(path: str) -> str | None:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return None
    with open(path, "rb") as file:
        return decode(file.read(LARGEST))


def instructions_in(root: str, agent: str, cwd: str = "") -> str:
    """Return all the instructions that the agent reads when it works in `cwd`, by default the repository's top."""
    return "\n".join(agents.load(agent).instructions(SessionFiles(root, cwd), os.environ).values())


def repository_instructions(root: str) -> dict[str, str]:
    """Return the repository's own files that any agent reads, by their paths from its top."""
    files = SessionFiles(root)
    read = (agents.load(name).instructions(files, os.environ) for name in agents.NAMES)
    return {
        os.path.relpath(path, root): text for texts in read for path, text in texts.items() if files.is_inside(path)
    }


class SessionFiles:
    """The files around a session. `text` gives a file's text, or None if there is no such file."""

    def __init__(self, root: str, cwd: str = "", text: Callable[[str], str | None] = read_file) -> None:
        self.root, self.text = root, text
        cwd = os.path.realpath(cwd or root)
        upward = [cwd if self.is_inside(cwd) else root]
        while (parent := os.path.dirname(upward[-1])) != upward[-1]:
            upward.append(parent)
        self.all_folders = upward[::-1]  # from the file system's top down to the session's
        self.folders = [folder for folder in self.all_folders if self.is_inside(folder)]  # from the repository's

    def is_inside(self, path: str) -> bool:
        return os.path.join(path, "").startswith(os.path.join(self.root, ""))

    def among(self, folders: Iterable[str], names: Iterable[str]) -> dict[str, str]:
        """Return by path the texts of the files with these names, leaving out empty ones."""
        paths = [os.path.normpath(os.path.join(folder, name)) for name in names for folder in folders]
        return {path: text for path in paths if (text := self.text(path)) and text.strip()}

    def with_imports(self, texts: dict[str, str]) -> dict[str, str]:
        """Return these files and their `@path` imports, except those outside the repository, which need consent."""
        found, latest = dict(texts), texts
        for _ in range(DEEPEST_IMPORT):
            named: dict[str, str] = {}
            for path, text in latest.items():
                named |= self.among([os.path.dirname(path)], imports_in(text))
            latest = {path: text for path, text in named.items() if path not in found and self.is_inside(path)}
            found |= latest
        return found

    def setting(self, settings_files: Iterable[str], *keys: str) -> list[list[str]]:
        """Return the names that each of these JSON files has under the nested keys, if it has any."""
        lists = []
        for text in filter(None, map(self.text, settings_files)):
            if keys[-1] not in text:
                continue
            try:
                value = quick_json.loads("\n".join(line for line in text.split("\n") if line.lstrip()[:2] != "//"))
            except ValueError:
                continue
            for key in keys:
                value = value.get(key) if isinstance(value, dict) else None
            if names := [name for name in (value if isinstance(value, list) else [value]) if isinstance(name, str)]:
                lists.append(names)
        return lists
