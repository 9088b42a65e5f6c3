"""What is kept of a hand-over. A stored format: a field may be added with a default, and no more."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType


class LoggedPlace(Struct, frozen=True):
    path: str
    start: int
    end: int
    confidence: float
    source: Literal["workflow", "lead", "route"]


class LoggedFile(Struct, frozen=True):
    """A file that was named without any lines to edit."""

    path: str
    told: Literal["create", "less often", "generated", "read"]
    confidence: float


class LoggedHandOver(Struct, frozen=True, kw_only=True):
    subject: str
    session: str
    at: float
    moment: str
    subagent: str = ""
    candidate: str = ""  # the version that it came from
    workflows: tuple[str, ...] = ()
    places: tuple[LoggedPlace, ...] = ()
    files: tuple[LoggedFile, ...] | UnsetType = UNSET  # unset if it was logged before these were kept
    keys: tuple[str, ...] = ()  # of everything that was said, pitfalls and habits too
    characters: int = 0
