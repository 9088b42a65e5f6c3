"""Picking a family's workflow by all the signs in a task. The workflows compete with each other, and with none."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from math import exp
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.picking import tuning
from singularity.domain.picking.cues import MOST_PICKS, Pick
from singularity.domain.picking.outright import flags_asked_for, name_asked_for
from singularity.domain.picking.phrases import NAME
from singularity.domain.picking.reading import Reading
from singularity.domain.picking.signs import Uses, signs_for
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.weights import SHIPPED, PickingWeights, pulls_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import paths_by_key
from singularity.domain.text.spelling import fill
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow

_OF_THE_FAMILY = ("a cue", "a model", "a new one", "a new one by another word", "its words", "what its kind does")


class Weighed(NamedTuple):
    """A workflow with what speaks for and against it."""

    workflow: Workflow
    uses: Uses
    signs: Mapping[str, float]
    pulls: Mapping[str, float]  # each sign times its weight
    chance: float = 0.0

    @property
    def pick(self) -> Pick:
        return Pick(self.workflow, min(self.chance, tuning.SUREST), self.uses)


class Weigher:
    def __init__(self, task: Task, tree: TreeWords, paths: Collection[str], weights: PickingWeights = SHIPPED) -> None:
        self.reading, self._paths = Reading(task, tree, paths, weights), paths

    def weigh(self, workflows: Sequence[Workflow], cued: Sequence[Pick]) -> list[Weighed]:
        """Return the families' workflows, likeliest first. `cued` are the picks that their cues make.

        A workflow is also as right as a rival is likely, as far as both have the same files.
        """
        weighed = [
            Weighed(workflow, uses, signs, pulls_of(signs, getattr(self.reading.weights, table)))
            for workflow, signs, uses, table in signs_for(self.reading, workflows, cued)
        ]
        odds = [exp(sum(each.pulls.values())) for each in weighed]
        ranked = sorted(zip(odds, weighed, strict=True), key=lambda pair: -pair[0])
        contenders = [(each_odds / (1 + sum(odds)), each.pick) for each_odds, each in ranked[: tuning.RIVALS]]
        return [
            each._replace(chance=sum(chance * _shared(each.pick, rival) for chance, rival in contenders))
            for _, each in ranked
        ]

    def picks(self, weighed: Sequence[Weighed], cued: Sequence[Pick]) -> list[Pick]:
        """Return the likeliest family's workflow, and what the cues pick besides unless the task speaks against it."""
        by_id = {each.workflow.id: each for each in weighed}
        standing = [pick for pick in cued if self._stands(pick, by_id.get(pick.workflow.id))]
        standing = [p._replace(uses=by_id[p.workflow.id].uses) if p.workflow.id in by_id else p for p in standing]
        likeliest = [
            each.pick for each in weighed[:1] if each.chance >= self._bar_for(each) and not self._is_another_kind(each)
        ]
        if not (standing or (likeliest and weighed[0].signs["a new one"])):
            likeliest = self._asked_outright(weighed) or likeliest
        likeliest = self._asked_as_a_flag(weighed) or likeliest
        kept: list[Pick] = []
        for pick in sorted([*standing, *likeliest], key=lambda each: -each.certainty):
            if not any(_are_rivals(pick, other) for other in kept):
                kept.append(pick)
        order = [pick.workflow.id for pick in (*cued, *likeliest)]
        return sorted(kept, key=lambda pick: order.index(pick.workflow.id))[:MOST_PICKS]

    def _asked_as_a_flag(self, weighed: Sequence[Weighed]) -> list[Pick]:
        """Return the workflow for an option of the command line, if the task spells out one that is not there."""
        workflow = next((each.workflow for each in weighed if _is_of_flags(each.workflow)), None)
        if not workflow or self.reading.mood.only_repairs:
            return []
        members = self.reading.members_of(workflow).names
        uses = [("", {NAME: name}) for name in flags_asked_for(self.reading.task) if key_of(name) not in members]
        return [Pick(workflow, tuning.SPELLED_AS_A_FLAG, uses)] if uses else []

    def _bar_for(self, weighed: Weighed) -> float:
        """Return the chance that the workflow needs.

        No lead answers a wish, in a firm family's words, for one thing that the tree never names.
        """
        signs = weighed.signs
        is_firm = weighed.pick.creates and signs["standing"] >= tuning.FIRM_BY_ITS_NOUN
        is_for_one = is_firm and signs["its words"] and not (signs.get("all of them") or signs["a subject"])
        name = self.reading.name_for(weighed.workflow) if is_for_one else None
        is_unknown = name and name.is_likely and "absent" in name.signs and "identifier" not in name.signs
        return tuning.PICKED_FOR_A_NEW_NAME if is_unknown and self.reading.mood.asks_for_more else tuning.PICKED

    def _is_another_kind(self, weighed: Weighed) -> bool:
        """Return whether the task asks for a thing of another kind, "a footer", and has no word of the family."""
        name = self.reading.name_for(weighed.workflow) if weighed.pick.creates else None
        is_a_kind = name and name.written.islower() and self.reading.words.before(name.start, 1) in (["a"], ["an"])
        return bool(is_a_kind) and not any(weighed.signs.get(sign) for sign in _OF_THE_FAMILY)

    def _asked_outright(self, weighed: Sequence[Weighed]) -> list[Pick]:
        """Return the likeliest family that the task asks for by its noun. That is as good as a cue.

        A family without files must have grown several times, and "an option" may be one of anything.
        """
        mood = self.reading.mood
        for each in () if mood.repairs or mood.alters or mood.is_upkeep else weighed:
            family = each.workflow.family
            if not (family and family.nouns and family.standing >= tuning.FIRM_BY_ITS_NOUN):
                continue
            if not each.pick.creates and (each.workflow.changes < tuning.GROWN or mood.names_an_option):
                continue
            name = name_asked_for(self.reading.words, family.nouns[0])
            is_new = name is not None and key_of(name) not in self.reading.members_of(each.workflow).names
            if is_new and not family.extends and each.chance >= tuning.BESIDE_A_CUE:
                return [Pick(each.workflow, tuning.ASKED_OUTRIGHT, each.uses)]
        return []

    def _stands(self, cued: Pick, weighed: Weighed | None) -> bool:
        """Return whether a cue's pick holds. A phrase that was replayed is evidence enough; one word is not."""
        mood = self.reading.mood
        if cued.creates and mood.only_repairs:
            return False
        if not weighed:
            return True
        is_about_a_member = weighed.signs["a subject"] >= tuning.PLAINLY_NAMED and not cued.name
        has_its_own_item = any(item for item, _ in cued.uses)  # the items of a list do not compete
        is_likely = has_its_own_item or weighed.chance >= tuning.BESIDE_A_CUE
        return is_likely and not (cued.is_stray or is_about_a_member or mood.is_upkeep)

    def files_named(self, workflows: Sequence[Workflow]) -> dict[str, float]:
        """Return the own files of the members that the task names, other than as models, each with how surely."""
        found: dict[str, float] = {}
        for workflow, family in ((each, each.family) for each in workflows if each.family and not each.family.extends):
            members = self.reading.members_of(workflow)
            named = [each for each in members.named if each.strength >= tuning.PLAINLY_NAMED and not each.is_model]
            for template, share in members.usual_files().items() if named else ():
                paths = paths_by_key(template, self._paths)
                for path, strength in ((paths[each.key], each.strength) for each in named if each.key in paths):
                    found[path] = max(found.get(path, 0.0), strength**2 * share * family.standing)
        return found

    def may_be_a_model(self, path: str, workflow: Workflow) -> bool:
        """Return whether the file is a member's, and the task asks for the same again."""
        return self.reading.mood.copies and self.reading.members_of(workflow).own(path)

    def is_another_members(self, path: str, workflows: Sequence[Workflow]) -> bool:
        """Return whether the file is of a member that the task does not name, while it asks for one that none has."""
        for workflow in workflows if self.reading.mood.asks_for_more else ():
            if not workflow.family or workflow.family.extends:
                continue
            members, name = self.reading.members_of(workflow), self.reading.name_for(workflow)
            is_foreign = name and name.is_likely and {"absent", "capital"} <= name.signs.keys()
            if is_foreign and not members.plainly_named and members.own(path):
                return True
        return False

    def may_add(self, weighed: Sequence[Weighed], *, has_leads: bool) -> bool:
        """Return whether a task that picked nothing may yet be an addition: it makes a wish, or gives no clue.

        A plan has said what it adds, and its agent looks members up for other reasons.
        """
        mood = self.reading.mood
        is_about_a_member = any(each.signs["a subject"] >= tuning.PLAINLY_NAMED for each in weighed)
        if mood.repairs or mood.alters or mood.is_upkeep or is_about_a_member or self.reading.task.is_plan:
            return False
        is_possible = any(each.chance >= tuning.BESIDE_A_CUE for each in weighed)
        return is_possible and (mood.adds or mood.wishes or mood.copies or not has_leads)

    def with_example(self, pick: Pick) -> Pick:
        """Return the pick with the member that is most like the task, if it adds one to a family."""
        family = pick.workflow.family
        if not family or family.extends or pick.example:
            return pick
        return pick._replace(example=self.reading.members_of(pick.workflow).example_for(pick.name, self.reading.terms))


def _is_of_flags(workflow: Workflow) -> bool:
    return bool(workflow.family and workflow.family.are_flags)


def _shared(pick: Pick, rival: Pick) -> float:
    """Return how much of the pick would be of use, if the rival were the right one."""
    if pick.workflow is rival.workflow:
        return 1.0
    ours, theirs = ({fill(path, each.uses[0][1]) for path in each.files} for each in (pick, rival))
    return tuning.RIVAL_HELPS * len(ours & theirs) / max(len(ours), 1)


def _are_rivals(pick: Pick, other: Pick) -> bool:
    """Return whether two picks answer the same request: the same workflow, or no two different names."""
    if pick.workflow is other.workflow:
        return True
    if pick.name and other.name and (pick.workflow.cues and other.workflow.cues):
        return key_of(pick.name) == key_of(other.name)
    overlap = 2 * len(pick.files & other.files) >= min(len(pick.files), len(other.files))
    return overlap or bool(pick.workflow.family and other.workflow.family)
