"""The new members that a change brings, and the steps of their workflows that it has not taken."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.picking.phrases import NAME
from singularity.domain.places.entries import entries_in
from singularity.domain.places.outline import Outline
from singularity.domain.review import tuning
from singularity.domain.review.change import Change, Omission
from singularity.domain.text.file_kinds import holds_tests, is_in_a_suite
from singularity.domain.text.member_names import key_of, name_at
from singularity.domain.text.member_paths import NO_MEMBERS, name_in, paths_by_key
from singularity.domain.text.others_files import is_changelog
from singularity.domain.text.spelling import fill, occurs
from singularity.domain.text.words import split

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Step, Workflow


class Addition(NamedTuple):
    workflow: Workflow
    name: str
    path: str  # its main file


def additions_in(change: Change, workflows: Sequence[Workflow]) -> list[Addition]:
    """Return the members that the change brings: with a file of their own, or else as names that a list declares."""
    return list(_with_files(change, workflows)) or [new for each in workflows for new in _declared(change, each)]


def _declared(change: Change, workflow: Workflow) -> Iterator[Addition]:
    """Yield the names that are new in the list which declares a family, if many were added to it the same way."""
    if not workflow.family or workflow.family.extends or workflow.changes < tuning.FEWEST_DECLARED:
        return
    step, keys = workflow.steps[0], set(map(key_of, workflow.blanks[0].earlier))
    place = next((each for each in step.places if each.lead is not None), None)
    if not (place and (file := change.files.get(step.path)) and file.growth > 0):
        return
    lead, lines = place.lead or "", file.outline.lines
    if any(line.startswith(lead) and name_at(line, len(lead), keys) for line in file.removed):
        return  # a member is being renamed
    members = entries_in(file.outline, place.blocks, lead, keys)
    for at in (at for at in file.new_code if lines[at].startswith(lead) and {at - 1, at + 1} & members.keys()):
        if at not in members and (written := re.match(r"[A-Za-z]\w*", lines[at][len(lead) :])):
            yield Addition(workflow, " ".join(split(written[0])), step.path)


def _with_files(change: Change, workflows: Sequence[Workflow]) -> Iterator[Addition]:
    """Yield each member whose main file the change creates. A file that has only been moved is none."""
    created = [file.path for file in change.files.values() if file.is_created and not is_in_a_suite(file.path)]
    deleted = " ".join(file.path.rpartition("/")[2] for file in change.files.values() if file.is_deleted)
    creating = [each for each in workflows if each.steps and _creates_a_member(each.steps[0]) and not each.method]
    for path in created[: tuning.MOST_NEW_FILES]:
        for workflow in sorted(creating, key=lambda each: -each.changes):
            written = name_in(workflow.steps[0].path, path)
            name = " ".join(split(written))
            if name and written[0] != "_" and key_of(name) not in NO_MEMBERS and not occurs(name, deleted):
                yield Addition(workflow, name, path)
                break


def steps_not_taken(addition: Addition, change: Change) -> Iterator[Omission]:
    """Yield the steps that nearly every member has, and this one lacks. In a list, it is the name that counts."""
    workflow, name, _ = addition
    for step in workflow.steps[1:]:
        if not step.required or step.action == "read" or step.share < tuning.FIRM_STEP or is_changelog(step.path):
            continue
        path, backing = fill(step.path, {NAME: name}), f"{step.count} of {step.of}"
        if step.action == "create":
            is_named = "{" in step.path and "*" not in path.rpartition("/")[2]
            if is_named and key_of(name) not in paths_by_key(step.path, change.paths):
                yield Omission(path, f"{name} has no such file, unlike {backing} others", step.share, name)
        elif path not in change.paths or path in change.files:
            continue
        elif any(place.lead is not None or place.spelling for place in step.places):
            if _should_list(step, change.text(path), addition, change):
                yield Omission(path, f"it does not list {name}, unlike {backing} others", step.share, name)
        elif step.share >= tuning.ALWAYS and workflow.changes >= tuning.FEWEST_CHANGES:
            yield Omission(path, f"{backing} changes like this one changed it", step.share, name)


def tests_of(addition: Addition) -> Iterator[tuple[str, float]]:
    """Yield the test files among the workflow's steps, each with the share of changes that took the step."""
    for step in addition.workflow.steps:
        if step.action != "read" and holds_tests(path := fill(step.path, {NAME: addition.name})):
            yield path, step.share


def _should_list(step: Step, text: str, addition: Addition, change: Change) -> bool:
    """Return whether the file lacks the name, and has most like it. Where it has not, the new one may be no member."""
    template, key = addition.workflow.steps[0].path, key_of(addition.name)
    if "{" not in template:  # such a name is often a plain word, which only counts as an entry
        outline, lists = Outline(step.path, text), [each for each in step.places if each.lead is not None]
        return bool(lists) and not any(entries_in(outline, each.blocks, each.lead or "", {key}) for each in lists)
    if occurs(addition.name, text):
        return False
    siblings = [path for path in paths_by_key(template, change.paths).values() if path not in change.files]
    names = [" ".join(split(name_in(template, path))) for path in siblings if not is_in_a_suite(path)]
    return sum(occurs(name, text) for name in names) >= tuning.LISTED_SIBLINGS * len(names)


def _creates_a_member(step: Step) -> bool:
    return step.action == "create" and step.required and "{" in step.path
