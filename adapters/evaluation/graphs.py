"""A store of a procedural graph: a folder with one file for each version."""

from collections.abc import Callable
from pathlib import Path

import msgspec
from filelock import FileLock

from singularity.adapters.home.files import make_private_folder, write_atomically
from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.graph.graph import Graph
from singularity.domain.evaluation.results import decode


class GraphStore:
    def __init__(self, memory: Path) -> None:
        self._memory, self._folder = memory, memory / "graph"

    def newest_version(self) -> int:
        return max((int(file.stem) for file in self._folder.glob("*.json") if file.stem.isdecimal()), default=0)

    def current(self) -> Graph:
        """Return the newest graph, or an empty one before the first version."""
        return self.at(None) if self.newest_version() else Graph()

    def at(self, version: int | None) -> Graph:
        """Return this version of the graph, or the newest for None. Raise if there is no such version."""
        if not (newest := self.newest_version()):
            raise SingularityError(f"{self._memory} holds no graph. Build one with `singularity eval learn`.")
        if not (file := self._file(version or newest)).exists():
            raise SingularityError(f"The graph in {self._memory} has no version {version}. Its newest is {newest}.")
        return decode(file.read_bytes(), Graph, file)

    def revise(self, change: Callable[[Graph], Graph]) -> None:
        """Save the changed graph under a lock, so that two runs which share the store never write the same version."""
        make_private_folder(self._folder)
        with FileLock(self._folder / ".lock"):
            graph = change(self.current())
            write_atomically(self._file(graph.version), msgspec.json.format(msgspec.json.encode(graph)) + b"\n")

    def _file(self, version: int) -> Path:
        return self._folder / f"{version}.json"
