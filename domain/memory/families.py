"""The families that a version knows. It stores them only as the workflows that add or extend a member."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.memory.workflow import Place, Workflow


class FamilyInUse(NamedTuple):
    members: Sequence[str]  # in alphabetical order
    files: Sequence[str]  # that each member has for itself, with a blank
    lists: Sequence[tuple[str, Place]]  # in which members have an entry, each with its path
    workflows: Sequence[Workflow]


def families_in(workflows: Sequence[Workflow]) -> list[FamilyInUse]:
    """Return each family once, the largest first. Workflows with the same members are about one family."""
    by_members: dict[frozenset[str], list[Workflow]] = {}
    for workflow in workflows:
        if workflow.family:
            by_members.setdefault(frozenset(workflow.blanks[0].earlier), []).append(workflow)
    families = []
    for members, own in by_members.items():
        steps = [step for workflow in own for step in workflow.steps if step.action != "read"]
        files = dict.fromkeys(step.path for step in steps if "{" in step.path)
        lists = {
            (step.path, place.blocks): (step.path, place)
            for step in steps
            for place in step.places
            if place.entry and step.path not in files
        }
        families.append(FamilyInUse(sorted(members), list(files), list(lists.values()), own))
    return sorted(families, key=lambda family: -len(family.members))
