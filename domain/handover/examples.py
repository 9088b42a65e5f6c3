"""A family's steps as a worked example: one member's own files, and its entry in each list."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from singularity.domain.handover import tuning
from singularity.domain.handover.locations import Location, Locator, between, within
from singularity.domain.handover.old_value import without_tests
from singularity.domain.handover.quotes import Quote
from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.leads.signals import Signals
from singularity.domain.picking.cues import Pick
from singularity.domain.picking.phrases import NAME
from singularity.domain.places.entries import entries_in, entries_naming, entry_naming, entry_span, headers_of
from singularity.domain.places.finder import Span
from singularity.domain.places.insertion import Gap, before_strangers, gap_among
from singularity.domain.places.outline import Outline
from singularity.domain.text.file_kinds import PROGRAMS, SETTINGS, is_test, kind_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import paths_by_key
from singularity.domain.text.others_files import is_changelog
from singularity.domain.text.spelling import fill, occurrences, spell

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Place, Step


class Example:
    """The places of a pick's steps, each with the lines that show what to write there."""

    def __init__(
        self, pick: Pick, paths: Collection[str], today: TreeLookup, locator: Locator, signals: Signals
    ) -> None:
        self._pick, self._paths, self._today, self._locator, self._signals = pick, paths, today, locator, signals
        workflow = pick.workflow
        self._label, self._names = next(((each.label, each.earlier) for each in workflow.blanks), (NAME, ()))
        self._keys = {key_of(name): name for name in self._names}
        self._extends = bool(workflow.family and workflow.family.extends)

    def path_for(self, step: Step, path: str, values: Mapping[str, str]) -> str:
        """Return a member's file as the tree has it. Where a new one's folder is open, it is the example's."""
        if self._extends and "{" in step.path and path not in self._paths:
            return self._file_of(step, values.get(self._label, "")) or path
        if step.action == "create" and "*/" in path and (model := self._file_of(step, self._pick.example)):
            *folders, base = path.split("/")
            return "/".join([*(b if a == "*" else a for a, b in zip(folders, model.split("/"), strict=False)), base])
        return path

    def file_to_copy(self, step: Step) -> Quote | None:
        """Return the example's own file for a step that creates one, or else the latest such file."""
        path = self._file_of(step, self._pick.example) or step.example
        if path not in self._paths or not (found := self._today.file(path)):
            return None
        lines = found[1].lines
        tests = len(lines) - len(without_tests(lines))
        return Quote(found[1], range(len(lines)), self._weight(step, is_own=True), tests)

    def locations(self, step: Step, path: str, uses: Sequence[dict[str, str]]) -> list[Location]:
        if self._extends and "{" in step.path:
            return self._in_own_file(step, path, uses)
        if is_changelog(path) and not any(place.blocks and place.count > place.of / 2 for place in step.places):
            return self._in_changelog(step, path)
        listed = [place for place in step.places if place.lead is not None]
        in_lists = [each for place in listed for each in self._in_list(step, place, path, uses)]
        others = [each for each in step.places if each.lead is None and not (in_lists and self._is_vague(each, path))]
        found = self._locator.of_places(self._pick.workflow, step, others, path, uses) if others or not listed else []

        def shown(locations: Sequence[Location]) -> list[Location]:
            ranges = _without_overlaps(self._locator.narrowed(locations, step, path, self._signals))
            return [*in_lists, *(self._with_quote(step, each) for each in ranges)]

        rough = [*in_lists, *found]
        # Scattered edits were earlier members' own work. They say nothing of a new one, and their lines cost a read.
        is_one_block = sum(bool(place.blocks) for place in step.places) == 1 and all(each.times for each in rough)
        if is_one_block or not (rough and self._pick.example):
            return shown(found)
        sure = [each for each in found if not each.is_a_guess]
        may_overlap = not all(each.line for each in sure)  # a guess then joins the range that it runs into
        known = [each for each in shown(found if may_overlap else sure) if not each.is_a_guess]
        return known or self._where_it_is_used(step, rough[0].path) or (shown(found) if step.required else [])

    def _where_it_is_used(self, step: Step, path: str) -> list[Location]:
        """Return the few short statements of a file that name the example."""
        if not (found := self._today.file(path)):
            return []
        outline, spans = found[1], entries_naming(found[1], self._pick.example)
        if len(spans) > tuning.MOST_USES:
            return []
        spans = [(first, min(last, first + tuning.LONG_ENTRY)) for first, last in spans]
        return [self._quoting(step, within(Location(path, 0, 0), outline, span), outline, span) for span in spans]

    def _is_vague(self, place: Place, path: str) -> bool:
        """Return whether it is somewhere in a long block. Beside a file's lists, that was some member's own work."""
        found = None if place.entry else self._today.block(path, place.blocks)
        return bool(found and found[2][1] - found[2][0] > tuning.LONG_LIST)

    def _in_changelog(self, step: Step, path: str) -> list[Location]:
        """Return the top of the file. Its older entries may share the task's words, but nothing is added there."""
        if not (found := self._today.file(path)) or not (length := min(len(found[1].lines), tuning.CHANGELOG_TOP)):
            return []
        return [self._quoting(step, Location(found[0], 1, length), found[1], (0, length - 1), tuning.AN_ENTRY / 2)]

    def _in_list(self, step: Step, place: Place, path: str, uses: Sequence[dict[str, str]]) -> Iterator[Location]:
        if not (found := self._today.block(path, place.blocks)):
            return
        home, outline, _ = found
        entries = entries_in(outline, place.blocks, place.lead or "", self._keys)
        lines = {key: at for at, key in reversed(entries.items())}
        base = Location(home, 0, 0, blocks=place.blocks, times=place.count, of=place.of)
        names = dict.fromkeys(values.get(self._label, "") for values in uses)
        if self._extends:
            spans = (entry_span(outline, lines[key]) for name in names if (key := key_of(name)) in lines)
            yield from (self._in_own_entry(step, base, outline, span) for span in spans)
            return
        newest = [lines[key] for name in self._names[: self._pick.workflow.changes] if (key := key_of(name)) in lines]
        model = lines.get(key_of(self._pick.example))
        for number, name in enumerate(names if entries else ()):
            gap = gap_among(outline, list(entries.items()), newest, name, appended=place.entry == "appended")
            beside = next(iter(newest), max(entries)) if model is None else model
            gap = gap or Gap(entry_span(outline, beside)[1] + 1, "", [beside])
            shown = entry_span(outline, like := gap.neighbours[0] if model is None else model)
            gap = before_strangers(outline, gap, place.lead or "", name)
            written = _like(outline.lines[like], self._keys[entries[like]], spell(name, place.spelling), place.lead)
            location = between(base, outline, gap)._replace(entry=written if name else "")
            yield location if number else self._quoting(step, location, outline, shown)

    def _in_own_entry(self, step: Step, base: Location, outline: Outline, span: Span) -> Location:
        """Return where a member's entry is likely to change. The rest of it is quoted as far as there is room."""
        first, last = (
            span if span[1] - span[0] < tuning.SHORT_ENTRY else self._locator.likeliest_in(outline, span, self._signals)
        )
        location = self._quoting(step, base._replace(start=first + 1, end=last + 1), outline, (first, last))
        assert location.quote
        lines = list(dict.fromkeys([span[0], *location.quote.lines, *range(span[0], span[1] + 1)]))
        return location._replace(quote=location.quote._replace(lines=lines, spare=span[1] - span[0] - (last - first)))

    def _in_own_file(self, step: Step, path: str, uses: Sequence[dict[str, str]]) -> list[Location]:
        """Return where a member's own file is likely to change. The rest of it is quoted as far as there is room."""
        if not (found := self._today.file(path)) or not found[1].lines:
            return []
        home, outline = found
        everything = range(len(outline.lines))
        locations = [Location(home, 1, len(everything))]
        if len(everything) > tuning.SHORT_FILE:
            whole = self._locator.of_places(self._pick.workflow, step, (), home, uses)
            ranges = self._locator.narrowed(whole, step, home, self._signals)
            locations = _without_overlaps(in_whole_blocks(each, outline) for each in ranges)
        first = [at for each in locations for at in range(each.start - 1, each.end)]
        lines = list(dict.fromkeys([*first, *everything]))
        quote = Quote(outline, lines, self._weight(step, is_own=True), len(lines) - len(set(first)))
        return [*locations[:-1], locations[-1]._replace(quote=quote)]

    def _with_quote(self, step: Step, location: Location) -> Location:
        """Return a place that only history knows with the example's entry in it, or else with its own lines."""
        if not (found := self._today.block(location.path, location.blocks) or self._today.block(location.path, ())):
            return location
        _, outline, block = found
        span = (location.start - 1, location.end - 1)
        if entry := entry_naming(outline, block if location.line else span, self._pick.example):
            return self._quoting(step, location, outline, entry)
        if location.line and location.excerpt:
            return self._quoting(step, location, outline, entry_span(outline, location.excerpt[0][0] - 1))
        recent = (entry_naming(outline, span, name) for name in self._names[: self._pick.workflow.changes])
        if self._pick.example and (entry := next(filter(None, recent), None)):
            return self._quoting(step, location, outline, entry)
        return self._quoting(step, location, outline, span, tuning.AN_ENTRY / 2)

    def _quoting(self, step: Step, location: Location, outline: Outline, span: Span, share: float = 1.0) -> Location:
        share *= tuning.DATA if kind_of(outline.path) in SETTINGS and span[1] - span[0] >= tuning.LONG_ENTRY else 1.0
        return location._replace(quote=Quote(outline, range(span[0], span[1] + 1), share * self._weight(step)))

    def _weight(self, step: Step, *, is_own: bool = False) -> float:
        if is_test(fill(step.path, self._pick.uses[0][1])):
            return tuning.A_TEST * step.share
        own = [each for each in self._pick.workflow.steps if "{" in each.path and each.required]
        is_main = step is next((each for each in own if kind_of(each.path) in PROGRAMS), self._pick.workflow.steps[0])
        return step.share * (tuning.AN_ENTRY if not is_own else tuning.MAIN_FILE if is_main else tuning.OTHER_FILE)

    def _file_of(self, step: Step, name: str) -> str:
        return paths_by_key(step.path, self._paths).get(key_of(name), "") if name and "{" in step.path else ""


