"""The gate: a candidate and the current version are replayed over recent records, and a policy decides.

Each record is held out from both: a memory may use only the workflows, steps and cues that earlier records had
already taught. Both draw their leads from all earlier records, so the gate judges what was induced, not who has seen
more. A record is asked as the prompt hook would be, by its subject and by its first prompt. Only place keys are
compared, so judging needs no repository.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.gate.replay import index_of
from singularity.domain.handover.methods import method_for, steps_due
from singularity.domain.leads.guesser import Guesser
from singularity.domain.leads.index import Index
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.leads.signals import Signals
from singularity.domain.leads.tuning import YOUNG
from singularity.domain.live.prompts import why_no_task
from singularity.domain.log.events import Figures
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.ranking import WRONG_COST, Ranking, is_fitted
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.picking.cues import Picker
from singularity.domain.picking.selection import Choice, paths_of
from singularity.domain.picking.tuning import LIKELY_STEP
from singularity.domain.records.record import Record
from singularity.domain.text.spelling import BLANK, fill
from singularity.domain.text.task import Task
from singularity.domain.workflows.runs import consulted_in, opened_in
from singularity.domain.workflows.tuning import FEWEST_CHANGES

JUDGE = 4  # raised when the same evidence would be judged differently
WINDOW = 100  # records
CLAIMED = 0.65  # an optional step that is less sure is an offer with its odds, and neither right nor wrong
USUAL = 0.5  # of a workflow's changes
FEWEST_USES = 2  # of a step or a cue, before it counts as learned
PARAMETERS = {"wrong cost": WRONG_COST, "claimed": CLAIMED}

PlaceKey = tuple[str, tuple[str, ...]]  # a path and its blocks; without blocks, the file


class Policy(NamedTuple):
    name: str
    replay: Callable[[Sequence[Memory], Sequence[Record], int], list[Figures]]  # over that many of the latest
    accepts: Callable[[Figures, Figures], bool]  # given the candidate's figures, then the current version's
    parameters: dict[str, float]
    window: int = WINDOW
    objections: Callable[[Memory], list[str]] = lambda _: []  # to a candidate that it rejects

    def since(self, first: Record, records: Sequence[Record]) -> "Policy":
        """Narrow the window to the records from `first` on. Records before a revision's first run cannot refute it."""
        return self._replace(window=min(len(records) - records.index(first), WINDOW))

    def for_judging(self, candidate: Memory, current: Memory, records: Sequence[Record]) -> "Policy":
        return self._replace(window=min(self.window, since_new_convention(candidate, current, records)))


def since_new_convention(candidate: Memory, current: Memory, records: Sequence[Record]) -> int:
    """Return how many records came after the last use of a usual step that has stopped being taken; else `WINDOW`.

    The old convention must not refute the new.
    """
    successors = {workflow.id: workflow for workflow in candidate.workflows}
    ages = {record.id: len(records) - at - 1 for at, record in enumerate(records)}
    since = [
        age
        for workflow in current.workflows
        if (successor := successors.get(workflow.id))
        for step in workflow.steps
        if step.share >= USUAL and step.evidence and step.id not in {each.id for each in successor.steps}
        if (age := ages.get(workflow.evidence[step.evidence[-1]], 0))
        and sum(ages.get(record, age) < age for record in successor.evidence) >= FEWEST_CHANGES
    ]
    return min([WINDOW, *since])


def replay(
    memories: Sequence[Memory], records: Sequence[Record], window: int = WINDOW, *, in_full: bool = False
) -> list[Figures]:
    """Return each memory's figures. `in_full` counts all that is shown: every optional step, and what to read."""
    return [total(each) for each in Replay(records, window, in_full=in_full).by_record(memories)]


