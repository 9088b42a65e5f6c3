"""Steps that an agent took unasked. They are never required of the next agent, however often they were taken."""

from collections.abc import Iterable

from singularity.domain.records.record import Record


def is_volunteered(takers: Iterable[tuple[Record, str]]) -> bool:
    """Return whether at least half of a step's annotated records say that the agent took it unasked.

    `takers` gives each record that took the step, with the step's path in that record.
    """
    needs = [
        {step.need for step in record.annotation.steps if path in step.files}
        for record, path in takers
        if record.annotation
    ]
    votes = [each == {"volunteered"} for each in needs if each]
    return any(votes) and 2 * sum(votes) >= len(votes)
