"""Observing commits. They are logged in small batches, so an interrupted run loses nothing."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

import msgspec
from msgspec.structs import replace

from singularity.adapters.cache.recall_files import FOLDERS, read_cached
from singularity.adapters.cache.sealed import read_sealed, write_sealed
from singularity.adapters.git.branches import Walk, read_clone
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.parallel import observe_all
from singularity.adapters.git.process import GitError
from singularity.adapters.home.diagnostics import logger
from singularity.adapters.home.files import write_atomically
from singularity.cli.progress import Advance
from singularity.cli.services.subject import Subject
from singularity.domain.commits.branches import news_of, rewrites_among, seen_in, standings_in
from singularity.domain.commits.commit import EXTRACTOR, Commit
from singularity.domain.commits.links import link_commits, worth_linking
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CommitObserved, CommitsLocated, CommitStubbed, StretchCommitted
from singularity.domain.log.identity import content_ref, short
from singularity.domain.records.record import ID_LENGTH
from singularity.projections.records import Sketches, load_commits, standing_commits

BATCH = 50


def mainline_of(subject: Subject, git: GitHistory, most: int) -> list[str]:
    """Return the latest `most` commits of the head's history, going on from those of the last round."""
    path = subject.store.home.cached("checkpoints", f"{subject.id}.mainline")
    earlier = read_sealed(path, list[str]) or []
    if (mainline := git.mainline(most, earlier)) != earlier and len(mainline) == most:
        write_sealed(path, mainline)
    return mainline


def observe_commits(subject: Subject, git: GitHistory, ids: Sequence[str]) -> Counter[str]:
    """Log the new commits, and the branches of merges that teach nothing. Return counts by reason for skipping."""
    if not ids:
        return Counter()
    standing = standing_commits(subject.history.observations.values())
    seen = {commit for commit, e in standing.items() if e.extractor >= EXTRACTOR and e.skipped != "unreadable"}
    seen.update(e.commit for e in subject.history.observations.values() if isinstance(e, CommitStubbed))
    if subject.forgotten.repository:  # any other forgotten commit is read once more if it lacks its stub
        seen.update(subject.forgotten.commits)
    wanted = [commit for commit in dict.fromkeys(ids) if commit not in seen]
    counts: Counter[str] = Counter()
    batch: list[Commit] = []
    try:
        with (
            subject.store.progress.bar("Reading history", len(wanted)) as advance,
            closing(observe_all(git, wanted)) as commits,
        ):
            for commit in _with_branches(git, commits, seen, advance):
                if not (commit.skipped == "unreadable" and commit.id in standing):
                    counts[commit.skipped] += 1
                    batch.append(commit)
                if len(batch) == BATCH:
                    _log(subject, batch)
                    batch = []
    finally:
        _log(subject, batch)
    return counts


def link_new_commits(subject: Subject, mainline: Sequence[str]) -> None:
    """Log the links of every commit that the current version has not learned from, whichever run observed it."""
    history, learned = subject.history, set(subject.memory().evidence)
    fresh = {
        e.commit for name, e in history.observations.items() if isinstance(e, CommitObserved) and name not in learned
    }
    if fresh:
        sketches = Sketches(history.observations.values(), subject.store.sketched(subject.id))
        side = {commit for commit, at in standings_in(history.observations.values()).items() if at != "merged"}
        news = sketches.in_full(each for each in sketches.oldest_first if each.id in fresh)
        commits = sketches.in_full(worth_linking(sketches.oldest_first, news, side))
        reachable = set(mainline)
        reachable.update(
            [merged for commit in commits if commit.id in reachable and not commit.files for merged in commit.merges]
        )
        subject.append(link_commits(commits, fresh, reachable))


def locate_commits(subject: Subject, checkout: Checkout) -> bool:
    """Log where the observed commits now stand among this clone's branches, and return whether any has moved.

    A commit that an amend, a rebase or a squash put in a gone one's place is observed, so the change still teaches.
    """
    if not (news := _locate(subject, checkout)):
        return False
    observed = load_commits(subject.history.observations.values(), subject.store.blobs) if news.gone else []
    if gone := [commit for commit in observed if commit.id in news.gone]:
        with closing(GitHistory(checkout)) as git:
            listed = git.listed_since(min(commit.at for commit in gone))
            if observe_commits(subject, git, rewrites_among(listed, gone)):
                _locate(subject, checkout)
    return True


def _locate(subject: Subject, checkout: Checkout) -> CommitsLocated | None:
    observations, home = subject.history.observations.values(), subject.store.home
    commits = {event.commit for event in observations if isinstance(event, CommitObserved | CommitStubbed)}
    name = f"{subject.id}.{short(content_ref(os.fsencode(checkout.common_folder)))}"
    seen_name, walk_path = os.path.join(FOLDERS, f"{name}.json"), home.cached("checkpoints", f"{name}.walk")
    before, earlier = read_cached(home, seen_name), read_sealed(walk_path, Walk) or Walk()
    try:
        clone, walk = read_clone(checkout, commits, earlier)
    except GitError:  # as with a damaged ref: what stood before still stands
        logger(home).exception("listing branches failed", subject=subject.id)
        return None
    seen = seen_in(clone, commits, before)
    made_here = {event.commit for event in observations if isinstance(event, StretchCommitted)}
    own = made_here if subject.history.shared else commits  # a team says for itself where its commits stand
    news = news_of(seen, before, standings_in(observations), () if clone.is_shallow else own - seen.keys())
    generation = 1 + max((event.generation for event in observations if isinstance(event, CommitsLocated)), default=0)
    subject.append([replace(news, generation=generation)] if news else [])
    if seen != before:
        write_atomically(home.cached(seen_name), msgspec.json.encode(seen), durable=False)
    if walk != earlier:
        write_sealed(walk_path, walk)
    return news


def _with_branches(
    git: GitHistory, commits: Iterable[Commit | None], seen: set[str], advance: Advance
) -> Iterator[Commit]:
    for commit in commits:
        if commit and commit.id not in seen:
            seen.add(commit.id)
            if commit.skipped in ("merge", "bulk", "bot"):  # before the merge, which marks them all as done
                branch = (git.observe(each) for each in commit.merges if each not in seen)
                yield from _with_branches(git, branch, seen, lambda _steps: None)
            yield commit
        advance(1)


def _log(subject: Subject, commits: Sequence[Commit]) -> None:
    blobs = [blob_of(commit, [commit.id[:ID_LENGTH]]) for commit in commits]
    events = [
        CommitObserved(commit=commit.id, extractor=EXTRACTOR, skipped=commit.skipped, observation=blob.ref)
        for commit, blob in zip(commits, blobs, strict=True)
    ]
    subject.append(events, blobs)
