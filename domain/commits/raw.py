"""A commit as git gives it, before anything is decided. Nothing here is stored."""

from collections.abc import Callable

from msgspec import Struct


class RawCommit(Struct, frozen=True):
    id: str
    parents: tuple[str, ...]
    author: str  # "name <address>"
    authored_at: float
    at: float
    message: str


class RawChange(Struct, frozen=True):
    """A regular file that differs from the first parent's. Submodules and symbolic links are left out."""

    path: str
    old: str  # blob ids; "" where there is no file
    new: str


class Hunk(Struct, frozen=True):
    """Line ranges, from 0 and without context: `old[old_start:old_end]` became `new[new_start:new_end]`."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


ReadText = Callable[[str], str | None]  # a blob's text; None if it is binary, minified or huge
Diff = Callable[[str, str], list[Hunk]]
