"""A route as a hand-over: its steps with today's code, its warnings and its checks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.domain.base.section_file import SectionFile
from singularity.domain.handover.locations import Location, within
from singularity.domain.handover.rendering import LONGEST_LINE, chain, code, path_of
from singularity.domain.handover.route_selection import Route
from singularity.domain.handover.size_limit import Part, Section, notes
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import AN_EXCERPT
from singularity.domain.notes.pitfalls import describe
from singularity.domain.picking.phrases import NAME_BLANK
from singularity.domain.places.finder import Anchors
from singularity.domain.places.outline import Outline
from singularity.domain.text.command_lines import command_key, joined
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.paths import has_a_home
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import quotable

if TYPE_CHECKING:
    from singularity.domain.memory.routes import RouteStep, Site


AROUND = 2  # lines on each side of an anchor
MOST_SHOWN = 12  # lines of one excerpt
MOST_WARNINGS = 4


def route_sections(route: Route, section_file: SectionFile, tree: Tree) -> list[Section]:
    today, warnings = TreeLookup(tree, section_file.plain("about")["last_commit"]), section_file.as_objects("warnings")
    kind, parts = route.kind, []
    for step in (*route.steps, *route.open):
        share = len(step.evidence) / len(kind.evidence)
        moved = list(_of_the_member(step, route.lines, today))
        sites = (site for site in step.sites if all(location.path != site.path for location in moved))
        locations = [*moved, *(location for site in sites for location in _locations(site, today))]
        if locations or not step.sites or step.example:  # else all that it edited is gone
            text = _step(step, len(kind.evidence), step in route.open, locations, today)
            parts.append(Part(text, share, locations=locations, numbered=True))
            parts += [Part(_code_of(location), share * AN_EXCERPT) for location in locations if location.excerpt]
    created = [file for step in route.steps if step.example for file in step.files if "*" in file]
    if not parts or (created and not any(has_a_home(file, tree.paths) for file in created)):
        return []
    checks = list(dict.fromkeys(step.check for step in route.steps if step.check))
    closing = [(each.id, describe(each)) for each in warnings if each.id in kind.warnings][:MOST_WARNINGS]
    closing += [(command_key(checks[0]), f"Check: {joined(checks)}")] if checks else []
    heading = f"{plain(kind.name, LONGEST_LINE)} (like {len(kind.evidence)} earlier changes)"
    return [Section(heading, parts, "route", kind.id), notes(closing)]


def _step(step: RouteStep, of: int, is_open: bool, locations: Sequence[Location], today: TreeLookup) -> str:
    when = (f"If {plain(step.condition, LONGEST_LINE)}: " if step.condition else "Optional: ") if is_open else ""
    lines = [f"{when}{plain(step.name, LONGEST_LINE)} ({len(step.evidence)} of {of})"]
    for location in locations:
        blocks = f", in {chain(location.blocks)}" if location.blocks else ""
        lines.append(f"   {path_of(location.path)}:{location.start}-{location.end}{blocks}")
    for site in step.sites:
        found = today.file(site.path)
        if marks := [plain(mark, LONGEST_LINE) for mark in site.landmarks if found and mark in found[1].text]:
            lines.append(f"   Landmarks in {path_of(site.path)}: {', '.join(marks)}")
    lines += [f"   {path_of(file)}" for file in step.files if "*" in file and file not in step.name]
    if step.example and today.file(step.example):
        lines.append(f"   The latest one is {path_of(step.example)}.")
    return "\n".join(lines)


def _of_the_member(step: RouteStep, lines: Sequence[str], today: TreeLookup) -> Iterator[Location]:
    """Yield those lines of the task's member that are in the step's files."""
    for at, _, path in (line.partition(":") for line in lines):
        if any(_fits(pattern, path) for pattern in step.files) and (found := today.file(path)):
            yield from _excerpts(*found, [(int(at), int(at))])


def _fits(pattern: str, path: str) -> bool:
    return pattern == path or ("*" in pattern and bool(name_in(pattern.replace("*", NAME_BLANK), path)))


def _locations(site: Site, today: TreeLookup) -> Iterator[Location]:
    """Yield the lines that the latest run edited next to; if those are gone, the blocks that runs kept editing."""
    found = today.file(site.path)
    if found and (spans := _between_anchors(site, found[1])):
        yield from _excerpts(*found, spans)
    elif site.blocks:
        for blocks in site.blocks:
            if block := today.block(site.path, blocks):
                path, _, (first, last) = block
                yield Location(path, first + 1, last + 1, blocks=blocks)
    elif found and not site.anchors:
        path, outline = found
        if outline.lines:
            yield Location(path, 1, len(outline.lines))


def _between_anchors(site: Site, outline: Outline) -> list[tuple[int, int]]:
    anchors = Anchors(outline, {line for each in site.anchors for line in (each.above, each.below)})
    return sorted({span for each in site.anchors if (span := anchors.find(each.above, each.below, each.line))})


def _excerpts(path: str, outline: Outline, spans: Sequence[tuple[int, int]]) -> Iterator[Location]:
    """Yield an excerpt around each span. No line is shown twice."""
    shown = -1
    for top, bottom in spans:
        first = max(top - AROUND + 1, shown + 1)
        last = min(bottom + AROUND - 1, first + MOST_SHOWN - 1, len(outline.lines) - 1)
        if first <= last:
            excerpt = [(at + 1, quotable(outline.path, outline.lines, at)) for at in range(first, last + 1)]
            yield within(Location(path, 0, 0, excerpt=excerpt), outline, (first, last))
            shown = last


def _code_of(location: Location) -> str:
    width = len(str(location.end))
    lines = (f"{number:>{5 + width}}| {code(line)}" for number, line in location.excerpt)
    return "\n".join([f"   Today, in {path_of(location.path.rpartition('/')[2])}:", *lines])
