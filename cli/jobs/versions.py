"""Putting proposals before the gate."""

from collections.abc import Callable, Sequence

from singularity.cli.wiring import Subject
from singularity.domain.events import CandidateJudged, Origin
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.rounds import Current, build, judge, with_evidence
from singularity.domain.records.evidence import Evidence

Proposer = Callable[[Current, Evidence], Sequence[tuple[Origin, Memory]]]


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
    """If what was induced is rejected, the new evidence is still taken in, so that leads and habits never go stale."""

    def proposals(current: Current, evidence: Evidence) -> list[tuple[Origin, Memory]]:
        return [
            ("learn", build(current, evidence)),
            ("evidence", with_evidence(current.memory, evidence)),
        ]

    return propose(subject, proposals) if set(subject.history.observations) - set(subject.memory().evidence) else []
