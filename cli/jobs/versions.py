"""Putting proposals before the gate."""

from collections.abc import Callable, Iterable

from singularity.cli.wiring import Subject
from singularity.domain.events import CandidateJudged, Origin
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.rounds import Current, judge, routine_proposals
from singularity.domain.records.evidence import Evidence

Proposer = Callable[[Current, Evidence], Iterable[tuple[Origin, Memory]]]


def propose(subject: Subject, proposer: Proposer) -> list[CandidateJudged]:
    history, memory = subject.history, subject.memory()
    generation = history.current.judged.generation if history.current else 0
    current = Current(
        subject.id, history.current_candidate, generation, memory, {r.id for r in subject.evidence(memory).records}
    )
    evidence = subject.evidence()
    outcome = judge(
        proposer(current, evidence), current, evidence, {each.judged.candidate for each in history.verdicts}
    )
    subject.append(outcome.events, outcome.blobs)
    return outcome.verdicts


def learn_from_news(subject: Subject) -> list[CandidateJudged]:
    has_news = set(subject.history.observations) - set(subject.memory().evidence)
    return propose(subject, routine_proposals) if has_news else []
