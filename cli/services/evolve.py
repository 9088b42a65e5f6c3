"""Revising memory from runs, and learning the methods that tasks share."""

import os
from collections.abc import Sequence
from pathlib import Path

from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.home import Home
from singularity.cli.services.subject import Subject, known_subject
from singularity.cli.services.versions import propose
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.gate.evolution import revisions_from
from singularity.domain.log.events import CandidateJudged
from singularity.domain.log.identity import digest
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.records.evidence import Evidence
from singularity.domain.refine.proposals import ComparedRuns, from_runs, with_a_method
from singularity.domain.workflows.methods import methods_found
from singularity.domain.workflows.runs import GuidedRun, chosen, runs_in

LATEST_RUNS = 50  # that daily learning looks at
MOST_PASSES = 3


def runs_of(subject: Subject, evidence: Evidence) -> list[GuidedRun]:
    return runs_in(
        evidence, subject.store.blobs.load([each.hand_over for each in subject.history.hand_overs], LoggedHandOver)
    )


def runs_elsewhere(home: Path, checkout: Checkout) -> tuple[list[GuidedRun], Evidence]:
    """Return this repository's runs and evidence from another home."""
    if not Home(home).exists:
        raise SingularityError(f"{home} is no Singularity home.")
    with open_store(home) as store:
        if not (subject := known_subject(store, checkout)):
            raise SingularityError(f"{home} has no records of this repository.")
        evidence = subject.evidence()
        return runs_of(subject, evidence), evidence


def compare(
    subject: Subject,
    tasks: Sequence[str] = (),
    setups: Sequence[str] = (),
    elsewhere: tuple[list[GuidedRun], Evidence] | None = None,
) -> ComparedRuns:
    evidence = subject.evidence()
    runs, theirs = elsewhere or (runs_of(subject, evidence), evidence)
    runs = chosen(runs, theirs.records, tasks, setups)
    if elsewhere:
        records = {record.id: record for record in (*evidence.records, *(run.record for run in runs))}
        evidence = evidence._replace(records=sorted(records.values(), key=lambda record: record.at))
    return _compared(subject, runs, evidence)._replace(borrowed=len(runs) if elsewhere else 0)


def daily_revisions(subject: Subject) -> list[CandidateJudged]:
    """Revise workflows from the latest runs, adopt shared methods, and return the verdicts.

    Call it between routine learning and publishing. With no new session or hand-over it reads one small file.
    """
    history, home = subject.history, subject.store.home
    name = os.path.join("checkpoints", f"{subject.id}.round.json")
    mark = {"seen": digest(len(history.observations), *history.hand_overs[-1:])}
    if not history.current or history.is_restored or read_cached(home, name) == mark:
        return []
    evidence = subject.evidence()
    runs = runs_of(subject, evidence)[-LATEST_RUNS:]
    verdicts: list[CandidateJudged] = []
    # A rejected proposal is a new candidate once its parent has changed, so go on until this round has seen it again.
    for _ in range(MOST_PASSES):
        found = _compared(subject, runs, evidence)
        judged = propose(subject, from_runs, found) if any(found.revisions.values()) else []  # cues are fresh already
        for method in methods_found(evidence.records, subject.memory().workflows, subject.id):
            judged += propose(subject, with_a_method, method) if method.id not in history.retired else []
        verdicts += judged
        if not any(each.accepted for each in judged):
            break
    write_cached(home, name, mark)
    return verdicts


def _compared(subject: Subject, runs: list[GuidedRun], evidence: Evidence) -> ComparedRuns:
    return ComparedRuns(runs, revisions_from(runs, subject.as_of(None).memory, evidence.records), evidence)
