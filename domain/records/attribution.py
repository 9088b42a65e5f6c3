"""Which commits hold a stretch's work: the one that the agent made, or those that the user made later."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.sessions.stretch import Stretch

LATEST_COMMIT = 14 * 86_400  # seconds after the stretch
CLOCK_SLACK = 120  # seconds
MOSTLY = 0.5
PARTLY = 0.25


class Listed(NamedTuple):
    """A commit on any branch."""

    id: str
    at: float
    authored_at: float
    subject: str
    paths: frozenset[str]


def commits_of(stretch: Stretch, listed: Sequence[Listed]) -> list[str]:
    """`listed` is oldest first. A commit whose id the transcript gives needs none of this."""
    edited = set(stretch.edited)
    last_edit = max((turn.at for turn in stretch.turns if turn.edited), default=stretch.start)
    since = max(stretch.start, last_edit) - CLOCK_SLACK
    later = [
        each
        for each in listed
        if each.authored_at >= stretch.start - CLOCK_SLACK and since <= each.at <= stretch.end + LATEST_COMMIT
    ]
    if made := stretch.commit:
        titled = [each for each in later if made.subject and each.subject.startswith(made.subject.rstrip("…"))]
        timed = [each for each in later if abs(each.at - made.at) <= CLOCK_SLACK and edited & each.paths]
        if found := titled or timed:
            return [min(found, key=lambda each: (not edited & each.paths, abs(each.at - made.at))).id]
    # Somebody else's commit may touch one of the same files, but hardly most of them and little else.
    commits, left = [], set(edited)
    for each in sorted(later, key=lambda each: each.at < stretch.end):
        shared = len(left & each.paths)
        of_stretch, of_commit = shared / max(len(edited), 1), shared / max(len(each.paths), 1)
        if (
            len(left) > PARTLY * len(edited)
            and max(of_stretch, of_commit) > MOSTLY
            and min(of_stretch, of_commit) >= PARTLY
        ):
            commits.append(each.id)
            left -= each.paths
    return commits


def missed_condition(stretch: Stretch, commits: Sequence[str]) -> str:
    """Why the stretch gives no checked record; "" if it gives one."""
    if not commits:
        return "its edits are in no commit yet" if stretch.edited else "it changed no file here"
    if stretch.tests == "failed":
        return "its tests failed after the last code edit, so it teaches places and no check"
    if stretch.tests == "unknown":
        return "no test run is known to have passed after the last code edit, so it teaches places and no check"
    return ""
