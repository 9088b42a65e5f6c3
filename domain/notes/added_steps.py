"""The steps that the user has added to a workflow. No change backs them, so they are given as theirs."""

from collections.abc import Container, Mapping, Sequence

from singularity.domain.text.quoting import inert
from singularity.domain.text.spelling import fill

LONGEST_STEP = 700  # characters


def added_step_notes(
    steps: Sequence[str], uses: Sequence[Mapping[str, str]], said: Container[str]
) -> list[tuple[str, str]]:
    """Return a note for each step, filled in for each of the task's items."""
    filled = dict.fromkeys(fill(step, values) for values in uses or [{}] for step in steps)
    notes = ((f"added:{step}", f"From the user, a further step: {inert(step, LONGEST_STEP)}") for step in filled)
    return [note for note in notes if note[0] not in said]
