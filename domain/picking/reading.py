"""One task as picking sees it: its words and mood, the members that it names, and the name of what it adds."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from singularity.domain.picking import tuning
from singularity.domain.picking.intent import MEMBER, NEW, NEW_IDENTIFIER, wording_signs
from singularity.domain.picking.kinds import kind_called
from singularity.domain.picking.members import Members
from singularity.domain.picking.mood import mood_of
from singularity.domain.picking.new_names import NewName, NewNames
from singularity.domain.picking.outright import name_asked_for
from singularity.domain.picking.task_words import TaskWords
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.weights import SHIPPED, PickingWeights, Signs
from singularity.domain.picking.wordings import as_written
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_names import key_of, next_in_the_series, series_of
from singularity.domain.text.paths import paths_named
from singularity.domain.text.task import PASTED, PLAN, Task
from singularity.domain.text.words import split, terms

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow


class Reading:
    def __init__(self, task: Task, tree: TreeWords, paths: Collection[str], weights: PickingWeights = SHIPPED) -> None:
        self.task, self.tree, self.paths, self.weights = task, tree, paths, weights
        request = _request_in(task)
        self.words, self.mood, self.terms = TaskWords(request), mood_of(request), set(terms(request.wanted))
        self.new_names = NewNames(self.words, tree, weights.names)
        self.files = paths_named(task.text, paths)[0]
        self._members: dict[str, Members] = {}
        self._names: dict[str, NewName | None] = {}

    def members_of(self, workflow: Workflow) -> Members:
        if workflow.id not in self._members:
            self._members[workflow.id] = Members(workflow, self.words, self.tree)
        return self._members[workflow.id]

    def name_for(self, workflow: Workflow) -> NewName | None:
        """Return the task's likeliest name for a new member. In a numbered series only the likes of `E042` are one."""
        if workflow.id not in self._names and workflow.family:
            members = self.members_of(workflow)
            if letters := series_of(next_in_the_series(members.names.values())):
                fitting = (at for at, word in enumerate(self.words.words) if series_of(word.key) == letters)
                new = ((self.words.words[at], at) for at in fitting if self.words.words[at].key not in members.names)
                name = next((NewName(word.text, at, at + 1, tuning.SURELY_A_NAME, {}) for word, at in new), None)
            else:
                name = self.new_names.best_for(workflow.family, members.spellings, has_files=bool(members.templates))
            self._names[workflow.id] = name
        return self._names.get(workflow.id)

    def value_for(self, workflow: Workflow) -> str:
        """Return what fills the workflow's `{name}`, or "" to leave it open."""
        members, name = self.members_of(workflow), self.name_for(workflow)
        value = ""
        if name and name.is_likely:
            words = split(name.written)
            before, after = members.affixes
            words = words[words[0] == before : len(words) - (words[-1] == after)] or words
            value = as_written(" ".join(words), [name.written], workflow)
        if next_number := next_in_the_series(members.names.values()):
            return value or next_number
        return self._in_full(value, workflow.family.nouns if workflow.family else (), members)

    def wording(self, workflows: Sequence[Workflow]) -> Signs:
        """Return the signs of what the task asks for. `workflows` are those that add to a family."""
        firm = [(each, each.family) for each in workflows if each.family and each.family.standing >= tuning.FIRM]
        firm = [(each, family) for each, family in firm if self.members_of(each).templates]
        names = filter(None, (self.name_for(each) for each in [each for each, _ in firm] or workflows[:1]))
        name = max(names, key=lambda each: each.score, default=None)
        roles = {at: MEMBER for each, _ in firm for at in self.members_of(each).positions}
        if name and name.is_likely:
            is_an_identifier = "identifier" in name.signs and name.written[0].islower()
            roles |= dict.fromkeys(range(name.start, name.end), NEW_IDENTIFIER if is_an_identifier else NEW)
        subjects = [subject for each, _ in firm if (subject := self.members_of(each).subject)]
        nouns = {noun for _, family in firm for noun in (*family.nouns[:1], *kind_called(family.nouns[:1]).names)}
        return wording_signs(self.words, self.mood, self.tree, roles, nouns) | {
            "a new name": min(max(name.score, -3.0), 3.0) / 3 if name else -1.0,
            "a name that the tree lacks": float(bool(name and name.is_likely and "absent" in name.signs)),
            "a subject": max((each.strength for each in subjects if each.is_named), default=0.0) ** 2,
            "a described one": max((each.strength for each in subjects if not each.is_named), default=0.0),
            "a model": float(any(self.members_of(each).model for each, _ in firm)),
            "several members": float(any(self.members_of(each).plainly_named > 1 for each, _ in firm)),
            "words that the tree lacks": self.tree.share_unknown,
            "words in one file": 3 * self.tree.share_in_one_file,
            "one file far ahead": 3 * self.tree.lead_of_one_file,
            "a file": float(bool(self.files)),
            "a subject line": float(bool(self.task.kind)),
            "a plan": float(self.task.is_plan),
        }

    def _in_full(self, value: str, nouns: Sequence[str], members: Members) -> str:
        """Return the words before the noun, if no name was found or only their last: "a rate limit middleware"."""
        asked = name_asked_for(self.words, nouns[0]) if nouns and members.templates else ""
        if not asked or key_of(asked) in members.names or not set(terms(asked)).isdisjoint(nouns):
            return value
        if " " not in asked and is_everyday(asked) and not self.words.is_capitalised(asked):  # "a simple middleware"
            return value
        return asked if not value or (asked.endswith(f" {value}") and self.tree.files_with(value)) else value


def _request_in(task: Task) -> Task:
    """Return the part of a long text that says what is asked. Almost any word occurs somewhere in a plan or a log."""
    if not task.is_plan:
        return task
    is_laid_out = task.text.startswith("#") or "\n#" in task.text[:PLAN] or len(task.text) > PASTED
    return Task(f"{task.title}\n{task.last_line}" if is_laid_out else task.wanted[:PLAN])
