"""What a round of learning asks a model about. `only_for_news` leaves out what a model has already been over."""

from collections.abc import Iterable, Sequence

from singularity.domain.log.events import EditsVerified
from singularity.domain.records.record import Record
from singularity.domain.refine.annotations.asking import unread
from singularity.domain.refine.editing.asking import Purpose

RECORDS_A_ROUND = 3  # so that the round's cap leaves room for the workflows
WHOLE_ROUND: tuple[Purpose, ...] = ("revise", "cues")


def records_due(records: Sequence[Record], *, only_for_news: bool) -> list[Record]:
    """Return the records to annotate in this round, newest first."""
    in_sessions = [record for record in records if record.stretches]
    return unread(in_sessions[-RECORDS_A_ROUND:] if only_for_news else in_sessions, commits_too=False)[:RECORDS_A_ROUND]


def purposes_due(records: Sequence[Record], earlier: Iterable[EditsVerified], *, only_for_news: bool) -> list[Purpose]:
    """Return the kinds of edit to ask for. A call that failed is not among the `earlier`, so it is made again."""
    seen = {edits.purpose: edits.newest_record for edits in earlier} if only_for_news else {}
    return [purpose for purpose in WHOLE_ROUND if records and seen.get(purpose) != records[-1].id]
