"""Which commits hold a stretch's work: the one that the agent made, or those that the user made later."""

from collections.abc import Mapping, Sequence

from singularity.domain.sessions.listed_commits import CLOCK_SLACK, LATEST_COMMIT, Listed
from singularity.domain.sessions.stretch import Stretch

ROUNDING = 5  # seconds; a commit from further before an edit than this cannot hold it
MOSTLY = 0.5
PARTLY = 0.25
SHORTEST_ID = 7  # as git abbreviates


def makers_of(stretches: Sequence[Stretch]) -> dict[str, str]:
    """Return the session that made each commit, by abbreviated commit id, as far as transcripts tell."""
    return {each.commit.sha[:SHORTEST_ID]: each.session for each in stretches if each.commit and each.commit.sha}


def commits_of(stretch: Stretch, listed: Sequence[Listed], makers: Mapping[str, str]) -> list[str]:
    """Return the commits that hold a stretch's work, judged by their times, subjects and files.

    `listed` is oldest first. This is not needed when the transcript gives the commit's id.
    """
    edited = set(stretch.edited)
    last_edit = max((turn.at for turn in stretch.turns if turn.edited), default=stretch.start)
    since = max(stretch.start, last_edit)
    later = [
        each
        for each in listed
        if each.authored_at >= stretch.start - CLOCK_SLACK
        and since - CLOCK_SLACK <= each.at <= stretch.end + LATEST_COMMIT
    ]
    if made := stretch.commit:  # then what another session committed is other work
        later = [each for each in later if makers.get(each.id[:SHORTEST_ID], stretch.session) == stretch.session]
        titled = [each for each in later if made.subject and each.subject.startswith(made.subject.rstrip("…"))]
        timed = [each for each in later if abs(each.at - made.at) <= CLOCK_SLACK and edited & each.paths]
        if found := titled or timed:
            return [min(found, key=lambda each: (not edited & each.paths, abs(each.at - made.at))).id]
    # A commit of other work may touch one of the same files, but hardly most of them and little else.
    commits, left = [], set(edited)
    own = [each for each in later if not each.by_another and each.at >= since - ROUNDING]
    for each in sorted(own, key=lambda each: each.at < stretch.end):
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


def commit_by_subject(stretch: Stretch, listed: Sequence[Listed]) -> list[str]:
    """Return the one commit with the stretch's commit subject and all its edited files, or none if in doubt.

    This finds a commit whose id was not printed and whose date is no help, as when the clocks differed.
    """
    subject, edited = stretch.commit.subject if stretch.commit else "", set(stretch.edited)
    alike = [each for each in listed if each.subject == subject and edited <= each.paths]
    return [alike[0].id] if subject and edited and len(alike) == 1 and not alike[0].by_another else []


def missed_condition(stretch: Stretch, *, is_committed: bool, is_recorded: bool) -> str:
    """Return why the stretch gives no checked record, or "" if it gives one."""
    if is_committed and not is_recorded:
        return (
            "its commit was reverted or is on no branch, or teaches no places: bulk, a bot's, or generated text alone"
        )
    if stretch.commit and not is_committed:
        return "its commit is not in this clone"
    if not is_committed:
        return "its edits are in no commit yet" if stretch.edited else "it changed no file here"
    if stretch.tests == "failed":
        return "its tests failed after the last code edit, so it teaches places and no check"
    if stretch.tests == "unknown":
        return "no test run is known to have passed after the last code edit, so it teaches places and no check"
    return ""