class Replay:
    """The latest records as questions. What one memory's answer took is kept, for the next differs little from it."""

    def __init__(self, records: Sequence[Record], window: int, *, in_full: bool = False) -> None:
        self._positions = {record.id: at for at, record in enumerate(records)}
        self._workflows: dict[Workflow, Workflow] = {}  # equal ones become one object, which is then known by its id()
        self._rankings: dict[Ranking, Ranking] = {}  # the same
        self._questions: list[list[_Question]] = []  # by record
        index, paths = index_of(records), set[str]()
        for at, record in enumerate(records):
            if at >= len(records) - window:
                earlier, situation = index.before(at), index.situation(task=at)._replace(paths=frozenset(paths))
                as_learned = partial(_as_learned_before, positions=self._positions, now=at)
                self._questions.append(
                    [_Question(text, record, earlier, situation, as_learned, in_full) for text in _prompts_for(record)]
                )
            paths.update(file.path for file in record.files if not (record.eval_task and file.action == "create"))
            if not record.eval_task:
                paths.difference_update(file.path for file in record.files if file.action == "delete")

    def by_record(self, memories: Sequence[Memory]) -> list[list[Figures]]:
        """Return, for each memory, its figures on each record of the window. The first memory is the candidate."""
        figures = []
        for memory, comparable in zip(memories, _comparable([each.ranking for each in memories]), strict=True):
            ranking = self._rankings.setdefault(comparable, comparable)
            workflows = [self._workflows.setdefault(each, each) for each in memory.workflows]
            figures.append([total(each.put_to(workflows, ranking) for each in asked) for asked in self._questions])
        return figures


def total(figures: Iterable[Figures]) -> Figures:
    right = wrong = missed = 0
    for each in figures:
        right, wrong, missed = right + each.right, wrong + each.wrong, missed + each.missed
    return Figures(right, wrong, missed)


def score(figures: Figures) -> float:
    return figures.right - WRONG_COST * figures.wrong


def is_no_worse(candidate: Figures, current: Figures) -> bool:
    return score(candidate) >= score(current)


def is_better(candidate: Figures, current: Figures) -> bool:
    gains = (candidate.right - current.right, current.wrong - candidate.wrong)
    return min(gains) >= 0 and max(gains) > 0


NO_WORSE = Policy("no worse", replay, is_no_worse, PARAMETERS)
_IN_FULL = PARAMETERS | {"claimed": LIKELY_STEP, "reading": 1.0}
BETTER = Policy("better", partial(replay, in_full=True), is_better, _IN_FULL)
NO_WORSE_WITH_READING = Policy("no worse, with reading", BETTER.replay, is_no_worse, _IN_FULL)  # for a method


class _Question:
    """A past task to replay. Memories that differ only in workflows which it does not pick share one answer."""

    def __init__(
        self,
        text: str,
        record: Record,
        index: Index,
        situation: RecentWork,
        as_learned: Callable[[Workflow], Workflow | None],
        in_full: bool,
    ) -> None:
        """Prepare the task. `as_learned` gives the form that one of today's workflows had before the record."""
        self._task, self._record, self._index, self._in_full = Task(text), record, index, in_full
        self._situation, self._as_learned = situation, as_learned
        self._known: dict[int, Workflow | None] = {}
        self._signals: dict[str, Signals] = {}
        self._guessers: dict[int, Guesser] = {}
        self._answers: dict[tuple[int, ...], Figures] = {}

    def put_to(self, workflows: Sequence[Workflow], ranking: Ranking) -> Figures:
        known = [form for form in map(self._form_of, workflows) if form]
        if (asked := (id(ranking), *map(id, known))) not in self._answers:
            guesser = Guesser(self._index, ranking, self._situation, signals=self._signals)
            self._answers[asked] = self._answer(known, self._guessers.setdefault(id(ranking), guesser))
        return self._answers[asked]

    def _form_of(self, workflow: Workflow) -> Workflow | None:
        """Return the workflow as it was before the record, or None if it has no say in the answer."""
        if id(workflow) not in self._known:
            form = self._as_learned(workflow)
            is_young = len(self._index.changed) < YOUNG  # then a workflow that is not picked still holds leads back
            has_a_say = form and (is_young or form.method or Picker([form], self._situation.paths).pick(self._task)[0])
            self._known[id(workflow)] = form if has_a_say else None
        return self._known[id(workflow)]

    def _answer(self, workflows: Sequence[Workflow], guesser: Guesser) -> Figures:
        choice = Choice(self._task, [each for each in workflows if not each.method], guesser)
        claimed, record = LIKELY_STEP if self._in_full else CLAIMED, self._record
        figures = [_of_places(_shown(choice, self._situation.paths, claimed), record, choice.given)]
        figures.append(_of_new_files(_to_create(choice, claimed), record))
        if self._in_full and record.stretches:  # a commit alone does not tell what was read
            figures.append(_of_reading(_to_read(choice, workflows), record))
        return total(figures)


def _prompts_for(record: Record) -> list[str]:
    """Return the record's subject and first prompt, leaving out any that the prompt hook would not take for a task."""
    texts = dict.fromkeys([record.task, *(ask.text for ask in record.asks[:1])])
    return [text for text in texts if text.strip() and not why_no_task(text)]


