"""The example that a skill tells an agent to follow: a member of the family, and a commit.

Whatever the skill already names is kept for as long as it serves, so that one more member changes no skill.
"""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.memory.workflow import Place, Step, Workflow
from singularity.domain.places.entries import entries_in
from singularity.domain.records.record import Record
from singularity.domain.skills.markdown import code
from singularity.domain.skills.proof import Follower
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import name_in, paths_by_key
from singularity.domain.text.paths import file_name
from singularity.domain.text.spelling import occurs, spell

COMMIT_LENGTH = 10
NEARLY_ALL = 0.85  # share of the places that the best member has
SHORTEST_TO_SEARCH = 4  # letters of a name
TO_FOLLOW, ITS_ENTRY = "The example to follow is", "entry, as"  # how a skill names its member


class Example(NamedTuple):
    member: str  # as its words; "" without a family
    commit: Record | None


class Members:
    """What the members of a workflow's family have in today's tree."""

    def __init__(self, workflow: Workflow, paths: Collection[str], today: TreeLookup) -> None:
        self._workflow, self._today = workflow, today
        self.names = workflow.blanks[0].earlier if workflow.blanks else ()
        self.are_extended = bool(workflow.family and workflow.family.extends)
        self.required = [step for step in workflow.steps if step.required]
        self._keys = set(map(key_of, self.names))
        self._files = {step.path: paths_by_key(step.path, paths) for step in workflow.steps if "{" in step.path}
        self.entries = cache(self._entries)

    def file_of(self, step: Step, member: str) -> str:
        return self._files.get(step.path, {}).get(key_of(member), "")

    def shown(self, member: str) -> str:
        """Return a member's name as its own file spells it."""
        named = (name_in(step.path, self.file_of(step, member)) for step in self._workflow.steps if "{" in step.path)
        return next(filter(None, named), member)

    def places_of(self, member: str, *, required: bool) -> int:
        """Return in how many places of the required or the optional steps the member has a file or an entry."""
        steps = [step for step in self._workflow.steps if step.required == required]
        entries = (self.entries(step.path, place) for step in steps for place in step.places)
        return sum(bool(self.file_of(step, member)) for step in steps) + sum(key_of(member) in each for each in entries)

    def is_about(self, member: str, record: Record) -> bool:
        """Return whether the commit added this member. Its files may have been renamed since."""
        own = [step for step in self._workflow.steps if self.file_of(step, member)]
        created = (name_in(step.path, path) or file_name(path) for step in own for path in record.created)
        return key_of(member) in map(key_of, created) if own else any(occurs(member, name) for name in record.names)

    def _entries(self, path: str, place: Place) -> dict[str, int]:
        """Return the line of each member's entry in a list, by the member's key."""
        if place.lead is None or not (found := self._today.block(path, place.blocks)):
            return {}
        return {key: at for at, key in reversed(entries_in(found[1], place.blocks, place.lead, self._keys).items())}


def example_for(members: Members, followers: Sequence[Follower], earlier: str) -> Example:
    """Return the member that has most of the places, and the commit that shows the change best.

    `earlier` is the skill's text as it stands.
    """
    ranked = sorted(followers, key=lambda follower: follower.record.commit[:COMMIT_LENGTH] not in earlier)

    most = max((members.places_of(name, required=True) for name in members.names), default=0)

    def follower_of(member: str) -> Follower | None:
        return next((each for each in ranked if members.is_about(member, each.record)), None)

    def merit(member: str) -> tuple[float, ...]:
        follower = follower_of(member)
        is_telling = len(key_of(member)) >= SHORTEST_TO_SEARCH and not is_everyday(spell(member, "flat"))
        return (
            sum(bool(members.file_of(step, member)) for step in members.required),
            members.places_of(member, required=True) >= NEARLY_ALL * most,
            any(f"{words} {code(members.shown(member))}" in earlier for words in (TO_FOLLOW, ITS_ENTRY)),
            bool(follower),
            members.places_of(member, required=True),
            is_telling,
            round(follower.fit, 1) if follower else 0,
            members.places_of(member, required=False),
        )

    member = max(members.names, key=merit, default="")
    follower = (None if members.are_extended else follower_of(member)) or next(iter(ranked), None)
    return Example(member, follower.record if follower else None)
