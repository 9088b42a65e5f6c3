"""Revising memory from runs, and learning the methods that tasks share."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.home import Home
from singularity.cli.services.model_edits import edit_with_model
from singularity.cli.services.model_spend import model_round
from singularity.cli.services.subject import Subject, known_subject
from singularity.cli.services.versions import standing_edits
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.gate import policies
from singularity.domain.gate.evolution import Revisions, evolved, revisions_from
from singularity.domain.gate.rounds import Current, judge
from singularity.domain.log.events import CandidateJudged, Origin
from singularity.domain.log.identity import digest
from singularity.domain.memory.edits import ModelEdits
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.refine.auditing import BORROWED
from singularity.domain.refine.editing.editor import Editor
from singularity.domain.refine.editing.revising import with_edits
from singularity.domain.workflows.methods import methods_found, with_method
from singularity.domain.workflows.runs import GuidedRun, chosen, runs_in

LATEST_RUNS = 50  # that daily learning looks at
MOST_PASSES = 3


class ComparedRuns(NamedTuple):
    """Runs compared with what they were shown, and the revisions that follow."""

    runs: list[GuidedRun]
    revisions: Revisions
    evidence: Evidence  # with the records of the runs, if those are another home's
    borrowed: int = 0  # runs from another home, which this log alone cannot replay

    @property
    def policy(self) -> policies.Policy:
        first = next((run for run in self.runs if not run.workflows.isdisjoint(self.revisions)), None)
        policy = policies.BETTER.since(first.record, self.evidence.records) if first else policies.BETTER
        return policy._replace(parameters=policy.parameters | {BORROWED: self.borrowed}) if self.borrowed else policy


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


def evolve(subject: Subject, comparison: ComparedRuns) -> list[CandidateJudged]:
    memory, records = subject.memory(), comparison.evidence.records
    cues = [edit for edit in standing_edits(subject, memory) if edit.what in ("cue", "no cue")]  # these are kept
    proposals = (with_edits(each, cues, Editor(records)) for each in evolved(memory, comparison.revisions, records))
    return _put(subject, "evolve", proposals, comparison.evidence, comparison.policy)


def adopt(subject: Subject, method: Workflow, evidence: Evidence) -> list[CandidateJudged]:
    """Put the current version with this method added before the gate, and return the verdicts."""
    memory = subject.memory()
    proposal = replace(memory, workflows=with_method(memory.workflows, method))
    return _put(subject, "common", [proposal], evidence, policies.NO_WORSE_WITH_READING)


def named_by_model(subject: Subject, method: Workflow, evidence: Evidence) -> tuple[Workflow, ModelEdits]:
    """Return the method under a model's name for it, and the model's edits. The rest is counted, and is not edited."""
    with model_round(subject) as model:
        edited, edits = edit_with_model(subject, model, Memory(workflows=(method,)), evidence.records)
    return replace(method, name=edited.workflows[0].name), edits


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
        judged = evolve(subject, found) if any(found.revisions.values()) else []  # routine learning has renewed cues
        for method in methods_found(evidence.records, subject.memory().workflows, subject.id):
            judged += adopt(subject, method, evidence) if method.id not in history.retired else []
        verdicts += judged
        if not any(each.accepted for each in judged):
            break
    write_cached(home, name, mark)
    return verdicts


def _compared(subject: Subject, runs: list[GuidedRun], evidence: Evidence) -> ComparedRuns:
    return ComparedRuns(runs, revisions_from(runs, subject.as_of(None).memory, evidence.records), evidence)


def _put(
    subject: Subject, origin: Origin, proposals: Iterable[Memory], evidence: Evidence, policy: policies.Policy
) -> list[CandidateJudged]:
    history = subject.history
    current = Current(subject.id, history.current_candidate, history.generation, subject.memory(), ())
    judged = {each.judged.candidate for each in history.verdicts}
    outcome = judge(((origin, memory) for memory in proposals), current, evidence, judged, policy)
    subject.append(outcome.events, outcome.blobs)
    return outcome.verdicts