def _comparable(rankings: Sequence[Ranking]) -> list[Ranking]:
    """Give every ranking the first one's threshold, and put a fitted one in the place of the priors.

    A threshold is set for precision, so a more careful one would lose for that alone. The tallies behind it go along.
    """
    fitted = [each if is_fitted(each) else next(filter(is_fitted, rankings), each) for each in rankings]
    first = fitted[0]
    return [replace(each, threshold=first.threshold, offered=first.offered, edited=first.edited) for each in fitted]


def _as_learned_before(workflow: Workflow, positions: Mapping[str, int], now: int) -> Workflow | None:
    def is_taught(step: Step) -> bool:
        if not step.runs:
            return sum(at < earlier for at in step.evidence) >= FEWEST_USES
        # Of only two runs, one teaches and the other tests.
        return sum(positions.get(run, -1) < now for run in step.runs) >= min(FEWEST_USES, len(step.runs) - 1)

    if workflow.method:
        return replace(workflow, steps=tuple(filter(is_taught, workflow.steps)))
    earlier = sum(positions.get(record, -1) < now for record in workflow.evidence)
    forgotten = workflow.changes - len(workflow.evidence)  # older than all that it lists
    if earlier + forgotten < FEWEST_CHANGES:
        return None
    if forgotten >= FEWEST_CHANGES and earlier < FEWEST_USES:
        return workflow
    return replace(
        workflow,
        steps=tuple(filter(is_taught, workflow.steps)),
        cues=tuple(cue for cue in workflow.cues if sum(at < earlier for at in cue.evidence) >= FEWEST_USES),
    )


def _shown(choice: Choice, paths: Set[str], claimed: float) -> set[PlaceKey]:
    keys: set[PlaceKey] = {(lead.path, ()) for lead in choice.leads}
    for pick in choice.picks:
        for step in pick.workflow.steps:
            for path, uses in paths_of(step, pick).items():
                if (
                    step.action == "edit"
                    and path in paths
                    and path not in choice.given
                    and (step.required or choice.confidence(pick, step, path) >= claimed)
                ):
                    keys.add((path, ()))
                    keys.update((path, tuple(fill(b, uses[0]).casefold() for b in p.blocks)) for p in step.places)
    return keys


def _to_read(choice: Choice, workflows: Sequence[Workflow]) -> set[PlaceKey]:
    method = method_for([each for each in workflows if each.method], choice)
    steps = [step for pick in choice.picks for step in pick.workflow.steps if step.action == "read"]
    steps += steps_due(method, choice) if method else ()
    return {(step.path, blocks) for step in steps for blocks in ((), *(place.blocks for place in step.places))}


def _to_create(choice: Choice, claimed: float) -> Iterator[str]:
    for pick in choice.picks:
        for step in (step for step in pick.workflow.steps if step.action == "create"):
            paths = paths_of(step, pick)
            yield from (path for path in paths if step.required or choice.confidence(pick, step, path) >= claimed)


def _of_new_files(templates: Iterable[str], record: Record) -> Figures:
    """Score the paths to create against the files that the record created. A blank or a star matches any name."""
    patterns = {"[^/]*".join(map(re.escape, BLANK.sub("*", each).split("*"))) for each in templates}
    right = sum(any(re.fullmatch(pattern, path) for path in record.created) for pattern in patterns)
    return Figures(right, len(patterns) - right)


def _of_reading(shown: set[PlaceKey], record: Record) -> Figures:
    """Score the places to read against what the record's sessions opened.

    A needed file is right with or without its blocks: most reads are too long to tell which block they were for.
    """
    opened, consulted = opened_in(record), {(path, (block,)) for path, block in consulted_in(record)}
    files = {path for path, _ in shown}
    return Figures(len(files & opened) + len(shown & consulted), len(files - opened))


def _of_places(shown: set[PlaceKey], record: Record, given: Set[str]) -> Figures:
    files: set[PlaceKey] = {(file.path, ()) for file in record.edited if file.path not in given}
    edited = files | {
        (file.path, tuple(block.casefold() for block in edit.blocks[:depth]))
        for file in record.edited
        for edit in file.edits
        for depth in range(1, len(edit.blocks) + 1)
    }
    return Figures(len(shown & edited), len(shown - edited), len(files - shown))
