"""A picked workflow's steps, at today's lines and with as much quoted as there is room for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.locations import Location
from singularity.domain.handover.quotes import Quote, exactly, share_out
from singularity.domain.handover.size_limit import Part, size_of

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Step


class PlacedStep(NamedTuple):
    """A step with the files to create and the one to copy, or with its locations in one file."""

    step: Step
    confidence: float
    locations: Sequence[Location] = ()
    new_files: Sequence[str] = ()
    model: Quote | None = None
    is_asked_for: bool = False  # so it is not optional for this task

    @property
    def quotes(self) -> list[Quote]:
        return [each for each in (self.model, *(location.quote for location in self.locations)) if each]


def parts_of(steps: Sequence[PlacedStep], room: int) -> list[Part]:
    """Return one part for each step. Together they take about `room` bytes, unless they need more without quotes."""
    quotes = [quote for step in steps for quote in step.quotes]
    bare = sum(size_of(_part(step, iter([[]] * len(step.quotes))).text) for step in steps)
    kept = iter(share_out(quotes, room - bare))
    return [_part(step, kept) for step in steps]


def _part(placed: PlacedStep, kept: Iterator[Sequence[int]]) -> Part:
    """Return the step's part. `kept` yields the lines to show of each of its quotes."""
    step, model = placed.step, placed.model
    if placed.new_files:
        path, length = (model.outline.path, len(model.outline.lines)) if model else ("", 0)
        lines = exactly(model.outline, next(kept)) if model else []
        text = rendering.creation(step, placed.new_files, path, lines, length)
        return Part(text, placed.confidence, numbered=True, created=placed.new_files)
    locations = [
        each._replace(excerpt=sorted({*each.excerpt, *exactly(each.quote.outline, next(kept))}), quote=None)
        if each.quote
        else each
        for each in placed.locations
    ]
    keys = [file_key(locations[0].path)]
    text = rendering.edit(step, locations, is_asked_for=placed.is_asked_for)
    return Part(text, placed.confidence, keys, locations, numbered=True)
