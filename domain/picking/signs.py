"""What in a task speaks for or against each family's workflow. Most signs go from 0 to 1."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from math import log
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.picking import tuning
from singularity.domain.picking.cues import Pick, is_done
from singularity.domain.picking.members import Members
from singularity.domain.picking.mood import mood_of
from singularity.domain.picking.new_names import NewName, NewNames
from singularity.domain.picking.outright import name_asked_for
from singularity.domain.picking.phrases import NAME
from singularity.domain.picking.task_words import TaskWords
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.wordings import as_written
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.paths import paths_named
from singularity.domain.text.task import PASTED, PLAN, Task
from singularity.domain.text.words import VAGUE, split, terms

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Family, Workflow

Uses = list[tuple[str, dict[str, str]]]
Signs = dict[str, float]

_NOTHING_MORE = frozenset(terms("get give implement language lang pls well would love nice integration"))
_NUMBERED = re.compile(r"([a-z]+ ?)(\d{2,})")


class Field(NamedTuple):
    """What each family is weighed against."""

    growth: float  # of all together
    subject: float  # how surely the task is about a member of any


class Reading:
    """One task, read for the signs of any family."""

    def __init__(self, task: Task, tree: TreeWords, paths: Collection[str]) -> None:
        self.task, self.tree, self._paths = task, tree, paths
        request = _request_in(task)
        self.words, self.mood, self.terms = TaskWords(request), mood_of(request), set(terms(request.wanted))
        self._new_names = NewNames(self.words, tree)
        self._files = paths_named(task.text, paths)[0]
        self._members: dict[str, Members] = {}

    def members_of(self, workflow: Workflow) -> Members:
        if workflow.id not in self._members:
            self._members[workflow.id] = Members(workflow, self.words, self.tree)
        return self._members[workflow.id]

    def field_of(self, workflows: Sequence[Workflow]) -> Field:
        adding = [(each, each.family) for each in workflows if each.family and not each.family.extends]
        firm = (self.members_of(each) for each, family in adding if family.standing >= tuning.FIRM)
        named = [each.strength for members in firm if members.templates for each in members.named if not each.is_model]
        return Field(sum(_growth_of(family) for _, family in adding), max(named, default=0.0) ** 2)

    def signs_for(self, workflow: Workflow, cued: Pick | None, field: Field) -> tuple[Signs, Uses] | None:
        """Return the signs and the blanks' values, or None if the workflow cannot be meant."""
        if not (family := workflow.family) or workflow.blanks[0].label != NAME:
            return None
        members = self.members_of(workflow)
        name = self._new_names.best_for(family, members.names, has_files=bool(members.templates))
        if family.extends:
            return self._of_extension(family, members, name)
        return self._of_addition(workflow, family, members, name, cued, field)

    def _of_addition(
        self,
        workflow: Workflow,
        family: Family,
        members: Members,
        name: NewName | None,
        cued: Pick | None,
        field: Field,
    ) -> tuple[Signs, Uses] | None:
        is_in_a_members_file = any(name_in(own, path) for own in members.templates[:1] for path in self._files)
        articles = self._articles(family)
        if is_in_a_members_file and not (cued or self.mood.copies or "new" in articles):
            return None
        subject, model = members.subject, members.model
        if next_number := _next_in_the_series(members.names):
            name = self._numbered(members, next_number)
        newness = _between(name.score - tuning.A_NAME, -1, 3) if name else 0.0 if next_number else -1.0
        asks = (self.mood.adds or self.mood.wishes or self.mood.copies) and not self.mood.alters
        is_a_setting = self.mood.names_an_option or bool(name and "_" in name.written)
        is_spoken_of = bool(articles) or bool(model)
        signs = self._common(family) | {
            "its share of additions": log(_growth_of(family) / field.growth),
            "a subject elsewhere": 0.0 if model or (subject and subject.is_named) else field.subject,
            "a new one": float("new" in articles),
            "the noun": float(articles == {""}),
            "the known one": float("known" in articles and "new" not in articles),
            "its kind": self._kind_named(family),
            "a new name": newness,
            "asks for it": _between(newness + 0.5, 0, 2) * (asks and bool(members.templates) and not is_a_setting),
            "only a name": float(asks and bool(members.templates) and self._says_no_more_than(name)),
            "a cue": cued.certainty if cued else 0.0,
            "a model": model.strength if model else 0.0,
            "a subject": subject.strength if subject and subject.is_named else 0.0,
            "a described one": subject.strength if subject and not subject.is_named else 0.0,
            "like the members": sum(list(members.likeness.values())[1:4]) / 3,
            "no files": float(not members.templates),
            "an option of it": float(self.mood.names_an_option and not members.templates and is_spoken_of),
        }
        value = self._value_of(name, workflow) or next_number
        value = value if next_number else self._in_full(value, family, members)
        uses: Uses = [("", {NAME: value} if value else {})]
        if cued and cued.name and not next_number and not _outweighs(name, cued, self.tree):
            uses = cued.uses
        uses = [use for use in uses if not (use[1] and is_done(workflow, use[1], self._paths))]
        return (signs, uses) if uses else None

    def _of_extension(self, family: Family, members: Members, name: NewName | None) -> tuple[Signs, Uses] | None:
        if not (subject := members.subject) or (self.task.kind == "fix" and not self.mood.adds):
            return None
        written = (word.text for word in self.words.words if "-" not in word.text and not word.text.isupper())
        identifiers = [text for text in written if len(split(text)) > 1 and key_of(text) not in members.names]
        signs = self._common(family) | {
            "a subject": subject.strength if subject.is_named else 0.0,
            "a described one": 0.0 if subject.is_named else subject.strength,
            "its kind": self._kind_named(family),
            "a model": members.model.strength if members.model else 0.0,
            "a new one": float("new" in self._articles(family, besides=subject.key)),
            "a new name": _between(name.score - tuning.A_NAME, 0, 3) if name and name.written not in identifiers else 0,
            "an identifier": float(bool(identifiers)),
            "a new identifier": float(any(not self.tree.files_with(each) for each in identifiers)),
        }
        return signs, [("", {NAME: members.names[subject.key]})]

    def _common(self, family: Family) -> Signs:
        mood, shared = self.mood, len(self.terms.intersection(family.words))
        return {
            "always": 1.0,
            "standing": family.standing,
            "its words": shared / (shared + tuning.SHARED_WORDS),
            "adds": float(mood.adds),
            "wishes": float(mood.wishes),
            "copies": float(mood.copies),
            "repairs": float(mood.repairs),
            "alters": float(mood.alters or mood.is_upkeep),
            "an option": float(mood.names_an_option),
            "a subject line": float(bool(self.task.kind)),
            "a file": float(bool(self._files)),
        }

    def _says_no_more_than(self, name: NewName | None) -> bool:
        """Return whether the task is as bare as "add support for X", which leaves only the usual kind of thing."""
        if not name or name.score < tuning.A_NAME or self.tree.files_with(name.written) > tuning.RARE_IN_THE_TREE:
            return False
        return self.terms - VAGUE - _NOTHING_MORE <= set(terms(name.written))

    def _kind_named(self, family: Family) -> float:
        return len(self.terms.intersection(family.nouns[1:])) / max(len(family.nouns) - 1, 1)

    def _articles(self, family: Family, besides: str = "") -> set[str]:
        """Return how the task speaks of the family's noun, other than after the member `besides`."""
        words = self.words.words
        nouns = (at for at, word in enumerate(words) if word.stem in family.nouns[:1] and not word.in_code)
        return {self.words.article_of(at) for at in nouns if not (besides and words[at - 1].key == besides)}

    def _numbered(self, members: Members, next_number: str) -> NewName | None:
        """Return the task's word that goes on with a numbered series, such as `E042`."""
        letters = key_of(next_number).rstrip("0123456789")
        for at, word in enumerate(self.words.words):
            if word.key not in members.names and re.fullmatch(rf"{letters}\d+", word.key):
                return NewName(word.text, at, at + 1, tuning.SURELY_A_NAME)
        return None

    def _in_full(self, value: str, family: Family, members: Members) -> str:
        """Return the words before the noun, if no name was found or only their last: "a rate limit middleware"."""
        asked = name_asked_for(self.words, family.nouns[0]) if family.nouns and members.templates else ""
        if not asked or key_of(asked) in members.names or not set(terms(asked)).isdisjoint(family.nouns):
            return value
        if " " not in asked and is_everyday(asked) and not self.words.is_capitalised(asked):  # "a simple middleware"
            return value
        return asked if not value or (asked.endswith(f" {value}") and self.tree.files_with(value)) else value

    def _value_of(self, name: NewName | None, workflow: Workflow) -> str:
        if not name or name.score < tuning.A_NAME:
            return ""
        return as_written(" ".join(split(name.written)), [name.written], workflow)


