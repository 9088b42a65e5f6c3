"""Scenes and examples from earlier runs. Each is kept under a digest of the code that made it, so none is stale."""

import hashlib
import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from singularity.adapters.home.files import write_atomically

T = TypeVar("T")

PROJECT = Path(__file__).parents[2]
DATA_FILE = PROJECT / "domain/memory/fitted_weights.py"
_TOOL = Path(__file__).parent
_LAYERS = ("domain", "projections", "adapters", "cli")
_WEIGHING = ("leads", "picking", "handover")  # packages of the domain that shape examples, but not scenes


class Cache:
    """A folder that holds text of the repositories, and so belongs outside the project. Delete it at any time."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = folder
        product = {path for layer in _LAYERS for path in (PROJECT / layer).rglob("*.py")} - {DATA_FILE}
        observing = [*product, _TOOL / "sources.py", _TOOL / "scenes.py", _TOOL / "request_scenes.py"]
        observing += (_TOOL / "requests").iterdir()
        self._scene_code = _digest(path for path in observing if path.parent.name not in _WEIGHING)
        self._example_code = _digest([*observing, _TOOL / "examples.py", _TOOL / "request_examples.py"])

    def scenes(self, key: object, make: Callable[[], T]) -> T:
        return self._kept((self._scene_code, key), make)

    def examples(self, key: object, make: Callable[[], T]) -> T:
        return self._kept((self._example_code, key), make)

    def _kept(self, key: object, make: Callable[[], T]) -> T:
        path = self._folder / hashlib.sha256(repr(key).encode()).hexdigest()
        if path.exists():
            return pickle.loads(path.read_bytes())
        made = make()
        write_atomically(str(path), pickle.dumps(made), durable=False)
        return made


def _digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sorted(paths))).hexdigest()
