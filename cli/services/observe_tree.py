"""Observing the tree: its families are logged, so that learning from them needs no repository."""

from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import islice, takewhile

import msgspec

from singularity.adapters.git.contents import files_created_by
from singularity.adapters.git.process import GitError, lines
from singularity.adapters.git.tree_workers import survey_at, working_on
from singularity.adapters.git.workers import usable_cores
from singularity.cli.services.subject import Subject
from singularity.domain.families.due import may_have_changed
from singularity.domain.families.survey import SURVEYOR
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CommitsLocated, TreeSurveyed
from singularity.domain.memory.survey import Survey
from singularity.projections.records import latest_survey, load_commits

MOST_COMMITS_TRIED = 50
FEWEST_OBSERVATIONS = 200  # for a worker; fewer are learned before it has started


def repays_a_worker(subject: Subject) -> bool:
    return len(subject.history.observations) >= FEWEST_OBSERVATIONS and usable_cores() > 1


def observe_tree(subject: Subject, meanwhile: Callable[[], object] | None = None) -> None:
    """Survey the tree of the last commit that was learned from, unless the latest survey still holds.

    If there is something to do `meanwhile`, a worker surveys.
    """
    if not subject.checkout or not (commit := _commit_to_survey(subject, subject.checkout.root)):
        return
    root = subject.checkout.root
    with suppress(GitError):  # history still teaches, and the next round tries again
        barred = files_created_by(root, subject.forgotten.commits)
        if found := (meanwhile and _by_a_worker(root, commit, barred, meanwhile)) or survey_at(root, commit, barred):
            blob = blob_of(found)
            history = subject.history
            before = sum(isinstance(each, TreeSurveyed) for each in history.observations.values()) + len(history.erased)
            event = TreeSurveyed(commit=commit, surveyor=SURVEYOR, survey=blob.ref, generation=before + 1)
            subject.append([event], [blob])


def _by_a_worker(root: str, commit: str, barred: Collection[str], meanwhile: Callable[[], object]) -> Survey | None:
    with working_on("survey", root, commit, barred) as result:
        meanwhile()
        found: Survey | None = msgspec.json.decode(result() or b"null", type=Survey | None)
    return found


def _commit_to_survey(subject: Subject, root: str) -> str:
    observations = list(subject.history.observations.values())
    latest = latest_survey(observations)
    since = list(takewhile(lambda event: event is not latest, reversed(observations)))
    if latest and latest.surveyor >= SURVEYOR and not since:
        return ""
    evidence = subject.evidence()
    learned = filter(None, [evidence.last_commit, *(record.commit for record in reversed(evidence.records))])
    # A teammate's commit may not have reached this clone.
    at_hand = (each for each in islice(learned, MOST_COMMITS_TRIED) if lines(root, "cat-file", "-t", each))
    if not (commit := next(at_hand, "")):
        return ""
    if not latest or latest.surveyor < SURVEYOR:
        return commit
    news = load_commits(since[::-1], subject.store.blobs)
    has_moved = not news or any(isinstance(event, CommitsLocated) for event in since)  # to another branch
    is_due = commit != latest.commit and (has_moved or may_have_changed(evidence.survey, news))
    return commit if is_due else ""
