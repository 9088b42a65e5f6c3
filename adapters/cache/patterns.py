"""Keeping the program's compiled regular expressions from one hook to the next, as Python keeps its bytecode.

Compiling those that a task needs takes longer than starting Python. `re` has no public way to store the result, so this
records what its compiler hands to the engine, `_sre`, and hands that over again. The engine checks it as ever.
"""

import _sre  # type: ignore[import-not-found]
import marshal
import sys
from binascii import crc32

from singularity.adapters.home.files import write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from re import Pattern
    from types import FrameType
    from typing import Any

CAN_KEEP = sys.implementation.name == "cpython" and sys.version_info < (3, 15)  # where `re` is known to work so
PATTERNS, LEARNERS_PATTERNS = "patterns", "learner-patterns"  # the files in the cache; a hook reads only its own
MOST_PATTERNS = 500  # beyond that, most are those of earlier versions of the program
# Modules that put their patterns together from their own constants alone.
SELF_CONTAINED = tuple(
    f"singularity.domain.{name}"
    for name in ("text.redaction.", "picking.mood", "sessions.findings", "sessions.test_output")
)


class KeptPatterns:
    """While this context lasts, `re` compiles only what the file lacks. What is new is written at the end."""

    def __init__(self, path: str) -> None:
        import re

        self._path, self._kept, self._has_new = path, _read(path), False
        self._compiler: Any = vars(re)["_compiler"]
        self._compile: Callable[..., Pattern[str]] = self._compiler.compile
        self._finish: Callable[..., Pattern[str]] = _sre.compile

    def __enter__(self) -> None:
        self._compiler.compile = self._compiled

    def __exit__(self, *_: object) -> None:
        self._compiler.compile = self._compile
        if self._has_new:
            _write(self._path, self._kept)

    def _compiled(self, pattern: str, flags: int = 0) -> "Pattern[str]":
        if kept := self._kept.get((pattern, flags)):
            return self._finish(pattern, *marshal.loads(kept))

        def finish(source: str, final_flags: int, code: list[int], *groups: "Any") -> "Pattern[str]":
            if source is pattern:  # and not another thread's
                self._kept[pattern, int(flags)] = marshal.dumps((int(final_flags), list(map(int, code)), *groups))
                self._has_new = True
            return self._finish(source, final_flags, code, *groups)

        _sre.compile = finish if _is_the_programs_own(pattern, sys._getframe(1)) else self._finish
        try:
            return self._compile(pattern, flags)
        finally:
            _sre.compile = self._finish


def _is_the_programs_own(pattern: str, frame: "FrameType") -> bool:
    """Return whether a pattern is fixed in the source. Others may hold a user's words, which `forget` must reach."""
    while frame.f_globals["__name__"] == "re" and frame.f_back:
        frame = frame.f_back
    code, module = frame.f_code, frame.f_globals
    is_written_out = pattern in code.co_consts or any(pattern is each for each in module.values())
    return is_written_out or code.co_name == "<module>" or module["__name__"].startswith(SELF_CONTAINED)


def _read(path: str) -> dict[tuple[str, int], bytes]:
    """Return the file's patterns, or none if it is missing, damaged, too full or another Python's."""
    try:
        with open(path, "rb") as file:
            seal, data = file.readline(), file.read()
    except OSError:
        return {}
    kept = marshal.loads(data) if seal == _seal(data) else {}
    return kept if len(kept) < MOST_PATTERNS else {}


def _write(path: str, kept: dict[tuple[str, int], bytes]) -> None:
    data = marshal.dumps(kept)
    try:
        write_atomically(path, _seal(data) + data, durable=False)
    except OSError:
        return  # the reply is worth more than the saving


def _seal(data: bytes) -> bytes:
    return f"{sys.version!r} {crc32(data)}\n".encode()
