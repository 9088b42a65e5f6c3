"""A line that the user asks memory to keep."""

from collections.abc import Container
from itertools import count

from singularity.domain.base.errors import UsageError
from singularity.domain.habits.evidence import id_for
from singularity.domain.memory.habits import Remembered
from singularity.domain.notes.remembered import LONGEST_LINE
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact


def line_to_remember(text: str, on: str, retired: Container[str]) -> Remembered:
    """Validate and redact a line, and give it an id.

    The same line gets the same id, unless that id was retired: then the user has changed their mind again.
    """
    if len(text) > LONGEST_LINE or len(on) > LONGEST_LINE:
        raise UsageError(f"A line has at most {LONGEST_LINE} characters. Longer guidance belongs in AGENTS.md.")
    if not (text := redact(plain(text, LONGEST_LINE))):
        raise UsageError("The line is empty. Say what agents should be told.")
    on = plain(on, LONGEST_LINE)
    ids = (id_for("remembered", text, on, str(attempt)) for attempt in count())
    return Remembered(id=next(each for each in ids if each not in retired), text=text, on=on)
