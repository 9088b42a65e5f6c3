"""Observing commits. They are logged in small batches, so an interrupted run loses nothing."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from singularity.adapters.git.history import GitHistory
from singularity.cli.output import progress
from singularity.cli.wiring import Subject
from singularity.domain.blobs import blob_of
from singularity.domain.events import CommitObserved
from singularity.domain.records.commit import EXTRACTOR, Commit
from singularity.domain.records.links import link_commits
from singularity.domain.records.record import ID_LENGTH
from singularity.projections.records import load_commits, standing_commits

BATCH = 50


def observe_commits(subject: Subject, git: GitHistory, ids: Sequence[str]) -> Counter[str]:
    """Those not yet seen, and the branches of merges that teach nothing. Counts them by why they were skipped."""
    standing = standing_commits(subject.history.observations.values())
    seen = {commit for commit, e in standing.items() if e.extractor >= EXTRACTOR and e.skipped != "unreadable"}
    wanted = [commit for commit in dict.fromkeys(ids) if commit not in seen]
    counts: Counter[str] = Counter()
    batch: list[Commit] = []
    with progress("Reading history", len(wanted)) as advance:
        for commit in _observed(git, wanted, seen, lambda: advance(1)):
            if not (commit.skipped == "unreadable" and commit.id in standing):
                counts[commit.skipped] += 1
                batch.append(commit)
            if len(batch) == BATCH:
                _log(subject, batch)
                batch = []
    _log(subject, batch)
    return counts


def link_new_commits(subject: Subject, mainline: Sequence[str]) -> None:
    """For all that the current version has not learned from, whichever run observed them."""
    history, learned = subject.history, set(subject.memory().evidence)
    fresh = {
        e.commit for name, e in history.observations.items() if isinstance(e, CommitObserved) and name not in learned
    }
    if fresh:
        commits = load_commits(history.observations.values(), subject.store.blobs)
        reachable = set(mainline)
        reachable.update(
            [merged for commit in commits if commit.id in reachable and not commit.files for merged in commit.merges]
        )
        known, new = ([commit for commit in commits if (commit.id in fresh) == is_new] for is_new in (False, True))
        subject.append(link_commits(known, new, reachable))


def _observed(git: GitHistory, wanted: Sequence[str], seen: set[str], advance: Callable[[], None]) -> Iterator[Commit]:
    for commit_id in wanted:
        if commit_id not in seen and (commit := git.observe(commit_id)):
            seen.add(commit_id)
            if commit.skipped in ("merge", "bulk", "bot"):  # before the merge, which marks them all as done
                yield from _observed(git, commit.merges, seen, lambda: None)
            yield commit
        advance()


def _log(subject: Subject, commits: Sequence[Commit]) -> None:
    blobs = [blob_of(commit, [commit.id[:ID_LENGTH]]) for commit in commits]
    events = [
        CommitObserved(commit=commit.id, extractor=EXTRACTOR, skipped=commit.skipped, observation=blob.ref)
        for commit, blob in zip(commits, blobs, strict=True)
    ]
    subject.append(events, blobs)