def _request_in(task: Task) -> Task:
    """Return the part of a long text that says what is asked. Almost any word occurs somewhere in a plan or a log."""
    if not task.is_plan:
        return task
    is_laid_out = task.text.startswith("#") or "\n#" in task.text[:PLAN] or len(task.text) > PASTED
    return Task(f"{task.title}\n{task.last_line}" if is_laid_out else task.wanted[:PLAN])


def _growth_of(family: Family) -> float:
    """Return how often a member is added, in changes. What the tree shows counts as a few."""
    return (family.lately + tuning.TREE_AS_CHANGES * family.standing) * family.standing + tuning.LEAST_GROWTH


def _outweighs(name: NewName | None, cued: Pick, tree: TreeWords) -> bool:
    """Return whether a surer name stands elsewhere than in the cue's gap, which then only describes the thing."""
    if not name or len(cued.uses) > 1 or key_of(cued.name) in key_of(name.written):
        return False
    describes = all(tree.files_with(word) > tuning.RARE_IN_THE_TREE for word in cued.name.split())
    return name.score >= tuning.SURELY_A_NAME - describes and key_of(name.written) not in key_of(cued.name)


def _between(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def _next_in_the_series(names: Mapping[str, str]) -> str:
    """Return the name after the last of numbered members, or "" if they are not numbered."""
    if not _NUMBERED.fullmatch(next(iter(names), "")):
        return ""
    numbered = list(filter(None, map(_NUMBERED.fullmatch, names.values())))
    if len(numbered) < len(names):
        return ""
    last = max(numbered, key=lambda each: int(each[2]))
    return f"{last[1]}{int(last[2]) + 1:0{len(last[2])}}"
