"""The words of a hand-over. Whatever was learned is quoted data: short, plain, and never our own instruction."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from singularity.domain.handover import quotes
from singularity.domain.handover.locations import Location
from singularity.domain.handover.quotes import Lines
from singularity.domain.picking.cues import Pick
from singularity.domain.text.indentation import indentation_of
from singularity.domain.text.quoting import as_code, plain, quoted, visible
from singularity.domain.text.redaction import quotable, redact

if TYPE_CHECKING:
    from singularity.domain.handover.precedent import Precedent
    from singularity.domain.memory.workflow import Place, Step


LONGEST_LINE = 100
DEEPEST_INDENTATION = 16
NUMBER_WIDTH = 4
COMMIT_LENGTH = 10
FEWEST_TO_CITE = 3  # earlier changes; with fewer, a family's members are the firmer ground
SURE = 0.7  # a workflow that is less likely says so
LONGEST_BLOCK = 50
LONGEST_ITEM = 70
LONGEST_PATH = 400
LEADS = "Likely places, from similar changes and the task's words:"


def heading(pick: Pick) -> str:
    workflow = pick.workflow
    title = f"{plain(workflow.name, LONGEST_LINE)} ({_backing(pick)})"
    example = f". Example: {plain(pick.example, LONGEST_ITEM)}." if pick.example else ""

    def blanks(values: dict[str, str]) -> str:
        filled = (blank.label for blank in workflow.blanks if blank.label in values)
        return ", ".join(f"{label} = {plain(values[label], LONGEST_ITEM)}" for label in filled)

    if len(pick.uses) == 1:
        filled = blanks(pick.uses[0][1])
        return f"{title}{' with ' * bool(filled)}{filled}{example}" if workflow.blanks else title
    quoted = [(f'"{plain(item, LONGEST_ITEM)}"' if item else "", blanks(values)) for item, values in pick.uses]
    items = ["- " + ": ".join(filter(None, pair)) for pair in quoted]
    return "\n".join([f"{title}, for each of:", *items])


def how_to_edit(locations: Sequence[Location]) -> str:
    where = "A new entry goes before the line given. " if any(each.line for each in locations) else ""
    return f"{where}If you must read before editing, read just these lines, all in one turn."


def _backing(pick: Pick) -> str:
    workflow = pick.workflow
    backing = f"like {workflow.changes} earlier changes"
    if workflow.family and workflow.changes < FEWEST_TO_CITE:
        members = len(workflow.blanks[0].earlier)
        backing = f"one of {members} that are built alike" if workflow.family.extends else f"like {members} others"
    return f"{backing}; {_odds(pick.certainty)}" if workflow.family and pick.certainty < SURE else backing


def creation(step: Step, paths: Sequence[str], example: str, lines: Lines, length: int) -> str:
    """Return a step that creates files. `lines` are what is quoted of the `example`, which has `length` lines."""
    opening = f"{_condition(step, 'create')} {' and '.join(map(path_of, paths))} ({step.count} of {step.of})."
    if not lines:
        return f"{opening} Like {path_of(example)}." if example else opening
    extent = "whole" if len(lines) == length else f"to line {lines[-1][0]} of {length}"
    return "\n".join([f"{opening} {path_of(example)}, {extent}:", *numbered(lines)])


def edit(step: Step, locations: Sequence[Location], *, is_asked_for: bool = False) -> str:
    opening = "" if step.required or is_asked_for else _condition(step, "").rstrip() + " "
    backing = f"{step.count} of {step.of}"
    if len(locations) == 1:
        return "\n".join(
            [
                f"{opening}{path_of(locations[0].path)}:{_location(locations[0], backing)}",
                *numbered(locations[0].excerpt),
            ]
        )
    lines = [f"{opening}{path_of(locations[0].path)}  ({backing})"]
    for *others, location in _by_block(locations):
        rarer = f"{location.times} of {location.of}" if 0 < location.times < step.count else ""
        where = "" if location.path == locations[0].path else path_of(location.path)
        lines += [f"   {where}:{_also(others)}{_location(location, rarer)}", *numbered(location.excerpt)]
    return "\n".join(lines)


def precedent(found: Precedent) -> str:
    source = f"commit {found.commit[:COMMIT_LENGTH]}" if found.commit else "an earlier run"
    earlier, member = plain(found.earlier, LONGEST_ITEM), plain(found.member, LONGEST_ITEM)
    places = f"Its places, for {member}" if member else "It added an entry below each of these lines"
    return f"One precedent, on {earlier}: {source}, {quoted(found.subject, LONGEST_LINE)}. {places}:"


def holding(value: str) -> str:
    return f"Where {quoted(value, LONGEST_ITEM)} is set and shown:"


def meeting(member: str) -> str:
    return f"Where {plain(member, LONGEST_ITEM)} meets the task's other words:"


def lines_to_change(locations: Sequence[Location]) -> str:
    where = f"{path_of(locations[0].path)}:{_also(locations[:-1])}{_location(locations[-1], '')}"
    return "\n".join([where, *numbered(sorted({line for each in locations for line in each.excerpt}))])


def hunks(diff: str, most: int) -> str:
    """Return a diff's changed lines under their files' names, or "" if there are none or more than `most`."""
    lines: list[str] = []
    for of_a_file in f"\n{diff}".split("\ndiff --git ")[1:]:
        head, _, body = of_a_file.partition("\n@@")
        path, rows = head.rpartition("\n+++ b/")[2].rstrip("\t"), body.split("\n")[1:]
        texts = [row[1:] for row in rows]
        lines.append(f"   {path_of(path)}")
        for at, row in enumerate(rows):
            is_code = row[:1] in "+- " and len(row) <= quotes.LONGEST_LINE
            lines.append(f"   {row[:1]}{visible(quotable(path, texts, at))}" if is_code else "   …")
    return "\n".join(["What that commit did:", *lines]) if 0 < len(lines) <= most else ""


def seldom(steps: Sequence[tuple[Step, str]], has_nearly_all: Callable[[Place], bool]) -> str:
    def entry(step: Step, path: str) -> str:
        when = f', for "{plain(step.condition, LONGEST_BLOCK)}"' if step.condition else ""
        full = next(filter(has_nearly_all, step.places), None)  # such a list may be younger than most members
        lists = f", though it lists {full.count} of the {full.of}" if full else ""
        return f"{path_of(path)} ({step.count} of {step.of}{when}{lists})"

    return "Less often: " + ", ".join(entry(*each) for each in steps)


def generated(paths: Sequence[str], sources: Sequence[str], command: str) -> str:
    origin = f" from {' and '.join(map(path_of, sources))}" if sources else ""
    run = f" Run {as_code(command, LONGEST_PATH)}." if command else ""
    return f"Generated{origin}, so do not edit: {', '.join(map(path_of, paths))}.{run}"


def follow_up(name: str, count: int, of: int) -> str:
    return f"Usually followed by: {plain(name, LONGEST_LINE)} ({count} of {of})"


def lead(locations: Sequence[Location], confidence: float) -> str:
    sure = _odds(confidence)
    if len(locations) == 1:
        return f"- {path_of(locations[0].path)}:{_location(locations[0], sure)}"
    lines = [f"  :{_also(others)}{_location(location, '')}" for *others, location in _by_block(locations)]
    return "\n".join([f"- {path_of(locations[0].path)}  ({sure})", *lines])


def in_full(paths: Sequence[str]) -> str:
    return f"Files that the prompt names in short: {', '.join(map(path_of, paths))}"


def tests_of_the_edits(paths: Sequence[str]) -> str:
    return f"The files that this session has edited are most likely tested in: {', '.join(map(path_of, paths))}"


def next_file(path: str, chance: float) -> str:
    return f"After those look-ups, you may need {path_of(path)}  ({_odds(chance)})"


def moved_file(path: str, home: str, *, is_renamed: bool) -> str:
    fate = "It was moved to" if is_renamed else "The only file of that name is"
    return f"{plain(path, LONGEST_PATH)} is not there. {fate} {path_of(home)}"


def still_called(name: str, calls: Mapping[str, Sequence[int]], *, gone_from: str) -> str:
    places = "; ".join(f"{path_of(path)}:{', '.join(map(str, lines))}" for path, lines in calls.items())
    if gone_from:
        return f"{plain(name, LONGEST_LINE)} is gone from {path_of(gone_from)}, and is still called at {places}"
    return f"{plain(name, LONGEST_LINE)} is still called with its old arguments at {places}"


def declared_at(name: str, path: str, number: int, line: str) -> str:
    return f"For {quoted(name, LONGEST_LINE)}, see {path_of(path)}:{number}, which has: {code(line.strip())}"


def definition(name: str, path: str, lines: range, excerpt: Lines) -> str:
    """Return where a definition lies, or a block without a name, with all its lines or with none."""
    last = f"-{lines.stop}" if len(lines) > 1 else ""
    where = f"{plain(name, LONGEST_LINE) or 'The block with that match'} is at {path_of(path)}:{lines.start + 1}{last}"
    return "\n".join([f"{where}, whole:", *numbered(excerpt)]) if excerpt else where


def only_file(path: str, excerpt: Lines) -> str:
    return "\n".join([f"{path_of(path)}, whole:", *numbered(excerpt)])


def suspect(locations: Sequence[Location], chance: float) -> str:
    """Return a lead for a report: one line for a guess, and for a sure one its first location's lines too."""
    first, *others = locations
    also = f" Or {'; '.join(_location(each, '') for each in others)}." if others else ""
    return "\n".join([f"- {path_of(first.path)}:{_location(first, _odds(chance))}{also}", *numbered(first.excerpt)])


