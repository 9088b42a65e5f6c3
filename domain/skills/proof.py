"""Which workflows have proved themselves. A skill is read in every session and by every teammate, so few do."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.records.record import Record
from singularity.domain.refine.corrections.applying import is_the_users
from singularity.domain.text.paths import matches
from singularity.domain.text.spelling import BLANK

FEWEST_FOLLOWERS = 3  # merged commits
SURELY_ENOUGH = 5  # merged commits, however long the history
ONE_MORE_FOR = 500  # records; in a long history, a few commits are alike by chance
STEPS_TAKEN = 0.75  # share of the required steps that such a commit took
FILES_EXPLAINED = 0.5  # share of its files that are steps
FEWEST_MEMBERS = 12  # for the tree to be proof enough
FEWEST_SHARED_PLACES = 3  # that all those members have


class Follower(NamedTuple):
    """A commit that followed a workflow."""

    record: Record
    fit: float  # from 0 to 1


def followers_of(workflow: Workflow, records: Mapping[str, Record]) -> list[Follower]:
    """Return the merged commits that took most of the steps and did little else, best first and then newest."""
    required, found = _required(workflow), []
    for record in (records[each] for each in reversed(workflow.evidence) if each in records):
        paths = [*record.paths, *record.generated]
        taken = sum(any(fits(step, path) for path in paths) for step in required) / max(len(required), 1)
        explained = sum(any(fits(step, path) for step in workflow.steps) for path in record.paths) / len(record.paths)
        if taken >= STEPS_TAKEN and explained >= FILES_EXPLAINED and not (record.unmerged or record.eval_task):
            found.append(Follower(record, taken * explained))
    return sorted(found, key=lambda follower: -follower.fit)


def has_proved_itself(workflow: Workflow, followers: Sequence[Follower], records: int) -> bool:
    """Return whether commits have followed a workflow of several files, or a large family of files bears it out."""
    required = _required(workflow)
    if workflow.method or len(required) < 2:
        return False
    is_large = workflow.family and not workflow.family.extends and len(workflow.blanks[0].earlier) >= FEWEST_MEMBERS
    places = sum(max(len(step.places), 1) for step in required)
    is_in_the_tree = is_large and required[0].action == "create" and places >= FEWEST_SHARED_PLACES
    enough = min(FEWEST_FOLLOWERS + records // ONE_MORE_FOR, SURELY_ENOUGH)
    return len(followers) >= enough or bool(is_in_the_tree)


def fits(step: Step, path: str) -> bool:
    return matches(BLANK.sub("*", step.path), path)


def _required(workflow: Workflow) -> list[Step]:
    return [step for step in workflow.steps if step.required and step.action != "read" and not is_the_users(step)]
