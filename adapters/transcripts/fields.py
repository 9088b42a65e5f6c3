"""Turning the values in any agent's rows into the neutral form's: times, paths, text and output."""

import posixpath
import re
from datetime import UTC, datetime
from functools import lru_cache

from singularity.domain.text.prompts import HOOK_BLOCKS, OWN_TEXT, without_blocks

LONGEST_OUTPUT = 30_000  # characters; a failure's cause is near the start, and a test run's summary at the end
LONGEST_TEXT = 100_000  # of a prompt, a command or one side of an edit
RECENT_PATHS = 1024  # a session keeps to few files
LATEST_TIME = 2.5e11  # in the year 9892; near 10,000 a date cannot be written in every zone
CUT = "\n[...]\n"

_DRIVE = re.compile(r"(?://\?/)?([A-Za-z]):(?=/|$)")
_SHELL_DRIVE = re.compile(r"/([A-Za-z])(?=/|$)")  # Git Bash writes D:/src as /d/src
_HAND_OVER = re.compile(f"^{OWN_TEXT}notes ", re.MULTILINE)


def seconds(timestamp: object, otherwise: float = 0.0) -> float:
    try:
        moment = datetime.fromisoformat(string(timestamp))
    except ValueError:
        return otherwise
    at = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    return max(0.0, at) if at <= LATEST_TIME else otherwise


@lru_cache(RECENT_PATHS)
def absolute(path: str, cwd: str = "") -> str:
    """Return the canonical form of a path that was written in `cwd`: absolute, with forward slashes."""
    if not path:
        return ""
    path = path.replace("\\", "/")
    if drive := _DRIVE.match(path) or (_DRIVE.match(cwd) and _SHELL_DRIVE.match(path)):
        return f"{drive[1].upper()}:{posixpath.normpath(path[drive.end() :] or '/')}"
    return posixpath.normpath(posixpath.join(cwd, path))


def string(value: object) -> str:
    """Return the value if it is a string, or else "". Models get the types of tool arguments wrong."""
    return value if isinstance(value, str) else ""


def number(value: object) -> int:
    return value if isinstance(value, int) and value > 0 else 0


def mapping(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def mappings(value: object) -> list[dict[str, object]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def texts(content: object) -> list[str]:
    """Return the texts in a message's content, which is a string or a list of parts, some of them images."""
    parts = content if isinstance(content, list) else [content]
    return [text for part in parts if (text := string(part) or string(mapping(part).get("text")))]


def bounded(value: object, limit: int = LONGEST_TEXT) -> str:
    """Return a string with its middle cut out if it exceeds `limit`, or "" for any other value."""
    if not isinstance(value, str):
        return ""
    if len(value) <= limit:
        return value
    half = (limit - len(CUT)) // 2
    return value[:half] + CUT + value[-half:]


def output(content: object) -> str:
    """Return what a tool printed, without what hooks added to it and without a hand-over that it showed."""
    text = content if isinstance(content, str) else "\n".join(texts(content))
    if "<" in text:  # one character is found many times faster than two
        text = without_blocks(text, HOOK_BLOCKS)
    if OWN_TEXT in text and (ours := _HAND_OVER.search(text)):
        text = text[: ours.start()]
    return bounded(text.rstrip(), LONGEST_OUTPUT)


def elapsed(start: float, end: float) -> float:
    """Return the seconds between two times, or 0 if one is unknown or the clock went backwards."""
    return max(end - start, 0.0) if start else 0.0