def in_whole_blocks(location: Location, outline: Outline) -> Location:
    """Return the range grown to the ends of the short blocks that it begins or ends in. Half a test is no model."""
    first, last = location.start - 1, location.end - 1
    for at in (first, last):
        spans = ((header, outline.end_of(header)) for header in headers_of(outline, at))
        start, end = next((span for span in spans if span[1] - span[0] < tuning.SMALL_BLOCK), (at, at))
        first, last = min(first, outline.start_of(start)), max(last, end)
    return location._replace(start=first + 1, end=last + 1)


def _like(line: str, member: str, spelled: str, lead: str | None) -> str:
    """Return the new name as the whole identifier that the member has in its entry, such as `ParquetExporter`."""
    start, end = next((span for span in sorted(occurrences(member, line)) if span[0] >= len(lead or "")), (0, 0))
    before, after = re.split(r"\W", line[:start])[-1], re.split(r"\W", line[end:])[0]
    return before + spelled + after if end else spelled


def _without_overlaps(locations: Iterable[Location]) -> list[Location]:
    """Return the locations with ranges that overlap joined. Two places in one block may lead to the same lines."""
    kept: list[Location] = []
    for each in locations:
        ranges = (at for at, other in enumerate(kept) if not (other.line or each.line) and other.path == each.path)
        at = next((at for at in ranges if kept[at].start <= each.end and each.start <= kept[at].end), None)
        if at is None:
            kept.append(each)
        else:
            kept[at] = kept[at]._replace(start=min(kept[at].start, each.start), end=max(kept[at].end, each.end))
    return kept
