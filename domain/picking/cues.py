"""Which workflows a task needs, and the values of their blanks."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.picking.phrases import NAME, NAME_BLANK, Tokens, values_fitting
from singularity.domain.picking.wordings import names_in, wordings
from singularity.domain.text.spelling import blank, fill
from singularity.domain.text.task import Task
from singularity.domain.text.words import stem, terms

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow


MOST_PICKS = 3
WORD_OVERLAP = 0.6  # of a workflow's words that the task must have
PART_OF_THE_TASK = 0.3
FEWEST_SHARED_WORDS = 2
WORDS_CERTAINTY = 0.65  # words prove less than a cue that was replayed
BRIEF = 60  # tokens that are looked at for words


class Pick(NamedTuple):
    """One workflow, for one or more of a task's items. `uses` pairs each item's text with its blanks' values."""

    workflow: Workflow
    certainty: float
    uses: list[tuple[str, dict[str, str]]]
    is_stray: bool = False  # one word picked it, and no phrase
    example: str = ""  # the member of its family that is most like the task

    @property
    def adds_a_member(self) -> bool:
        """Return whether it adds a whole thing to a family. Its steps then say more of the task than any lead."""
        return bool(self.workflow.family and (self.creates or self.workflow.family.are_flags))

    @property
    def creates(self) -> bool:
        return any(step.required and step.action == "create" for step in self.workflow.steps)

    @property
    def name(self) -> str:
        return self.uses[0][1].get(NAME, "")

    @property
    def files(self) -> set[str]:
        return {step.path for step in self.workflow.steps if step.required}


class Picker:
    """A matcher of tasks to workflows. `by` is "words", or "cues", which uses words only where cues are missing."""

    def __init__(self, workflows: Sequence[Workflow], paths: Collection[str], by: str = "cues") -> None:
        self._workflows, self._paths, self._by = workflows, paths, by
        self._is_plan = False
        self.passed_over: dict[str, str] = {}  # by id, why a workflow whose cue the task has was not picked
        self._fitting: dict[str, dict[str, str]] = {}

    def pick(self, task: Task) -> tuple[list[Pick], list[str]]:
        """Return the picks, and the task's items that none of them covers."""
        around, items = task.items()
        context = Task(around)
        # Almost any phrase occurs somewhere in a plan. Outside its title, only a cue that names something new counts.
        self._is_plan = task.is_plan
        shared = self._picks(context, "")
        if task.is_plan:
            for line in filter(None, (task.title, task.last_line)):
                shared += self._picks(Task(line), "", in_title=True)
        if not items:
            return merged(shared), [] if shared else [task.text]
        # "Add these exporters:" leaves the name to the items. "Add a parquet exporter:" is a change in itself.
        open_ended = [each for each in shared if _lacks_name(each)]
        found, left_over = [each for each in shared if not _lacks_name(each)], []
        for item in items:
            part = Task(item)
            picks = self._picks(part, item, context)
            tokens = Tokens.of(part.affirmed)
            for each in () if picks else open_ended:
                names = [tokens.opening()] if _asks_for_several(each, around) else tokens.match(f"nam | {NAME_BLANK}")
                picks += [
                    Pick(each.workflow, each.certainty, [(item, each.uses[0][1] | {NAME: n})]) for n in names if n
                ]
            found += picks
            left_over += [] if picks else [item]
        return merged([*found, *open_ended]), left_over

    def _picks(self, task: Task, item: str, context: Task | None = None, *, in_title: bool = False) -> list[Pick]:
        tokens = Tokens.of(task.affirmed)
        inherited = Tokens.of(context.affirmed) if context else None
        wary = self._is_plan and not in_title
        picks = [pick for workflow in self._workflows if (pick := self._try(workflow, tokens, inherited, item, wary))]
        kept: list[Pick] = []
        for pick in sorted(picks, key=lambda each: -each.certainty * len(each.files)):
            rivals = (other for other in kept if not (pick.name and other.name) or pick.name == other.name)
            if all(len(pick.files & other.files) * 2 < len(pick.files) for other in rivals):
                kept.append(pick)
            else:
                self.passed_over[pick.workflow.id] = "a surer workflow has the same files"
        return kept[:MOST_PICKS]

    def _try(self, workflow: Workflow, tokens: Tokens, inherited: Tokens | None, item: str, wary: bool) -> Pick | None:
        if not (workflow.words or any(cue.selects for cue in workflow.cues)):
            return None  # as most families' are, and a long task is slow to match
        values = {}
        tokens = tokens.parted(_nouns_of(workflow))
        for each in (each for each in workflow.blanks if each.path):
            if each.path not in self._fitting:
                self._fitting[each.path] = values_fitting(each.path, self._paths)
            if value := tokens.value_among(self._fitting[each.path]):
                tokens = tokens.blanked(value, blank(each.label))
            elif not (inherited and (value := inherited.value_among(self._fitting[each.path]))):
                return None
            values[each.label] = value
        certainty, is_stray = self._certainty(workflow, tokens, wary)
        if not certainty:
            return None
        names = names_in(tokens, workflow) if _has_name(workflow) else []
        uses = [(item, values | {NAME: name}) for name in names] or ([] if wary else [(item, values)])
        if uses and not (uses := [use for use in uses if not is_done(workflow, use[1], self._paths)]):
            self.passed_over[workflow.id] = "what it would create is there already"
        return Pick(workflow, certainty, uses, is_stray) if uses else None

    def _certainty(self, workflow: Workflow, tokens: Tokens, wary: bool) -> tuple[float, bool]:
        """Return how sure the best cue is, and whether all that the task has are single words."""
        if self._by == "cues" and (cues := [cue for cue in workflow.cues if cue.selects]):
            telling = (cue for cue in cues if NAME_BLANK in cue.phrase or not wary)
            found = [cue for cue in telling if any(map(tokens.match, wordings(cue.phrase)))]
            return max((cue.precision for cue in found), default=0.0), all(" " not in cue.phrase for cue in found)
        return WORDS_CERTAINTY if not wary and has_words(tokens, workflow.words) else 0.0, False


