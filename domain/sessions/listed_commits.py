"""A commit as git lists it, and how far from a session's work it may lie."""

from typing import NamedTuple

LATEST_COMMIT = 14 * 86_400  # seconds after the stretch
CLOCK_SLACK = 120  # seconds between a call and the commit that it makes


class Listed(NamedTuple):
    """A commit on any branch."""

    id: str
    at: float
    authored_at: float
    subject: str
    paths: frozenset[str]
    by_another: bool = False  # its author is known not to be this machine's user
