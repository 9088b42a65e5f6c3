"""The audit: every verdict of a subject, judged again from the log as it then stood."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from singularity.domain.base.errors import ErasedError
from singularity.domain.log.blobs import Blobs
from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import Origin
from singularity.domain.log.identity import Ref
from singularity.domain.memory.revisions import DECISIONS, Verdict
from singularity.domain.records.evidence import Evidence
from singularity.domain.refine.auditing import (
    Judgement,
    Outcome,
    as_logged,
    holds,
    judge_again,
    rests_on_borrowed_records,
)
from singularity.projections.history import History, fold_history
from singularity.projections.memory import memory_of
from singularity.projections.records import evidence_of


class AuditFinding(Struct, frozen=True, kw_only=True):
    candidate: Ref
    version: int | None
    at: float
    origin: Origin
    policy: str
    outcome: Outcome
    logged: Judgement
    again: Judgement | None  # None where there is nothing to replay
    code_changed: bool


class Audit:
    """An audit of one subject's verdicts. It folds the log itself, because it cannot trust a checkpoint."""

    def __init__(self, log: Iterable[Logged], blobs: Blobs, subject: str) -> None:
        self._log = [each for each in log if each.envelope.subject == subject]
        self._blobs, self._subject = blobs, subject
        self._evidence = lru_cache(maxsize=1)(self._derive)  # the candidates of one round share their evidence
        self.history = fold_history(History(), self._log, subject)

    def finding(self, verdict: Verdict) -> AuditFinding:
        try:
            outcome, again = self._examined(verdict)
        except ErasedError:
            outcome, again = "erased", None
        judged = verdict.judged
        return AuditFinding(
            candidate=judged.candidate,
            version=self.history.number_of(judged.candidate),
            at=verdict.at,
            origin=verdict.origin,
            policy=judged.policy,
            outcome=outcome,
            logged=as_logged(judged),
            again=again,
            code_changed=again is not None and again.judge != judged.judge,
        )

    def _examined(self, verdict: Verdict) -> tuple[Outcome, Judgement | None]:
        judged = verdict.judged
        if judged.policy in DECISIONS:
            return "decided", None
        seen = self._observed_before(verdict.position)
        if not self.history.erased.keys().isdisjoint(seen):
            return "erased", None
        evidence = self._evidence(seen)
        if rests_on_borrowed_records(judged, verdict.origin, evidence):
            return "elsewhere", None
        memory, current = (memory_of(each, self._blobs) for each in (judged.candidate, judged.against))
        again = judge_again(judged, verdict.origin, memory, current, evidence, self._subject)
        return "holds" if again and holds(judged, again, evidence, self._subject) else "differs", again

    def _observed_before(self, position: int) -> tuple[str, ...]:
        earlier = (each for each in self._log if each.position < position)
        return tuple(fold_history(History(), earlier, self._subject).observations)

    def _derive(self, seen: tuple[str, ...]) -> Evidence:
        return evidence_of(self.history, self._blobs, seen)
