"""What an agent did unasked is never required of the next one, however often it was done."""

from collections.abc import Iterable

from singularity.domain.records.record import Record


def is_volunteered(takers: Iterable[tuple[Record, str]]) -> bool:
    """Of a step, given each record that took it and the path there: half or more of those that were read say so."""
    needs = [
        {step.need for step in record.annotation.steps if path in step.files}
        for record, path in takers
        if record.annotation
    ]
    votes = [each == {"volunteered"} for each in needs if each]
    return any(votes) and 2 * sum(votes) >= len(votes)
