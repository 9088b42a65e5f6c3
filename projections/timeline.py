"""A subject's past: every verdict with memory as it then was, and what the user has retired."""

from collections.abc import Iterator, Sequence, Set
from typing import Any, NamedTuple, TypeVar

from singularity.domain.base.errors import ErasedError
from singularity.domain.log.blobs import Blobs, load_one
from singularity.domain.log.events import AttemptObserved, CommitObserved
from singularity.domain.log.identity import Ref
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import Verdict, current_among
from singularity.domain.records.record import ID_LENGTH
from singularity.projections.history import History
from singularity.projections.memory import ErasedParts, InUse, gap_in, in_use

T = TypeVar("T")

NOTHING = InUse(None, Memory(), [])


class Point(NamedTuple):
    verdict: Verdict
    used: InUse | None  # None: all of it was erased
    gap: ErasedParts | None
    records: int  # how many of today's records it had learned from
    objections: Sequence[str]
    before: InUse | None  # what it was judged against; None if either has lost text, which would pass for a change

    @property
    def is_whole(self) -> bool:
        return self.used is not None and not (self.gap and self.gap.is_in_text)


def timeline(history: History, blobs: Blobs, records: Set[str]) -> Iterator[Point]:
    """Yield a point for each verdict, oldest first.

    `records` are the ids of today's records. A part that versions share is read once.
    """
    blobs, observed = ReadOnce(blobs), _records_by_event(history)
    whole: dict[Ref | None, InUse] = {None: NOTHING}
    for verdict in history.verdicts:
        judged = verdict.judged
        try:
            gap = gap_in(history, blobs, judged.candidate)
            used = None if gap and gap.everything else in_use(history, blobs, judged.candidate, verdict.position)
        except ErasedError:
            gap, used = ErasedParts(everything=True), None
        learned_from = records & set(map(observed.get, used.memory.evidence if used else ()))
        objections = load_one(blobs, judged.objections, list[str]) if judged.objections else ()
        point = Point(verdict, used, gap, len(learned_from), objections, before=None)
        if used and point.is_whole:
            point = point._replace(before=whole.get(judged.against))
            whole.setdefault(judged.candidate, used)
        yield point


def as_used(history: History, blobs: Blobs, candidate: Ref | None, position: int) -> InUse:
    """Return a version as it was used at a log position or, if that is earlier, at its verdict. Erased, it is empty."""
    judged = next((each.position for each in history.verdicts if each.judged.candidate == candidate), 0)
    try:
        return in_use(history, blobs, candidate, max(position, judged))
    except ErasedError:
        return NOTHING


def before_retirement(history: History, blobs: Blobs) -> Iterator[tuple[str, int, InUse]]:
    """Yield each retired item's id, the position of its retirement, and memory just before that. Newest first."""
    for item, position in sorted(history.retired.items(), key=lambda each: -each[1]):
        current = current_among([each for each in history.verdicts if each.position < position])
        yield item, position, as_used(history, blobs, current.judged.candidate if current else None, position - 1)


def _records_by_event(history: History) -> dict[str, str]:
    return {
        name: (event.commit if isinstance(event, CommitObserved) else event.attempt)[:ID_LENGTH]
        for name, event in history.observations.items()
        if isinstance(event, CommitObserved | AttemptObserved)
    }


class ReadOnce:
    """Blobs that are decoded once, however many versions share them."""

    def __init__(self, blobs: Blobs) -> None:
        self._blobs, self.present = blobs, blobs.present
        self._read: dict[object, dict[Ref, Any]] = {}

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]:
        read = self._read.setdefault(kind, {})
        if unread := [ref for ref in refs if ref not in read]:
            read.update(zip(unread, self._blobs.load(unread, kind), strict=True))
        return [read[ref] for ref in refs]
