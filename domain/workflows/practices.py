"""What the tasks of one kind have in common: where the test goes, what it is built from, how it is proved, the slips.

A task is all its records, so one that was run five times still counts once.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from singularity.domain.memory.workflow import Practice, Step
from singularity.domain.records.record import Record
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.file_kinds import TEST_SUFFIX, is_in_a_suite, is_test
from singularity.domain.text.paths import file_name, folder_of
from singularity.domain.workflows.revising import read_step
from singularity.domain.workflows.runs import consulted_in
from singularity.domain.workflows.tuning import FEWEST_TASKS, FEWEST_WORDS_OF_A_SLIP, NOTABLE, USUAL_IN_RUNS

MOST_FOLDERS, MOST_READS, MOST_SLIPS = 2, 5, 2
_LOCATION = re.compile(r"^(?:E +)?(?:\S+:\d+(?::\d+)?: )?")

Tasks = Sequence[Sequence[Record]]
Thing = TypeVar("Thing", bound=Hashable)


def practices_of(tasks: Tasks) -> list[Practice]:
    red = _shared(tasks, lambda record: filter(None, (each.red_by for each in record.stretches)), share=0)
    slips = _shared(tasks, lambda record: (slip for each in record.stretches for slip in _slips(each)))
    return [
        *_test_places(tasks),
        *(Practice(about="red", count=count, red_by=how) for how, count in red),
        *(Practice(about="slip", count=count, text=text) for text, count in slips[:MOST_SLIPS]),
    ]


def reads_of(tasks: Tasks) -> list[Step]:
    """Return steps to read shared test helpers, and blocks that most tasks, or most in that folder, consulted."""
    takers: dict[str, list[Sequence[Record]]] = defaultdict(list)
    for task in tasks:
        for path in sorted({path for record in task for path, _ in consulted_in(record)}):
            takers[path].append(task)
    steps = []
    for path, own in takers.items():
        step = read_step(path, own, len(tasks))
        near = [task for task in tasks if any(folder_of(p) == folder_of(path) for r in task for p in r.paths)]
        if step.share < USUAL_IN_RUNS and near:
            step = replace(read_step(path, [task for task in own if task in near], len(near)), near=folder_of(path))
        if step.places and (is_test(path) or (step.share >= USUAL_IN_RUNS and step.count >= NOTABLE * len(tasks))):
            steps.append(step)
    return sorted(steps, key=lambda step: (-step.count, step.path))[:MOST_READS]


def tests_of(record: Record) -> list[str]:
    return [file.path for file in record.files if file.action != "delete" and is_test(file.path)]


def _test_places(tasks: Tasks) -> Iterator[Practice]:
    def practice(place: tuple[bool, str], count: int) -> Practice:
        extends = sum(
            any(
                _place_of(file.path, record) == place for record in task for file in record.edited if is_test(file.path)
            )
            for task in tasks
        )
        return Practice(about="test beside" if place[0] else "test in", count=count, text=place[1], extends=extends)

    places = _shared(tasks, lambda record: (_place_of(test, record) for test in tests_of(record)))
    return (practice(place, count) for place, count in places[:MOST_FOLDERS])


def _place_of(test: str, record: Record) -> tuple[bool, str]:
    """Return (True, the pattern of its name) for a test beside the changed code, and else (False, its folder)."""
    code = {folder_of(path) for path in record.paths if not is_test(path)}
    if folder_of(test) in code and is_in_a_suite(test):
        return True, test.rpartition("/")[2].replace(file_name(test), "*", 1)
    return False, folder_of(test)


def _slips(stretch: Stretch) -> Iterator[str]:
    """Yield the mistakes that a stretch made.

    Lint rules count only in tests. For other files, habits give them at the first edit, which is early enough.
    """
    yield from (
        f"{each.linter} reports {each.rule} in the test" for each in stretch.findings if each.kind.endswith(TEST_SUFFIX)
    )
    for detour in stretch.detours:
        error = _LOCATION.sub("", detour.error)
        is_the_proof = stretch.red_by and detour.cause == "test" and "assert" in error.lower()
        if detour.cause != "lint" and not is_the_proof and len(error.split()) >= FEWEST_WORDS_OF_A_SLIP:
            yield error


def _shared(tasks: Tasks, of: Callable[[Record], Iterable[Thing]], share: float = NOTABLE) -> list[tuple[Thing, int]]:
    """Return the things that enough tasks have, with their counts, commonest first."""
    counts = Counter(thing for task in tasks for thing in dict.fromkeys(x for record in task for x in of(record)))
    return [(thing, count) for thing, count in counts.most_common() if count >= max(FEWEST_TASKS, share * len(tasks))]