def besides(test: str, fix: tuple[str, str] | None) -> str:
    tests = [f"  Its tests: {path_of(test)}"] if test else []
    like = (
        [f"  The earlier change most like this: {fix[0][:COMMIT_LENGTH]}, {quoted(fix[1], LONGEST_LINE)}"]
        if fix
        else []
    )
    return "\n".join([*tests, *like])


def code(line: str) -> str:
    """Return one line of an excerpt, with its indentation."""
    indentation = indentation_of(line).expandtabs(4)
    return (" " * min(len(indentation), DEEPEST_INDENTATION) + plain(line, LONGEST_LINE)).rstrip()


def path_of(path: str) -> str:
    return path if path.isprintable() else plain(path, LONGEST_PATH)


def chain(blocks: Sequence[str]) -> str:
    return " › ".join(plain(redact(block), LONGEST_BLOCK) for block in blocks)


def _odds(chance: float) -> str:
    return f"about {min(round(chance * 20) * 5, 95)}% likely"


def _condition(step: Step, verb: str) -> str:
    if step.required:
        return verb.capitalize()
    return f'If it involves "{plain(step.condition, LONGEST_BLOCK)}": {verb}' if step.condition else f"Optional: {verb}"


def _by_block(locations: Sequence[Location]) -> list[list[Location]]:
    """Group the locations by line of text: plain ranges in one block share one, and an entry of a list has its own."""
    runs = groupby(
        locations,
        key=lambda location: id(location) if location.excerpt else (location.path, location.blocks, location.times),
    )
    return [list(run) for _, run in runs]


def _also(locations: Sequence[Location]) -> str:
    return "".join(f"{_lines(location)}, " for location in locations)


def _lines(location: Location) -> str:
    if location.line or location.start == location.end:
        return str(location.line or location.end)
    return f"{location.start}-{location.end}"


def _location(location: Location, backing: str) -> str:
    order = {"": "", "sorted": "sorted", "appended": "at the end", "prepended": "at the start"}[location.order]
    entry = f"as {plain(location.entry, LONGEST_ITEM)}" if location.entry else ""
    remarks = "; ".join(filter(None, (backing, order, entry)))
    blocks = f", in {chain(location.blocks)}" if location.blocks else ""
    return _lines(location) + blocks + (f"  ({remarks})" if remarks else "")


def numbered(lines: Sequence[tuple[int, str]]) -> list[str]:
    return [f"{number:>{NUMBER_WIDTH}}| {line}" if line else f"{number:>{NUMBER_WIDTH}}|" for number, line in lines]
