"""Every verdict of a subject, with memory as it then was."""

from collections.abc import Iterator, Sequence, Set
from typing import Any, NamedTuple, TypeVar

from singularity.domain.base.errors import ErasedError
from singularity.domain.log.blobs import Blobs, load_one
from singularity.domain.log.events import AttemptObserved, CommitObserved
from singularity.domain.log.identity import Ref
from singularity.domain.memory.revisions import Verdict
from singularity.domain.records.record import ID_LENGTH
from singularity.projections.history import History
from singularity.projections.memory import ErasedParts, InUse, gap_in, in_use

T = TypeVar("T")


class Point(NamedTuple):
    verdict: Verdict
    used: InUse | None  # None: all of it was erased
    gap: ErasedParts | None
    records: int  # how many of today's records it had learned from
    objections: Sequence[str]


def timeline(history: History, blobs: Blobs, records: Set[str]) -> Iterator[Point]:
    """Yield a point for each verdict, oldest first.

    `records` are the ids of today's records. A part that versions share is read once.
    """
    blobs, observed = _ReadOnce(blobs), _records_by_event(history)
    for verdict in history.verdicts:
        judged = verdict.judged
        try:
            gap = gap_in(history, blobs, judged.candidate)
            used = None if gap and gap.everything else in_use(history, blobs, judged.candidate, verdict.position)
        except ErasedError:
            gap, used = ErasedParts(everything=True), None
        learned_from = records & set(map(observed.get, used.memory.evidence if used else ()))
        objections = load_one(blobs, judged.objections, list[str]) if judged.objections else ()
        yield Point(verdict, used, gap, len(learned_from), objections)


def _records_by_event(history: History) -> dict[str, str]:
    return {
        name: (event.commit if isinstance(event, CommitObserved) else event.attempt)[:ID_LENGTH]
        for name, event in history.observations.items()
        if isinstance(event, CommitObserved | AttemptObserved)
    }


class _ReadOnce:
    def __init__(self, blobs: Blobs) -> None:
        self._blobs, self.present = blobs, blobs.present
        self._read: dict[object, dict[Ref, Any]] = {}

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]:
        read = self._read.setdefault(kind, {})
        if unread := [ref for ref in refs if ref not in read]:
            read.update(zip(unread, self._blobs.load(unread, kind), strict=True))
        return [read[ref] for ref in refs]
