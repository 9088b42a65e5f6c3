"""Limits on how much input from other programs and other people is read.

Each limit lies far above real use, and is checked before the input is parsed. docs/commands.md has them.
"""

from __future__ import annotations

MEGABYTE = 1_000_000

MOST_CONFIG_BYTES = 1 * MEGABYTE
MOST_DRAFT_BYTES = 1 * MEGABYTE
MOST_SUITE_BYTES = 2 * MEGABYTE
MOST_IMPORT_BYTES = 256 * MEGABYTE
MOST_IMPORT_LINE_BYTES = 8 * MEGABYTE
MOST_NESTING = 64  # lists and objects within each other; parsers recurse, and Python gives up near 1,000

_ALL_BUT_BRACKETS = bytes(set(range(256)).difference(b"[]{}"))


def nests_too_deeply(data: bytes) -> bool:
    """Return whether UTF-8 JSON, valid or not, nests deeper than the limit. Brackets in strings do not count."""
    if data.count(b"[") + data.count(b"{") <= MOST_NESTING:
        return False
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    depth = 0
    for bracket in b"".join(unescaped.split(b'"')[::2]).translate(None, _ALL_BUT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > MOST_NESTING:
            return True
    return False


def megabytes(limit: int) -> str:
    return f"{limit / MEGABYTE:g} MB"
