"""What a repository already tells its agents. Hooks use this: keep its imports light."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

USUAL_FILES = ("CLAUDE.md", "AGENTS.md")
LARGEST = 200_000  # bytes of each that are read


def instructions_in(root: str, names: Sequence[str] = ()) -> str:
    return "\n".join(instruction_files(root, names).values())


def instruction_files(root: str, names: Sequence[str] = ()) -> dict[str, str]:
    texts = {}
    for name in dict.fromkeys([*names, *USUAL_FILES]):
        path = os.path.join(root, name)
        if os.path.isfile(path) and os.access(path, os.R_OK):
            with open(path, "rb") as file:
                texts[name] = file.read(LARGEST).decode(errors="replace")
    return texts
