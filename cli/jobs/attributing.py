"""Finding the commits that hold the work of sessions."""

from collections.abc import Sequence

from singularity.adapters.git.history import GitHistory
from singularity.cli.jobs.commits import observe_commits
from singularity.cli.wiring import Subject
from singularity.domain.log.events import StretchCommitted
from singularity.domain.records.attribution import commit_by_subject, commits_of, makers_of
from singularity.domain.sessions.listed_commits import CLOCK_SLACK
from singularity.domain.sessions.stretch import Stretch
from singularity.projections.records import load_stretches

MOST_UNCOMMITTED = 200  # the latest stretches whose commits are still looked for


def attribute(subject: Subject, fresh: Sequence[Stretch], clones: Sequence[GitHistory]) -> None:
    """Link the `fresh` stretches, and those whose work had not been committed before. An id beats any likeness."""
    linked = committed_stretches(subject)
    stored = load_stretches(subject.history.observations.values(), subject.store.blobs)
    waiting = [each for each in stored if (each.edited or each.commit) and (each.session, each.index) not in linked]
    pending = list(dict.fromkeys([*waiting[-MOST_UNCOMMITTED:], *fresh]))
    for git in clones:
        named = {each: git.resolve(each.commit.sha) if each.commit and each.commit.sha else [] for each in pending}
        pending = _link(subject, git, named)
    makers = makers_of(stored)
    for git in clones:
        if pending := [each for each in pending if each.edited or each.commit]:
            listed = git.listed_since(min(each.start for each in pending) - CLOCK_SLACK)
            pending = _link(subject, git, {each: commits_of(each, listed, makers) for each in pending})
    # Listing all of history is slow, and a later round would find no more in it.
    quiet = [each for each in pending if each.commit and not each.commit.sha and each in fresh]
    for git in clones:
        if quiet:
            listed = git.listed_since(0)
            quiet = _link(subject, git, {each: commit_by_subject(each, listed) for each in quiet})


def committed_stretches(subject: Subject) -> set[tuple[str, int]]:
    """Each by its session and its index there."""
    observations = subject.history.observations.values()
    return {(event.session, event.index) for event in observations if isinstance(event, StretchCommitted)}


def _link(subject: Subject, git: GitHistory, found: dict[Stretch, list[str]]) -> list[Stretch]:
    """Returns the stretches for which nothing was found."""
    events = [
        StretchCommitted(session=stretch.session, index=stretch.index, commit=commit)
        for stretch, commits in found.items()
        for commit in commits
    ]
    observe_commits(subject, git, [event.commit for event in events])
    subject.append(events)
    return [stretch for stretch, commits in found.items() if not commits]
