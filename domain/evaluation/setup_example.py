"""Choosing the hand-over that setup ends with: a task from the history whose places memory gets right."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.record import Record

MOST_WORKFLOWS = 6
TASKS_A_WORKFLOW = 3
LATEST_TASKS = 6  # tried as well, for a repository that has only leads to give
ENOUGH_FILES = 3  # right ones; more make a hand-over longer, and no more convincing
LONGEST_TASK = 80  # characters; it is shown as a command to type
QUOTED_LINES = 3  # of each quote, so that all the steps fit on a screen or two

_QUOTED = re.compile(r" *\d+\|")

HandOver = Mapping[str, Any]  # as `recall --json` prints it


class Showcase(Struct, frozen=True):
    task: str
    record: str
    text: str

    def abridged(self) -> Iterator[str]:
        """Yield the hand-over's lines, with only the start of each long quote."""
        for is_quoted, run in groupby(self.text.split("\n"), key=lambda line: bool(_QUOTED.match(line))):
            lines = list(run)
            is_long = is_quoted and len(lines) > QUOTED_LINES + 1
            yield from [*lines[:QUOTED_LINES], f"      … {len(lines) - QUOTED_LINES} more lines"] if is_long else lines


def best_showcase(
    workflows: Sequence[Workflow], records: Sequence[Record], recall: Callable[[str], HandOver]
) -> Showcase | None:
    """Return the best hand-over for a past task, or None if none names more right files than wrong ones."""
    tried = [(record, recall(record.task)) for record in _worth_trying(workflows, records)]
    scored = [(score, record, given) for record, given in tried if (score := _score(record, given))]
    if not scored:
        return None
    _, record, given = max(scored, key=lambda each: each[0])
    return Showcase(record.task, record.id, given["text"])


def _worth_trying(workflows: Sequence[Workflow], records: Sequence[Record]) -> list[Record]:
    typable = {record.id: record for record in records if len(record.task) <= LONGEST_TASK}
    ids, anew = [], []
    for workflow in sorted(workflows, key=lambda each: -each.changes)[:MOST_WORKFLOWS]:
        ids += [each for each in workflow.evidence if each in typable][-TASKS_A_WORKFLOW:]
        # The files that its past tasks created exist by now, so ask by its name, which leaves the blank open.
        anew += [
            replace(typable[each], task=workflow.name)
            for each in workflow.evidence[-1:]
            if each in typable and _creates(workflow)
        ]
    return anew + [typable[each] for each in dict.fromkeys([*ids, *list(typable)[-LATEST_TASKS:]])]


def _creates(workflow: Workflow) -> bool:
    return any(step.required and step.action == "create" for step in workflow.steps)


def _score(record: Record, given: HandOver) -> tuple[bool, int, int, float] | None:
    """Return a hand-over's sort key, or None unless most of the files that it names are right.

    It prefers a workflow to leads, then more right files, then a wordier task than "release", then the latest.
    """
    named = {place["path"] for place in given["places"]}
    right, wrong = len(named.intersection(record.paths)), len(named.difference(record.paths))
    if right <= wrong:
        return None
    return bool(given["workflows"]), min(right, ENOUGH_FILES) - wrong, len(record.task.split()), record.at
