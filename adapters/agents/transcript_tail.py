"""Reading the end of a transcript, which is all that a hook has time for."""

import json
import os
from collections.abc import Iterator
from typing import Any

TAIL = 400_000  # bytes


def tail_of(transcript: str) -> bytes:
    if not os.path.isfile(transcript):
        return b""
    with open(transcript, "rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - TAIL, 0))
        return file.read()


def last_rows(transcript: str) -> Iterator[dict[str, Any]]:
    """Yield the rows in the transcript's last `TAIL` bytes, newest first."""
    for line in reversed(tail_of(transcript).split(b"\n")):
        try:
            row = json.loads(line)
        except ValueError:
            continue
        if isinstance(row, dict):
            yield row
