"""The words of a hand-over. Whatever was learned is quoted data: short, plain, and never our own instruction."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from singularity.domain.handover.locations import Location
from singularity.domain.picking.cues import Pick
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Step


LONGEST_LINE = 100
DEEPEST_INDENTATION = 16
LONGEST_BLOCK = 50
LONGEST_ITEM = 70
LONGEST_PATH = 400
LEADS = "Likely places, from similar changes and the task's words:"


def heading(pick: Pick) -> str:
    workflow = pick.workflow
    title = f"{plain(workflow.name, LONGEST_LINE)} (like {workflow.changes} earlier changes)"

    def blanks(values: dict[str, str]) -> str:
        return ", ".join(
            f"{b.label} = {plain(values.get(b.label, '{' + b.label + '}'), LONGEST_ITEM)}" for b in workflow.blanks
        )

    if len(pick.uses) == 1:
        return f"{title} with {blanks(pick.uses[0][1])}" if workflow.blanks else title
    quoted = [(f'"{plain(item, LONGEST_ITEM)}"' if item else "", blanks(values)) for item, values in pick.uses]
    items = ["- " + ": ".join(filter(None, pair)) for pair in quoted]
    return "\n".join([f"{title}, for each of:", *items])


def creation(step: Step, paths: Sequence[str], example: str) -> str:
    latest = f" The latest one is {path_of(example)}." if example else ""
    return f"{_condition(step, 'create')} {' and '.join(map(path_of, paths))} ({step.count} of {step.of}).{latest}"


def edit(step: Step, locations: Sequence[Location]) -> str:
    opening = "" if step.required else _condition(step, "").rstrip() + " "
    backing = f"{step.count} of {step.of}"
    if len(locations) == 1:
        return "\n".join(
            [f"{opening}{path_of(locations[0].path)}:{_location(locations[0], backing)}", *_excerpt(locations[0], 5)]
        )
    lines = [f"{opening}{path_of(locations[0].path)}  ({backing})"]
    for *others, location in _by_block(locations):
        rarer = f"{location.times} of {location.of}" if 0 < location.times < step.count else ""
        where = "" if location.path == locations[0].path else path_of(location.path)
        lines += [f"   {where}:{_also(others)}{_location(location, rarer)}", *_excerpt(location, 7)]
    return "\n".join(lines)


def seldom(steps: Sequence[tuple[Step, str]]) -> str:
    def entry(step: Step, path: str) -> str:
        when = f', for "{plain(step.condition, LONGEST_BLOCK)}"' if step.condition else ""
        return f"{path_of(path)} ({step.count} of {step.of}{when})"

    return "Less often: " + ", ".join(entry(*each) for each in steps)


def follow_up(name: str, count: int, of: int) -> str:
    return f"Usually followed by: {plain(name, LONGEST_LINE)} ({count} of {of})"


def lead(locations: Sequence[Location], confidence: float) -> str:
    sure = f"about {min(round(confidence * 20) * 5, 95)}% likely"
    if len(locations) == 1:
        return f"- {path_of(locations[0].path)}:{_location(locations[0], sure)}"
    lines = [f"  :{_also(others)}{_location(location, '')}" for *others, location in _by_block(locations)]
    return "\n".join([f"- {path_of(locations[0].path)}  ({sure})", *lines])


def code(line: str) -> str:
    """Return one line of an excerpt, with its indentation."""
    indentation = line[: len(line) - len(line.lstrip())].expandtabs(4)
    return (" " * min(len(indentation), DEEPEST_INDENTATION) + plain(line, LONGEST_LINE)).rstrip()


def path_of(path: str) -> str:
    return path if path.isprintable() else plain(path, LONGEST_PATH)


def chain(blocks: Sequence[str]) -> str:
    return " › ".join(plain(redact(block), LONGEST_BLOCK) for block in blocks)


def _condition(step: Step, verb: str) -> str:
    if step.required:
        return verb.capitalize()
    return f'If it involves "{plain(step.condition, LONGEST_BLOCK)}": {verb}' if step.condition else f"Optional: {verb}"


def _by_block(locations: Sequence[Location]) -> list[list[Location]]:
    """Group the locations by line of text: plain ranges in one block share one, and an entry of a list has its own."""
    runs = groupby(
        locations,
        key=lambda location: id(location) if location.order else (location.path, location.blocks, location.times),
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


def _excerpt(location: Location, indent: int) -> list[str]:
    width = max((len(str(number)) for number, _ in location.excerpt), default=0)
    return [f"{number:>{indent + width}}| {code(line)}" for number, line in location.excerpt]
