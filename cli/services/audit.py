"""Choosing the subjects and candidates to audit, and auditing them."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from singularity.adapters.home.home import Home
from singularity.cli.locating import checkout_if_any
from singularity.cli.progress import Progress
from singularity.cli.services.repair import damaged_blobs, described
from singularity.cli.services.subject import Subject, known_subject, subjects_of
from singularity.cli.wiring import OpenStore, open_store
from singularity.domain.base.errors import NOTHING_LEARNED, ErasedError, SingularityError
from singularity.domain.log.identity import Ref, short
from singularity.projections.audit import Audit, AuditFinding
from singularity.projections.losses import Loss


class Audited(NamedTuple):
    subject: str
    name: str
    findings: list[AuditFinding]


class Integrity(NamedTuple):
    """The damaged events and blobs of the whole home."""

    events: dict[int, str]  # their tags, by position
    blobs: list[Loss]
    set_aside: list[Loss]  # blobs that memory already goes on without


def audit_home(
    folder: Path | None, repo: Path | None, at: str | None, progress: Progress
) -> tuple[list[Audited], Integrity]:
    if not Home(folder).exists:
        raise SingularityError(NOTHING_LEARNED)
    with open_store(folder, progress, afresh=True, despite_damage=True) as store:
        damaged, lost = damaged_blobs(store), store.blobs.lost()
        integrity = Integrity(store.log.damaged, described(store, damaged), described(store, lost))
        subjects = _subjects(store, repo)
        if at is None:
            return [_audited(subject, None) for subject in subjects], integrity
        return [_audited(*_named(at, subjects))], integrity


def _subjects(store: OpenStore, repo: Path | None) -> list[Subject]:
    checkout = checkout_if_any(repo)
    if checkout and (here := known_subject(store, checkout)):
        return [here]
    if repo:
        raise SingularityError(NOTHING_LEARNED)
    return subjects_of(store)


def _named(at: str, subjects: list[Subject]) -> tuple[Subject, Ref]:
    if len(subjects) == 1:
        return subjects[0], subjects[0].candidate_at(at)
    found = []
    for subject in subjects:
        with suppress(SingularityError):
            found.append((subject, subject.candidate_at(at)))
    if not found:
        raise SingularityError(f"No subject has a candidate '{at}'. `singularity workflows candidates` lists them.")
    if len(found) > 1:
        raise SingularityError(f"{len(found)} subjects have a candidate '{at}'. Give its id, or choose with --repo.")
    return found[0]


def _audited(subject: Subject, only: Ref | None) -> Audited:
    store = subject.store
    audit = Audit(store.log.read(), store.blobs, subject.id)
    verdicts = [each for each in audit.history.verdicts if only in (None, each.judged.candidate)]
    try:
        name = subject.name
    except ErasedError:
        name = short(subject.id)
    findings = []
    with store.progress.bar(f"Auditing {name}", len(verdicts)) as advance:
        for verdict in verdicts:
            findings.append(audit.finding(verdict))
            advance(1)
    return Audited(subject.id, name, findings)
