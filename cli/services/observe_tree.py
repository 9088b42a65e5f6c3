"""Observing the tree: its families are logged, so that learning from them needs no repository."""

from contextlib import suppress
from functools import partial
from itertools import islice, takewhile

from singularity.adapters.git.contents import files_at, files_created_by, texts_of
from singularity.adapters.git.process import GitError, lines
from singularity.cli.services.subject import Subject
from singularity.domain.families.due import may_have_changed
from singularity.domain.families.survey import SURVEYOR, survey
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CommitsLocated, TreeSurveyed
from singularity.projections.records import latest_survey, load_commits

MOST_COMMITS_TRIED = 50


def observe_tree(subject: Subject) -> None:
    """Survey the tree of the last commit that was learned from, unless the latest survey still holds."""
    if not subject.checkout or not (commit := _commit_to_survey(subject, subject.checkout.root)):
        return
    root = subject.checkout.root
    with suppress(GitError):  # history still teaches, and the next round tries again
        barred = files_created_by(root, subject.forgotten.commits)
        if files := [file for file in files_at(root, commit) if file.path not in barred]:
            blob = blob_of(survey(files, partial(texts_of, root)))
            history = subject.history
            before = sum(isinstance(each, TreeSurveyed) for each in history.observations.values()) + len(history.erased)
            event = TreeSurveyed(commit=commit, surveyor=SURVEYOR, survey=blob.ref, generation=before + 1)
            subject.append([event], [blob])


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
