"""From the chosen files to lines of today's tree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Literal, NamedTuple

from singularity.domain.handover.line_ranges import likely_ranges
from singularity.domain.handover.quotes import Quote, exactly
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.handover.tuning import (
    FIRM,
    LIKELY_FILE,
    LONG_LIST,
    RANGES_IN_A_LEAD,
    RANGES_IN_A_STEP,
    RANGES_IN_LEADS,
    SMALL_BLOCK,
    TINY_FILE,
)
from singularity.domain.leads.signals import Signals
from singularity.domain.picking.phrases import NAME
from singularity.domain.picking.selection import Lead
from singularity.domain.places.finder import Span, find_blocks
from singularity.domain.places.labels import is_declaration, label
from singularity.domain.places.outline import DEEPEST, Outline
from singularity.domain.text.redaction import redact_line
from singularity.domain.text.spelling import fill, spell

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Place, Step, Workflow
    from singularity.domain.places.insertion import Gap


OPENINGS = ("{", "(", "[", ":", "do")  # a line that ends otherwise, as a docstring or a call does, declares nothing
LINES_TO_AN_ENTRY = 2  # of the comments between a gap and the next entry


class Location(NamedTuple):
    """A range of lines in today's tree, with what a hand-over says about it."""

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
    quote: Quote | None = None  # what the excerpt may grow by
    is_a_guess: bool = False  # part of a long block or file, chosen by the task's words and by earlier edits


