"""A store of saved scripts: a folder with one file for each."""

from pathlib import Path

import msgspec

from singularity.adapters.home.files import write_atomically
from singularity.domain.evaluation.results import decode
from singularity.domain.evaluation.scripts import Script


class ScriptStore:
    def __init__(self, memory: Path) -> None:
        self._folder = memory / "scripts"

    def all(self) -> list[Script]:
        return [decode(file.read_bytes(), Script, file) for file in sorted(self._folder.glob("*.json"))]

    def add(self, script: Script) -> bool:
        """Save the script unless it is there already, and return whether it was new."""
        if is_new := not (file := self._folder / f"{script.id}.json").exists():
            write_atomically(file, msgspec.json.encode(script))
        return is_new
