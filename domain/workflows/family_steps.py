"""A family's steps. The tree says where its members stand, and history how often a change really goes there."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.memory.survey import Listing, SeenFamily
from singularity.domain.memory.workflow import Place, Step
from singularity.domain.picking.phrases import NAME_BLANK
from singularity.domain.records.unrequested import is_volunteered
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.spelling import occurs
from singularity.domain.workflows import tuning
from singularity.domain.workflows.conditions import condition_for
from singularity.domain.workflows.family_changes import touches
from singularity.domain.workflows.places import usual_places
from singularity.domain.workflows.steps import MOST_STEPS
from singularity.domain.workflows.support import backing
from singularity.domain.workflows.templates import CREATED, Sample


class _Seen(NamedTuple):
    members: int  # that have the file, or an entry in it
    chance: float  # that a change goes there, as far as the tree tells


class Past(NamedTuple):
    """What a whole history says of its files."""

    habit: str  # the usual style of their names
    born: Mapping[str, float]  # when each was created, as far as that was seen
    deleted: Set[str]


def family_steps(family: SeenFamily, changes: Sequence[Sample], past: Past, *, extends: bool) -> list[Step]:
    """Return the steps for adding a member or for extending one: its own files first, and then the surest."""
    listings: dict[str, list[Listing]] = defaultdict(list)
    for listing in family.listings:
        if not extends or (listing.length >= tuning.LONG_ENTRY and not listing.is_uniform):
            listings[listing.path].append(listing)
    seen = _seen_in_the_tree(family, listings, extends)
    taken: dict[str, list[int]] = {key: [] for key in seen}
    for at, change in enumerate(changes):
        for key in change.files:
            taken.setdefault(key, []).append(at)
    own = [each.path for each in family.files]
    steps = []
    for key, positions in taken.items():
        takers = [changes[at] for at in positions]
        if key not in seen and (key in past.deleted or not _belongs(key, takers, len(changes))):
            continue
        too_early = sum(change.record.at < past.born.get(key, 0.0) for change in changes) if key in seen else 0
        first = min([too_early, *positions[:1]])
        step = _counted(key, positions, changes, first, seen.get(key, _Seen(0, 0.0)), len(family.members))
        step = _as_runs_show(step, changes, is_seen=key in seen) if not extends else step
        if key.startswith(CREATED) or (key in own and not extends):
            example = takers[-1].files[key].path if takers else ""
            steps.append(replace(step, action="create", path=key.removeprefix(CREATED), example=example))
        elif key in own:
            steps.append(step)
        elif step.share >= tuning.OPTIONAL:
            steps.append(replace(step, places=_places(key, listings[key], takers, len(family.members), past.habit)))

    def rank(step: Step) -> tuple[bool, bool, bool, float, str]:
        return step.path not in own[:1], not step.required, step.path not in own, -round(step.share, 1), step.path

    return sorted((step for step in steps if step.share >= tuning.OPTIONAL), key=rank)[:MOST_STEPS]


def _belongs(key: str, takers: Sequence[Sample], changes: int) -> bool:
    """Return whether a file that only history knows is a step. A single change must have written the name there."""
    if len(takers) > 1 or takers[0].record.eval_task:
        return True
    return _has_the_name(key, takers[0]) and changes < tuning.FEWEST_CHANGES


def _has_the_name(key: str, change: Sample) -> bool:
    written = (name for edit in change.files[key].edits for name in edit.names)
    return NAME_BLANK in key or any(occurs(change.name, name) for name in written)


def _seen_in_the_tree(family: SeenFamily, listings: Mapping[str, list[Listing]], extends: bool) -> dict[str, _Seen]:
    counts = {each.path: each.count for each in family.files}
    counts |= {path: max(each.count for each in found) for path, found in listings.items()}
    seen = {}
    for number, (path, count) in enumerate(counts.items()):
        chance = tuning.SURE_OF_THE_TREE * min(count / len(family.members), 1.0) ** tuning.DOUBT_OF_A_GAP
        if extends and number:
            chance *= tuning.EXTENDED_TEST if is_test(path) else tuning.EXTENDED_TOO
        seen[path] = _Seen(count, chance if number else 1.0)
    return seen


def _counted(key: str, taken: Sequence[int], changes: Sequence[Sample], first: int, seen: _Seen, members: int) -> Step:
    """Return a step whose share weighs the tree as `TREE_WEIGHT` changes, and whose count is of the firmer source.

    The changes before the `first` are older than the file.
    """
    times, of, share = (
        backing([at - first for at in taken], len(changes) - first) if taken else (0, len(changes) - first, 0.0)
    )
    weight = tuning.TREE_WEIGHT if seen.members else tuning.TREE_WEIGHT / 2  # a list may be one that was not seen
    may_be_chance = of < tuning.FEWEST_CHANGES or 2 * times <= of <= tuning.FEW_CHANGES
    weight *= bool(seen.members) or may_be_chance
    share = (share * of + seen.chance * weight) / (of + weight)
    if seen.members and (of < tuning.FEWEST_CHANGES or not times):
        times, of = min(seen.members, members), members
    is_unasked = taken and is_volunteered((changes[at].record, changes[at].files[key].path) for at in taken)
    is_always_taken = len(taken) == len(changes) > tuning.FEWEST_CHANGES
    required = (share >= tuning.REQUIRED or is_always_taken) and not is_unasked
    return Step(
        id="",  # given with the workflow's
        action="edit",
        path=key,
        required=required,
        condition="" if required or seen.members >= tuning.NEARLY_ALL * members else condition_for(changes, taken),
        count=times,
        of=of,
        share=round(share, 2),
        evidence=tuple(taken),
    )


def _as_runs_show(step: Step, changes: Sequence[Sample], *, is_seen: bool) -> Step:
    """Return the step as the eval runs among the changes bear it out. Unlike a commit, each passed a task's checks.

    A step is required if every run wrote the new name there, and optional if every run did without it.
    """
    runs = [change for change in changes if change.record.eval_task]
    takers = [run for run in runs if step.path in run.files]
    if runs and not takers:
        return replace(step, required=False, share=min(step.share, tuning.SKIPPED_BY_RUNS))
    if not runs or len(takers) < len(runs) or is_volunteered((run.record, run.files[step.path].path) for run in runs):
        return step
    if is_seen or all(_has_the_name(step.path, run) for run in runs):
        return replace(step, required=True, condition="", share=max(step.share, tuning.TAKEN_BY_RUNS))
    return step


def _places(
    path: str, listings: Sequence[Listing], takers: Sequence[Sample], members: int, habit: str
) -> tuple[Place, ...]:
    """Return the file's lists that changes do go to, and the other blocks that they usually edit.

    Where eval runs edited the file, they alone say which: a commit does more than it was asked to.
    """
    runs = [taker for taker in takers if taker.record.eval_task]
    takers = runs or takers
    usual = usual_places(takers, path, "", habit) if takers else ()
    appended = {place.blocks for place in usual if place.entry == "appended"}
    fullest = max((each.count for each in listings), default=0)

    def is_used(listing: Listing) -> bool:
        used = sum(touches(taker.files[path], listing) for taker in takers)
        if runs:
            return used >= tuning.USUAL_PLACE * len(runs)
        if len(takers) >= tuning.FEWEST_CHANGES:
            return used >= tuning.USUAL_PLACE * len(takers) or listing.count >= tuning.NEARLY_ALL * members
        return used > 0 or listing.count >= tuning.REQUIRED * fullest

    places = [
        Place(
            blocks=listing.blocks,
            entry="appended" if listing.blocks in appended else "among",
            spelling=listing.spelling,
            count=min(listing.count, members),
            of=members,
            lead=listing.lead,
        )
        for listing in listings
        if is_used(listing)
    ]
    others = (each for each in usual if not any(_lies_in(each, place) for place in places))
    return (*places, *(each for each in others if not places or each.count >= tuning.REQUIRED * each.of))


def _lies_in(place: Place, listed: Place) -> bool:
    return place.blocks[: len(listed.blocks)] == listed.blocks or listed.blocks[: len(place.blocks)] == place.blocks