class Locator:
    def __init__(self, recall_file: RecallFile, today: TreeLookup) -> None:
        self._recall_file, self._today = recall_file, today

    def of_places(
        self, workflow: Workflow, step: Step, places: Sequence[Place], path: str, uses: Sequence[dict[str, str]]
    ) -> list[Location]:
        """Return where the step edits the file: nowhere if that, or each of these places of the step, is gone.

        A guess still spans its whole block or file. Narrowing it is costly, and many are never shown.
        """
        earlier = next((each.earlier for each in workflow.blanks if each.label == NAME), ())
        locations = [location for place in places for location in self._of_place(place, path, uses, earlier)]
        if locations and not any(map(_is_firm, step.places)):
            # Where earlier changes were scattered, the task's own words say more than their blocks.
            entries = [location for location in locations if location.line]
            return [*entries[:1], *self._whole(locations[0].path)]
        if locations or (places and path == step.path):
            return locations
        # A blank picks a file that may never have had the places that its siblings have.
        return self._whole(path)

    def narrowed(self, locations: Sequence[Location], step: Step, path: str, signals: Signals) -> Iterator[Location]:
        """Yield what `of_places` found for a step's file, with each guess replaced by its likely ranges."""
        most = max(RANGES_IN_A_STEP // max(len(step.places), 1), 1)
        for each in locations:
            if not (each.is_a_guess and (found := self._today.file(each.path))):
                yield each
            elif each.of:  # a block that earlier changes edited
                edits, span = self._recall_file.past_edits(path), (each.start - 1, each.end - 1)
                yield from (within(each, found[1], at) for at in likely_ranges(found[1], edits, signals, most, span))
            else:
                yield from self._likely(each.path, signals, step.share, RANGES_IN_A_STEP)

    def of_lead(self, lead: Lead, among: int = 1) -> list[Location]:
        return self._likely(lead.path, lead.signals, lead.confidence, min(RANGES_IN_LEADS // among, RANGES_IN_A_LEAD))

    def likeliest_in(self, outline: Outline, span: Span, signals: Signals) -> Span:
        return likely_ranges(outline, self._recall_file.past_edits(outline.path), signals, 1, span)[0]

    def _of_place(
        self, place: Place, path: str, uses: Sequence[dict[str, str]], earlier: Sequence[str]
    ) -> Iterator[Location]:
        from singularity.domain.places.insertion import insertion_point, list_span
        from singularity.domain.places.namesakes import likest_block

        blocks = [fill(block, uses[0]) for block in place.blocks]
        if not (found := self._today.block(path, blocks)):
            return
        home, outline, span = found
        span = likest_block(outline, find_blocks(outline, blocks), earlier, self._recall_file.past_edits(path)) or span
        body = (span[0] + bool(blocks), span[1])
        base = Location(home, span[0] + 1, span[1] + 1, blocks=blocks, times=place.count, of=place.of)
        entries = []
        for name in dict.fromkeys(values.get(NAME, "") for values in uses) if place.entry else ():
            if gap := insertion_point(outline, body, name, earlier, appended=place.entry == "appended"):
                spelled = spell(name, place.spelling) if name and place.spelling else ""
                entries.append(between(base, outline, gap)._replace(entry=spelled))
        if entries:
            yield from entries
        elif place.entry and (listed := list_span(outline, body, earlier)) and listed[1] - listed[0] <= LONG_LIST:
            yield base._replace(start=listed[0] + 1, end=listed[1] + 1)
        else:
            yield base._replace(is_a_guess=span[1] - span[0] > SMALL_BLOCK)

    def _whole(self, path: str) -> list[Location]:
        if not (found := self._today.file(path)) or not (length := len(found[1].lines)):
            return []
        return [Location(found[0], 1, length, is_a_guess=length > TINY_FILE)]

    def _likely(self, path: str, signals: Signals, chance: float, most: int) -> list[Location]:
        whole, found = self._whole(path), self._today.file(path)
        if not (found and whole and whole[0].is_a_guess):
            return whole
        outline = found[1]
        most = most if chance >= LIKELY_FILE else 1
        ranges = likely_ranges(outline, self._recall_file.past_edits(path), signals, most, chance=chance)
        return [within(whole[0], outline, each) for each in ranges]


def _is_firm(place: Place) -> bool:
    return place.count >= FIRM * place.of


def between(location: Location, outline: Outline, gap: Gap) -> Location:
    """Return the location at a gap, with the entries on either side and the lines that an edit can hold on to."""
    telling = [at + (outline.lines[at].strip() == "{") for at in gap.neighbours]
    below = range(gap.before, min(max(telling), gap.before + LINES_TO_AN_ENTRY))
    above = range(max(min(telling) + 1, gap.before - 2), gap.before)
    excerpt = exactly(outline, [*telling, *above, *below])
    start, end = max(gap.before, 1), min(gap.before + 1, len(outline.lines))
    return location._replace(start=start, end=end, order=gap.order, line=gap.before + 1, excerpt=excerpt)


def within(location: Location, outline: Outline, span: Span) -> Location:
    """Return the location narrowed to the span, with the blocks that hold most of that."""
    samples = [_blocks_at(outline, span[0] + (span[1] - span[0]) * share // 6, span[1]) for share in (1, 3, 5)]
    held = (each[:depth] for depth in (2, 1) for each in samples if len(each) >= depth)
    named = next((blocks for blocks in held if sum(each[: len(blocks)] == blocks for each in samples) > 1), [])
    return location._replace(start=span[0] + 1, end=span[1] + 1, blocks=named)


def _blocks_at(outline: Outline, line: int, last: int) -> list[str]:
    """Return the outermost block at a line, and the next if it helps a reader. A header is inside its own block."""
    around = chain(range(line, last + 1), range(line - 1, max(line - LONG_LIST, -1), -1))  # it may be all docstring
    if (at := next((at for at in around if outline.depth(at) < DEEPEST), None)) is None:
        return []
    header_lines = outline.down_to(at)
    headers = [redact_line(outline.path, outline.lines[each]) for each in header_lines]
    if outline.end_of(at, beyond=at) == at:
        headers.pop()
    inner = [each for each in headers[1:2] if outline.is_document or each.rstrip().endswith(OPENINGS)]
    return [*map(label, headers[:1]), *filter(is_declaration, map(label, inner))]