def is_done(workflow: Workflow, values: dict[str, str], paths: Collection[str]) -> bool:
    """Return whether every file that the workflow must create exists already.

    The task is then about something else, as in "add a json exporter test".
    """
    creations = [step.path for step in workflow.steps if step.required and step.action == "create"]
    return bool(creations) and all(fill(path, values) in paths for path in creations)


def has_words(tokens: Tokens, words: Sequence[str]) -> bool:
    """Return whether most of the words are in the task, and make up a fair part of it."""
    asked = terms(" ".join(tokens.written[: BRIEF + 1]))
    shared = len(set(words).intersection(asked))
    return shared >= max(FEWEST_SHARED_WORDS, WORD_OVERLAP * len(words), PART_OF_THE_TASK * len(asked))


def _nouns_of(workflow: Workflow) -> set[str]:
    """Return the words that follow the name in the workflow's cues."""
    return {word for cue in workflow.cues for word in cue.phrase.partition(NAME_BLANK)[2].split()[:1]}


def _asks_for_several(pick: Pick, around: str) -> bool:
    """Return whether the items name several things ("Add these commands:") or describe one ("Add a command:")."""
    nouns = {word for cue in pick.workflow.cues for word in cue.phrase.split()}
    return any(word.endswith("s") and stem(word) in nouns for word in map(str.lower, Tokens.of(around).written))


def _has_name(workflow: Workflow) -> bool:
    return any(each.label == NAME for each in workflow.blanks)


def _lacks_name(pick: Pick) -> bool:
    return _has_name(pick.workflow) and NAME not in pick.uses[0][1]


def merged(picks: Sequence[Pick]) -> list[Pick]:
    """Return one pick for each workflow, with all its items. Items with the same values are one change."""
    by_id: dict[str, Pick] = {}
    for pick in picks:
        uses = by_id.setdefault(pick.workflow.id, pick._replace(uses=[])).uses
        for item, values in pick.uses:
            if not (pick.workflow.blanks and any(values.items() <= known.items() for _, known in uses)):
                uses += [(item, values)] if item or values or not uses else []
    return list(by_id.values())[:MOST_PICKS]
