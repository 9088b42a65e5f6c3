"""Starting a command or the background learner cheaply. Imports are most of what a small round of learning costs."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module

YOUNG_OBJECTS = 400_000  # between collections. Learning makes millions and few cycles, and Python's own 700 is slow


def collect_seldom() -> None:
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)  # or Python would go through every object, several times, as it exits


def home_among(words: Sequence[str]) -> str | None:
    """Return the folder that `--home` names, before the command line is parsed."""
    parts = [part for word in words for part in (word.split("=", 1) if word.startswith("--home=") else [word])]
    return parts[parts.index("--home") + 1] if "--home" in parts[:-1] else None


@contextmanager
def quick_start(folder: str | None) -> Iterator[None]:
    """Run the block with the regular expressions that earlier rounds in this home have compiled."""
    from singularity.adapters.cache.patterns import CAN_KEEP, LEARNERS_PATTERNS, KeptPatterns
    from singularity.adapters.home.home import Home
    from singularity.domain.base.errors import SingularityError

    path = ""
    with suppress(SingularityError, OSError):  # a config that cannot be read, which the command then reports
        path = Home(folder).cached(LEARNERS_PATTERNS)
    is_fresh = "structlog" not in sys.modules  # otherwise this process has compiled them already
    with KeptPatterns(path) if CAN_KEEP and is_fresh and os.path.isdir(os.path.dirname(path)) else nullcontext():
        _import_without("structlog", "rich")  # for a renderer that is never used here
        yield


def _import_without(module: str, optional: str) -> None:
    """Import a module as if a library that it can do without were not installed."""
    if optional not in sys.modules:
        sys.modules[optional] = None  # type: ignore[assignment]
        try:
            import_module(module)
        finally:
            del sys.modules[optional]
