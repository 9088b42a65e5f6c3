"""The gate: a candidate and the current version are replayed over recent records, and a policy decides.

Each record is held out from both: a memory may use only the workflows, steps and cues that earlier records had
already taught. Both draw their leads from all earlier records, so the gate judges what was induced, not who has seen
more. Only place keys are compared, so judging needs no repository.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.events import Figures
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.ranking import WRONG_COST
from singularity.domain.memory.replay import in_time_order
from singularity.domain.recall.choosing import Choice, paths_of
from singularity.domain.recall.index import GrowingIndex
from singularity.domain.recall.task import Task
from singularity.domain.records.record import Record
from singularity.domain.spelling import fill
from singularity.domain.workflows.grouping import FEWEST_CHANGES
from singularity.domain.workflows.workflow import Workflow

JUDGE = 1  # raised when the same evidence would be judged differently
WINDOW = 100  # records
CLAIMED = 0.65  # an optional step that is less sure is an offer with its odds, and neither right nor wrong
FEWEST_USES = 2  # of a step or a cue, before it counts as learned
PARAMETERS = {"window": float(WINDOW), "wrong cost": WRONG_COST, "claimed": CLAIMED}

PlaceKey = tuple[str, tuple[str, ...]]  # a path and its blocks; without blocks, the file


class Policy(NamedTuple):
    name: str
    replay: Callable[[Sequence[Memory], Sequence[Record]], list[Figures]]
    accepts: Callable[[Figures, Figures], bool]  # given the candidate's figures, then the current version's
    parameters: dict[str, float]


def window_of(records: Sequence[Record]) -> Sequence[Record]:
    return records[-WINDOW:]


def replay(memories: Sequence[Memory], records: Sequence[Record]) -> list[Figures]:
    positions = {record.id: at for at, record in enumerate(records)}
    totals = [Figures() for _ in memories]
    index = GrowingIndex()
    for at, record in enumerate(in_time_order(records, index)):
        if at >= len(records) - WINDOW:
            for number, memory in enumerate(memories):
                workflows = [each for w in memory.workflows if (each := _as_learned_before(w, positions, at))]
                choice = Choice(Task(record.task), index.situation(), workflows, index, memory.ranking)
                totals[number] = _counted(totals[number], _shown(choice, index.numbers.keys()), record)
    return totals


def score(figures: Figures) -> float:
    return figures.right - WRONG_COST * figures.wrong


def is_no_worse(candidate: Figures, current: Figures) -> bool:
    return score(candidate) >= score(current)


def is_better(candidate: Figures, current: Figures) -> bool:
    gains = (candidate.right - current.right, current.wrong - candidate.wrong)
    return min(gains) >= 0 and max(gains) > 0


NO_WORSE = Policy("no worse", replay, is_no_worse, PARAMETERS)
BETTER = Policy("better", replay, is_better, PARAMETERS)


def _as_learned_before(workflow: Workflow, positions: Mapping[str, int], now: int) -> Workflow | None:
    earlier = sum(positions.get(record, -1) < now for record in workflow.evidence)
    forgotten = workflow.changes - len(workflow.evidence)  # older than all that it lists
    if earlier + forgotten < FEWEST_CHANGES:
        return None
    if forgotten >= FEWEST_CHANGES and earlier < FEWEST_USES:
        return workflow
    return replace(
        workflow,
        steps=tuple(step for step in workflow.steps if sum(at < earlier for at in step.evidence) >= FEWEST_USES),
        cues=tuple(cue for cue in workflow.cues if sum(at < earlier for at in cue.evidence) >= FEWEST_USES),
    )


def _shown(choice: Choice, paths: Set[str]) -> set[PlaceKey]:
    keys: set[PlaceKey] = {(lead.path, ()) for lead in choice.leads}
    for pick in choice.picks:
        for step in pick.workflow.steps:
            for path, uses in paths_of(step, pick).items():
                if (
                    step.action == "edit"
                    and path in paths
                    and (step.required or choice.confidence(pick, step, path) >= CLAIMED)
                ):
                    keys.add((path, ()))
                    keys.update((path, tuple(fill(b, uses[0]).casefold() for b in p.blocks)) for p in step.places)
    return keys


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
