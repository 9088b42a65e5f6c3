"""From the chosen files to lines of today's tree."""

from __future__ import annotations

from types import SimpleNamespace

from singularity.domain.places.insertion import Gap, insertion_point, list_span
from singularity.domain.places.labels import is_declaration
from singularity.domain.places.outline import DEEPEST
from singularity.domain.recall.heat import RANGE, warm_ranges
from singularity.domain.recall.phrases import NAME
from singularity.domain.spelling import fill, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any, Literal

    from singularity.domain.places.finder import Span
    from singularity.domain.places.outline import Outline
    from singularity.domain.recall.choosing import Lead
    from singularity.domain.recall.knowledge import Knowledge
    from singularity.domain.recall.signals import Signals
    from singularity.domain.recall.today import Today
    from singularity.domain.workflows.workflow import Place, Step, Workflow

LINES = 200  # that one hand-over points to: a reader who is sent to more might as well search
FEWEST_LINES, MOST_LINES = 30, 150  # in one file, unless fewer will do
FIRST_COME = 1.15  # the surer files come first, and get more than an even share
FIRM = 0.7  # of the changes to a file
TINY_FILE, SMALL_BLOCK, LONG_LIST = 25, 40, 120  # lines; these are shown whole


class Spot(SimpleNamespace):
    """Not a NamedTuple, because `typing` is slow to import."""

    path: str
    start: int  # from 1, inclusive
    end: int
    blocks: Sequence[str] = ()
    order: Literal["", "sorted", "appended", "prepended"] = ""  # for an entry in a list
    line: int = 0  # the number that the entry will have
    entry: str = ""  # the name, as it is spelled here
    excerpt: Sequence[tuple[int, str]] = ()
    times: int = 0
    of: int = 0

    def __init__(self, path: str, start: int, end: int, **details: object) -> None:
        super().__init__(path=path, start=start, end=end, **details)

    def but(self, **changes: Any) -> Spot:
        return Spot(**(vars(self) | changes))


class Spotter:
    def __init__(self, knowledge: Knowledge, today: Today) -> None:
        self._knowledge, self._today = knowledge, today
        self._lines_left = LINES

    def of_step(
        self,
        workflow: Workflow,
        step: Step,
        path: str,
        uses: Sequence[dict[str, str]],
        signals: Signals,
        among: int = 4,
    ) -> list[Spot]:
        """None if the step's file or all its places are gone. It is `among` that many files that are still to come."""
        earlier = next((each.earlier for each in workflow.blanks if each.label == NAME), ())
        most = self._share(among * max(len(step.places), 1))
        spots = [spot for place in step.places for spot in self._of_place(place, path, uses, earlier, signals, most)]
        # A blank picks a file that may never have had the places that its siblings have.
        if not spots and not (step.places and path == step.path):
            spots = self._warm(path, signals, self._share(among))
        elif spots and not any(map(_is_firm, step.places)):
            # Where earlier changes were scattered, the task's own words say more than their blocks.
            spots = [*(spot for spot in spots if spot.line), *self._warm(spots[0].path, signals, self._share(among))]
        return self._spent(spots)

    def of_lead(self, lead: Lead, among: int) -> list[Spot]:
        return self._spent(self._warm(lead.path, lead.signals, self._share(among)))

    def _share(self, among: int) -> int:
        """In ranges."""
        lines = min(self._lines_left * min(FIRST_COME / among, 1), MOST_LINES)
        return int(max(lines, FEWEST_LINES) // RANGE)

    def _spent(self, spots: list[Spot]) -> list[Spot]:
        self._lines_left -= sum(spot.end - spot.start + 1 for spot in spots)
        return spots

    def _of_place(
        self,
        place: Place,
        path: str,
        uses: Sequence[dict[str, str]],
        earlier: Sequence[str],
        signals: Signals,
        most: int,
    ) -> Iterator[Spot]:
        blocks = [fill(block, uses[0]) for block in place.blocks]
        if not (found := self._today.block(path, blocks)):
            return
        home, outline, span = found
        body = (span[0] + bool(blocks), span[1])
        base = Spot(home, span[0] + 1, span[1] + 1, blocks=blocks, times=place.count, of=place.of)
        entries = []
        for name in dict.fromkeys(values.get(NAME, "") for values in uses) if place.entry else ():
            if gap := insertion_point(outline, body, name, earlier, appended=place.entry == "appended"):
                spelled = spell(name, place.spelling) if name and place.spelling else ""
                entries.append(_between(base, outline, gap).but(entry=spelled))
        if entries:
            yield from entries
        elif place.entry and (listed := list_span(outline, body, earlier)) and listed[1] - listed[0] <= LONG_LIST:
            yield base.but(start=listed[0] + 1, end=listed[1] + 1)
        elif span[1] - span[0] <= SMALL_BLOCK:
            yield base
        else:
            ranges = warm_ranges(outline, self._knowledge.past_edits(path), signals, most, span)
            yield from (within(base, outline, each) for each in sorted(ranges))
            yield from [] if ranges else [base]

    def _warm(self, path: str, signals: Signals, most: int) -> list[Spot]:
        if not (found := self._today.file(path)) or not found[1].lines:
            return []
        home, outline = found
        whole = Spot(home, 1, len(outline.lines))
        ranges = warm_ranges(outline, self._knowledge.past_edits(path), signals, most) if whole.end > TINY_FILE else []
        return [within(whole, outline, each) for each in sorted(ranges)] or [whole]


def _is_firm(place: Place) -> bool:
    return place.count >= FIRM * place.of


def _between(spot: Spot, outline: Outline, gap: Gap) -> Spot:
    telling = (at + (outline.lines[at].strip() == "{") for at in gap.neighbours)
    excerpt = [(at + 1, outline.lines[at]) for at in telling if at < len(outline.lines)]
    start, end = max(gap.before, 1), min(gap.before + 1, len(outline.lines))
    return spot.but(start=start, end=end, order=gap.order, line=gap.before + 1, excerpt=excerpt)


def within(spot: Spot, outline: Outline, span: Span) -> Spot:
    """The range, with the blocks that hold its middle."""
    middle = (span[0] + span[1]) // 2
    middle = next((at for at in range(middle, span[1] + 1) if outline.depth(at) < DEEPEST), middle)
    is_header = outline.end_of(middle, beyond=middle) > middle
    inside = middle + 1 if is_header else middle  # a header counts as inside its own block
    depth = outline.depth(middle)
    blocks = outline.blocks_above(inside, depth + inside - middle) if depth < DEEPEST else ()
    named = [*blocks[:1], *(block for block in blocks[1:2] if is_declaration(block))]
    return spot.but(start=span[0] + 1, end=span[1] + 1, blocks=named)
