"""Which workflows a task needs, and the values of their blanks."""

from __future__ import annotations

from singularity.domain.recall.phrases import NAME, NAME_BLANK, Tokens, values_fitting
from singularity.domain.recall.task import Task
from singularity.domain.spelling import blank, fill
from singularity.domain.words import terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from singularity.domain.workflows.workflow import Workflow

MOST_PICKS = 3
MOST_NAMES = 6
WORD_OVERLAP = 0.6  # of a workflow's words that the task must have
PART_OF_THE_TASK = 0.3
FEWEST_SHARED_WORDS = 2
WORDS_CERTAINTY = 0.65  # words prove less than a cue that was replayed
BRIEF = 60  # tokens that are looked at for words
_NAMING = ("call {name}", "nam {name}")  # "called x", "named x"


class Pick:
    """One workflow, for one or more of a task's items. `uses` pairs each item's text with its blanks' values."""

    def __init__(self, workflow: Workflow, certainty: float, uses: list[tuple[str, dict[str, str]]]) -> None:
        self.workflow, self.certainty, self.uses = workflow, certainty, uses

    @property
    def creates(self) -> bool:
        return any(step.required and step.action == "create" for step in self.workflow.steps)

    @property
    def files(self) -> set[str]:
        return {step.path for step in self.workflow.steps if step.required}


class Picker:
    """`by` is "cues", where words stand in for missing cues, or "words"."""

    def __init__(self, workflows: Sequence[Workflow], paths: Collection[str], by: str = "cues") -> None:
        self._workflows, self._paths, self._by = workflows, paths, by
        self._is_plan = False
        self._fitting: dict[str, dict[str, str]] = {}

    def pick(self, task: Task) -> tuple[list[Pick], list[str]]:
        """The picks, and the items that none of them covers."""
        around, items = task.items()
        context = Task(around)
        # Any phrase stands somewhere in a plan. Only one that names something new is believed outside its title.
        self._is_plan = task.is_plan
        shared = self._picks(context, "")
        if task.is_plan:
            shared += self._picks(Task(task.title), "", in_title=True)
        if not items:
            return merged(shared), [] if shared else [task.text]
        # "Add these exporters:" leaves the name to the items. "Add a parquet exporter:" is a change in itself.
        open_ended = [each for each in shared if _lacks_name(each)]
        found, left_over = [each for each in shared if each not in open_ended], []
        for item in items:
            part = Task(item)
            picks = self._picks(part, item, context)
            if not picks and part.affirmed.strip() and (name := Tokens.of(part.affirmed).opening()):
                picks = [Pick(p.workflow, p.certainty, [(item, p.uses[0][1] | {NAME: name})]) for p in open_ended]
            found += picks
            left_over += [] if picks else [item]
        return merged([*found, *open_ended]), left_over

    def _picks(self, task: Task, item: str, context: Task | None = None, *, in_title: bool = False) -> list[Pick]:
        tokens = Tokens.of(task.affirmed)
        inherited = Tokens.of(context.affirmed) if context else None
        picks = [pick for workflow in self._workflows if (pick := self._try(workflow, tokens, inherited, item))]
        if self._is_plan and not in_title:
            picks = [pick for pick in picks if pick.creates and NAME in pick.uses[0][1]]
        kept: list[Pick] = []
        for pick in sorted(picks, key=lambda each: -each.certainty * len(each.files)):
            if all(len(pick.files & other.files) * 2 < len(pick.files) for other in kept):
                kept.append(pick)
        return kept[:MOST_PICKS]

    def _try(self, workflow: Workflow, tokens: Tokens, inherited: Tokens | None, item: str) -> Pick | None:
        values = {}
        for each in (each for each in workflow.blanks if each.path):
            if each.path not in self._fitting:
                self._fitting[each.path] = values_fitting(each.path, self._paths)
            if value := tokens.value_among(self._fitting[each.path]):
                tokens = tokens.blanked(value, blank(each.label))
            elif not (inherited and (value := inherited.value_among(self._fitting[each.path]))):
                return None
            values[each.label] = value
        if not (certainty := self._certainty(workflow, tokens)):
            return None
        names = _names_in(tokens, workflow) if _has_name(workflow) else []
        uses = [(item, values | {NAME: name}) for name in names] or [(item, values)]
        uses = [use for use in uses if not is_done(workflow, use[1], self._paths)]
        return Pick(workflow, certainty, uses) if uses else None

    def _certainty(self, workflow: Workflow, tokens: Tokens) -> float:
        if self._by == "cues" and (cues := [cue for cue in workflow.cues if cue.selects]):
            return max((cue.precision for cue in cues if tokens.match(cue.phrase)), default=0.0)
        return WORDS_CERTAINTY if has_words(tokens, workflow.words) else 0.0


def is_done(workflow: Workflow, values: dict[str, str], paths: Collection[str]) -> bool:
    """If what it would create is there already, the task is about something else: "add a json exporter test"."""
    creations = [step.path for step in workflow.steps if step.required and step.action == "create"]
    return bool(creations) and all(fill(path, values) in paths for path in creations)


def has_words(tokens: Tokens, words: Sequence[str]) -> bool:
    """Most of the words must be in the task, and they must be a fair part of it."""
    asked = terms(" ".join(tokens.written[: BRIEF + 1]))
    shared = len(set(words).intersection(asked))
    return shared >= max(FEWEST_SHARED_WORDS, WORD_OVERLAP * len(words), PART_OF_THE_TASK * len(asked))


def _names_in(tokens: Tokens, workflow: Workflow) -> list[str]:
    """By the workflow's own cues, best first, and else as anyone would say it: "an exporter for parquet"."""
    phrases = [cue.phrase for cue in workflow.cues if NAME_BLANK in cue.phrase]
    enclosed = [phrase for phrase in phrases if NAME_BLANK not in (phrase.split()[0], phrase.split()[-1])]
    nouns = {word for phrase in phrases for word in phrase.split()} - {NAME_BLANK}
    common = [*_NAMING, *(f"{phrase.split()[-1]} for {NAME_BLANK}" for phrase in enclosed)]
    for phrase in (*common[: len(_NAMING)], *enclosed, *common[len(_NAMING) :], *phrases):
        values = [value for value in tokens.match(phrase) if value and not nouns.issuperset(Tokens.of(value).stems)]
        if values:  # beside a single word, any further match is too loose to be another change
            return list(dict.fromkeys(values))[: MOST_NAMES if phrase in enclosed else 1]
    return []


def _has_name(workflow: Workflow) -> bool:
    return any(each.label == NAME for each in workflow.blanks)


def _lacks_name(pick: Pick) -> bool:
    return _has_name(pick.workflow) and NAME not in pick.uses[0][1]


def merged(picks: Sequence[Pick]) -> list[Pick]:
    """One copy of each workflow, with all its items. Items with the same values are one change."""
    by_id: dict[str, Pick] = {}
    for pick in picks:
        uses = by_id.setdefault(pick.workflow.id, Pick(pick.workflow, pick.certainty, [])).uses
        for item, values in pick.uses:
            if not (pick.workflow.blanks and any(values.items() <= known.items() for _, known in uses)):
                uses += [(item, values)] if item or values or not uses else []
    return list(by_id.values())[:MOST_PICKS]
