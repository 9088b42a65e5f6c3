"""The hand-over for a task that changes one thing about a member: by a precedent, or by the tree alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.locations import Location, within
from singularity.domain.handover.old_value import LinesByFile, lines_holding, member_at, old_value_in
from singularity.domain.handover.precedent import Precedent, precedent_for
from singularity.domain.handover.quotes import exactly
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import AN_ADDITION, BY_A_PRECEDENT, BY_THE_VALUE, BY_THE_WORDS, ITS_HUNKS
from singularity.domain.handover.value_tables import tables_behind
from singularity.domain.picking.reading import Reading
from singularity.domain.picking.tuning import PLAINLY_NAMED
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.member_paths import paths_by_key
from singularity.domain.text.words import split

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow

CONTEXT = 1  # lines on either side
MOST_LINES_OF_HUNKS = 60


def member_change(reading: Reading, recall_file: RecallFile, tree: Tree, today: TreeLookup) -> Section | None:
    """Return the lines to change, if the task quotes an old value, follows a precedent, or alters a named member."""
    task = reading.task
    if task.is_plan or reading.mood.is_upkeep:
        return None
    value = old_value_in(task)
    holding = lines_holding(value, task, tree, today) if value else {}
    if precedent := precedent_for(reading, holding, recall_file, tree, today):
        parts = list(_parts(_joined(precedent.lines, holding), BY_A_PRECEDENT, today))
        for part in _parts(precedent.additions, AN_ADDITION, today):
            parts.append(part._replace(text=f"If the new value needs an entry, as that one did: {part.text}"))
        return Section(rendering.precedent(precedent), [*parts, *_hunks(precedent, tree)], "lead")
    if not (holding or reading.mood.sets_a_value):
        return None
    from singularity.domain.handover.meeting import aspects_in, in_own_files, in_shared_files

    member = _member(reading, value, holding, recall_file.workflows, tree, today)
    aspects = aspects_in(task, member.name, member.nouns, reading.tree)
    if holding:  # its own files may have the value in another form, which keeps some word of it
        may_have_it = holding.keys().isdisjoint(member.paths)
        lines = in_own_files(member.paths, aspects, today, one_of=split(value)) if may_have_it else {}
        parts = [*_parts(lines | holding, BY_THE_VALUE, today), *_tables(lines, reading, today)]
        return Section(rendering.holding(value), parts, "lead")
    lines = in_own_files(member.paths, aspects, today)
    shared = in_shared_files(member.name, aspects, reading.tree, tree, today) if member.name else {}
    if shared := {path: found for path, found in shared.items() if path not in member.paths}:
        parts = [*_parts(lines | shared, BY_THE_WORDS, today), *_tables(lines, reading, today)]
        return Section(rendering.meeting(member.name), parts, "lead")
    return None


class _Member(NamedTuple):
    name: str = ""
    paths: Sequence[str] = ()  # its own files, without tests
    nouns: Sequence[str] = ()  # stems for its kind


def _member(
    reading: Reading, value: str, holding: LinesByFile, workflows: Sequence[Workflow], tree: Tree, today: TreeLookup
) -> _Member:
    """Return the member that the old value's lines name, or else the task. One with files of its own comes first."""
    found = []
    for workflow in workflows:
        if not workflow.family or workflow.family.extends:
            continue
        members = reading.members_of(workflow)
        named = (each.key for each in members.named if each.strength >= PLAINLY_NAMED and not each.is_model)
        if key := member_at(holding, value, members.names, today) if holding else next(named, ""):
            paths = filter(None, (paths_by_key(template, tree.paths).get(key) for template in members.templates))
            found.append(_Member(members.names[key], [p for p in paths if not is_test(p)], workflow.family.nouns[:1]))
    return max(found, key=lambda each: (bool(each.paths), len(each.name)), default=_Member())


def _joined(lines: LinesByFile, others: LinesByFile) -> LinesByFile:
    return {path: sorted({*lines.get(path, ()), *others.get(path, ())}) for path in lines | others}


def _parts(lines: LinesByFile, chance: float, today: TreeLookup) -> Iterator[Part]:
    for path, numbers in lines.items():
        if numbers and (file := today.file(path)):
            home, outline = file
            spans = _runs_of(numbers)
            locations = [
                within(Location(home, 0, 0), outline, (a, b))._replace(
                    excerpt=exactly(outline, range(a - CONTEXT, b + CONTEXT + 1))
                )
                for a, b in spans
            ]
            yield Part(rendering.lines_to_change(locations), chance, [file_key(home)], locations, numbered=True)


def _tables(lines: LinesByFile, reading: Reading, today: TreeLookup) -> Iterator[Part]:
    for table in tables_behind(lines, reading.tree, today):
        text = f"If the new value needs an entry: {rendering.lines_to_change([table])}"
        yield Part(text, AN_ADDITION, [file_key(table.path)], [table], numbered=True)


def _runs_of(numbers: Sequence[int]) -> list[tuple[int, int]]:
    """Return the lines as spans. Two whose quotes would touch are one."""
    runs: list[tuple[int, int]] = []
    for at in sorted(numbers):
        runs[-1:] = [(runs[-1][0], at)] if runs and at - runs[-1][1] <= 2 * CONTEXT + 1 else [*runs[-1:], (at, at)]
    return runs


def _hunks(precedent: Precedent, tree: Tree) -> Iterator[Part]:
    diff = tree.changes_of(precedent.commit, precedent.paths) if precedent.commit else ""
    if hunks := rendering.hunks(diff, MOST_LINES_OF_HUNKS):
        yield Part(hunks, ITS_HUNKS)
