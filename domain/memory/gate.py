"""The gate: a candidate and the current version are replayed over recent records, and a policy decides.

Each record is held out from both: a memory may use only the workflows, steps and cues that earlier records had
already taught. Both draw their leads from all earlier records, so the gate judges what was induced, not who has seen
more. Only place keys are compared, so judging needs no repository.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.events import Figures
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.ranking import WRONG_COST, Ranking, is_fitted
from singularity.domain.memory.replay import in_time_order
from singularity.domain.recall.choosing import LIKELY_STEP, Choice, paths_of
from singularity.domain.recall.index import GrowingIndex
from singularity.domain.recall.methods import method_for, steps_due
from singularity.domain.recall.signals import Signals
from singularity.domain.recall.task import Task
from singularity.domain.records.record import Record
from singularity.domain.spelling import fill
from singularity.domain.workflows.grouping import FEWEST_CHANGES
from singularity.domain.workflows.runs import consulted_in, opened_in
from singularity.domain.workflows.workflow import Step, Workflow

JUDGE = 2  # raised when the same evidence would be judged differently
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
        """A revision says that things have changed, so what came before its first run cannot refute it."""
        return self._replace(window=min(len(records) - records.index(first), WINDOW))

    def for_judging(self, candidate: Memory, current: Memory, records: Sequence[Record]) -> "Policy":
        """Where a usual step has stopped being taken, the convention has changed: judge from then on."""
        heirs = {workflow.id: workflow for workflow in candidate.workflows}
        ages = {record.id: len(records) - at - 1 for at, record in enumerate(records)}
        since = [
            age
            for workflow in current.workflows
            if (heir := heirs.get(workflow.id))
            for step in workflow.steps
            if step.share >= USUAL and step.evidence and step.id not in {each.id for each in heir.steps}
            if (age := ages.get(workflow.evidence[step.evidence[-1]], 0))
            and sum(ages.get(record, age) < age for record in heir.evidence) >= FEWEST_CHANGES
        ]
        return self._replace(window=min([self.window, *since]))


def replay(
    memories: Sequence[Memory], records: Sequence[Record], window: int = WINDOW, *, in_full: bool = False
) -> list[Figures]:
    """`in_full` counts all that is shown: every optional step, and what there is to read."""
    positions = {record.id: at for at, record in enumerate(records)}
    totals = [Figures() for _ in memories]
    index, rankings = GrowingIndex(), _comparable([memory.ranking for memory in memories])
    for at, record in enumerate(in_time_order(records, index)):
        if at >= len(records) - window:
            task, situation = Task(record.task), index.situation()
            signals = Signals(index, task, situation)
            for number, memory in enumerate(memories):
                known = [each for w in memory.workflows if (each := _as_learned_before(w, positions, at))]
                workflows = [each for each in known if not each.method]
                choice = Choice(task, situation, workflows, index, rankings[number], signals=signals)
                shown = _shown(choice, index.numbers.keys(), LIKELY_STEP if in_full else CLAIMED)
                totals[number] = _counted(totals[number], shown, record)
                if in_full and record.stretches:  # a commit alone does not tell what was read
                    totals[number] = _with_reading(totals[number], _to_read(choice, known), record)
    return totals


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


def _comparable(rankings: Sequence[Ranking]) -> list[Ranking]:
    """The priors are no ranking to defend. Two that differ speak from the same chance: that at which a lead pays.

    Their own thresholds are set for precision, so the more careful one would lose for that alone.
    """
    fitted = [each if is_fitted(each) else next(filter(is_fitted, rankings), each) for each in rankings]
    even = WRONG_COST / (1 + WRONG_COST)
    return fitted if len(set(fitted)) == 1 else [replace(each, threshold=even) for each in fitted]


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


def _with_reading(total: Figures, shown: set[PlaceKey], record: Record) -> Figures:
    """A file that was needed is right with or without its blocks: most reads are too long to tell which it was for."""
    opened, consulted = opened_in(record), {(path, (block,)) for path, block in consulted_in(record)}
    files = {path for path, _ in shown}
    right = len(files & opened) + len(shown & consulted)
    return Figures(total.right + right, total.wrong + len(files - opened), total.missed)


def _counted(total: Figures, shown: set[PlaceKey], record: Record) -> Figures:
    files = {(file.path, ()) for file in record.edited}
    edited = files | {
        (file.path, tuple(block.casefold() for block in edit.blocks[:depth]))
        for file in record.edited
        for edit in file.edits
        for depth in range(1, len(edit.blocks) + 1)
    }
    return Figures(
        total.right + len(shown & edited), total.wrong + len(shown - edited), total.missed + len(files - shown)
    )
