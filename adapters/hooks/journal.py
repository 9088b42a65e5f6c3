"""A file of JSON lines that several hooks append to at once."""

from __future__ import annotations

import os
import sys
import time

from singularity.adapters.home.files import make_private_folder, open_private
from singularity.domain.base import quick_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PATIENCE = 1.0  # seconds; a hook would rather stay silent than wait


class Journal:
    """A journal file, locked within `with`. Windows has no lock, so two hooks at once may both reply there."""

    def __init__(self, path: str) -> None:
        make_private_folder(os.path.dirname(path))
        self._file = open(path, "a+b", opener=open_private)  # noqa: SIM115

    def __enter__(self) -> Journal:
        if sys.platform != "win32":
            import fcntl

            deadline = time.monotonic() + PATIENCE
            while True:
                try:
                    fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    if time.monotonic() > deadline:
                        self._file.close()
                        raise
                    time.sleep(0.005)
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def size(self) -> int:
        return self._file.seek(0, os.SEEK_END)

    def entries(self) -> list[dict[str, Any]]:
        self._file.seek(0)
        return entries_in(self._file.read())

    def append(self, entry: dict[str, Any]) -> None:
        self._file.write(b"\n" + quick_json.dumps(entry).encode())  # the break first, to end a half-written line
        self._file.flush()

    def clear(self) -> None:
        self._file.truncate(0)


def entries_in(data: bytes) -> list[dict[str, Any]]:
    """Return a journal's entries, skipping any line that is half written."""
    entries = []
    for line in filter(None, data.split(b"\n")):
        try:
            entry = quick_json.loads(line)
        except ValueError:
            continue
        if isinstance(entry, dict):
            entries.append(entry)
    return entries
