"""Finding what the user has asked to forget."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from singularity.adapters import transcripts
from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.hooks import spool
from singularity.cli.locating import checkout_at
from singularity.cli.services.find_sessions import opening_of
from singularity.cli.services.forget import scope_of_records
from singularity.cli.services.split_projects import part_all
from singularity.cli.services.subject import Subject, known_subject, subjects_of
from singularity.cli.wiring import OpenStore
from singularity.domain.base.errors import SingularityError
from singularity.domain.forgetting.scopes import id_named, joined, scope_of_everything, scope_of_sessions
from singularity.domain.log.events import AttemptObserved, CommitObserved, ForgottenScope
from singularity.projections.records import load_attempts, load_commits, load_stretches, standing_stretches


class Target(NamedTuple):
    subject: Subject
    scope: ForgottenScope


def subject_at(store: OpenStore, repo: str, *, exactly: bool) -> Subject:
    """Return the subject at a folder, or by its name or id if there is no such folder.

    With `exactly`, a subfolder of a repository is refused, since it may have been meant as a name.
    """
    if os.path.exists(repo):
        checkout = checkout_at(Path(repo))
        if exactly and repo != os.curdir and not os.path.samefile(repo, checkout.root):
            raise SingularityError(f"{repo} is only a part of {checkout.root}. Give that folder to forget all of it.")
        part_all(store, checkout)  # all, since forgetting a repository empties the list of clones
        found = [known] if (known := known_subject(store, checkout)) else []
    else:
        found = [each for each in subjects_of(store) if repo in (each.name, each.id)]
    if len(found) != 1:
        raise SingularityError(
            f"Memory knows {len(found) or 'no'} such repository: {repo}.\n"
            "Give its folder, or its name or id as `singularity status --json` lists them."
        )
    return found[0]


def record_targets(subjects: Sequence[Subject], prefix: str) -> list[Target]:
    """Return what to forget for a record's id. Any observed commit counts, even one that taught nothing."""
    held = {subject: {*_changes(subject), *subject.forgotten.commits} for subject in subjects}
    if not (name := id_named(prefix, held.values())):
        raise SingularityError(f"No record has the id '{prefix}'. `singularity record list` lists them.")
    return [Target(subject, scope_of_records(subject, [name])) for subject in subjects if name in held[subject]]


def session_targets(subjects: Sequence[Subject], prefix: str) -> list[Target]:
    """Return what to forget for a session's id. A session can be forgotten before it has been learned."""
    held = {subject: set(_sessions(subject)) for subject in subjects}
    if not (name := id_named(prefix, held.values())):
        opened = opening_of(transcripts.locate(prefix, os.environ))
        held = {subject: {opened.session} for subject in subjects if _ran_in(subject, opened.cwd)}
        name = opened.session
    targets = []
    for subject in (each for each in held if name in held[each]):
        events, blobs = subject.history.observations.values(), subject.store.blobs
        targets.append(
            Target(subject, scope_of_sessions([name], load_stretches(events, blobs), load_attempts(events, blobs)))
        )
    if not targets:
        raise SingularityError(f"Memory holds nothing of session {name}, and has not met its repository.")
    return targets


def repository_target(subject: Subject) -> Target:
    events, blobs = subject.history.observations.values(), subject.store.blobs
    observed = load_commits(events, blobs), load_stretches(events, blobs), load_attempts(events, blobs)
    unreadable = ForgottenScope(commits=tuple(_changes(subject)))  # also those whose text is damaged
    return Target(subject, joined(scope_of_everything(_sessions(subject), *observed), unreadable))


def _changes(subject: Subject) -> Iterator[str]:
    for event in subject.store.logged_history(subject.id).observations.values():
        if isinstance(event, CommitObserved | AttemptObserved):
            yield event.commit if isinstance(event, CommitObserved) else event.attempt


def _sessions(subject: Subject) -> Iterator[str]:
    """Yield the ids of sessions that were observed, handed something, queued, or forgotten in part or whole."""
    history = subject.store.logged_history(subject.id)
    yield from (*subject.forgotten.sessions, *dict(subject.forgotten.stretches))
    yield from (stretch.session for stretch in subject.evidence().stretches)
    yield from (each.session for each in history.hand_overs)
    yield from (session for session, _ in standing_stretches(history.observations.values()))
    for entry in filter(None, map(spool.read_queued, spool.queued_files(subject.store.home))):
        if _ran_in(subject, entry["root"]) or _ran_in(subject, entry["clone"]):
            with suppress(SingularityError, OSError):
                yield opening_of(Path(entry["transcript"])).session


def _ran_in(subject: Subject, folder: str) -> bool:
    checkout = find_checkout(folder) if folder else None
    known = known_subject(subject.store, checkout) if checkout else None
    return known is not None and known.id == subject.id
