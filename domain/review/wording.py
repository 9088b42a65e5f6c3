"""The words of a review."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from singularity.domain.handover.rendering import LONGEST_LINE, path_of
from singularity.domain.text.quoting import as_code, plain

if TYPE_CHECKING:
    from singularity.domain.review.omissions import Missing
    from singularity.domain.review.review import Review

LONGEST_REASON = 300  # characters
LACKS = "The change still lacks:"
NOTHING = "Nothing is missing, as far as memory can tell."


def review_lines(review: Review) -> Iterator[str]:
    for workflow, name, _ in review.additions:
        yield f"This looks like: {plain(workflow.name, LONGEST_LINE)}, with name = {plain(name, LONGEST_LINE)}."
    yield from [LACKS, *map(line_for, review.missing)] if review.missing else [NOTHING]
    if review.tests:
        yield f"Its likeliest tests: {', '.join(map(path_of, review.tests))}"
    yield from review.check.worded().splitlines()


def line_for(missing: Missing) -> str:
    line = f"- {path_of(missing.path)}: {plain(missing.reason, LONGEST_REASON)}."
    if missing.command is None:
        return line
    return f"{line} It is generated: " + (
        f"run {as_code(missing.command, LONGEST_REASON)}." if missing.command else "do not edit it by hand."
    )
