"""From results to figures: each task under each setup, and each setup against a baseline."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from statistics import median
from typing import Literal

from msgspec import Struct

from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.results import NO_MEMORY, Result
from singularity.domain.evaluation.statistics import Estimate, Resample, estimate, mean_difference, relative_change

MEASURES: dict[str, Callable[[Result], float | None]] = {
    "dollars": lambda result: result.dollars,
    "tokens": lambda result: result.total_tokens,
    "seconds": lambda result: result.seconds,
    "tool_calls": lambda result: result.tool_calls,
}

Finding = Literal["lower", "higher", "no clear difference", "too few tasks to tell"]


class Cell(Struct, frozen=True, kw_only=True):
    """One task under one setup. Failed attempts count in the medians, as they were paid for; errors do not."""

    suite: str
    task: str
    setup: str
    attempts: int
    passed: int
    errors: int
    medians: dict[str, float | None]


class Difference(Struct, frozen=True, kw_only=True):
    measure: str
    tasks: int
    change: float | None  # for success, in its rate; otherwise as a share of the baseline
    interval: tuple[float, float] | None
    finding: Finding


class Comparison(Struct, frozen=True, kw_only=True):
    setup: str
    baseline: str
    differences: list[Difference]


def cells_of(results: Sequence[Result]) -> list[Cell]:
    groups: defaultdict[tuple[str, str, str], list[Result]] = defaultdict(list)
    for result in results:
        groups[result.suite, result.task, result.setup].append(result)
    return [_cell(groups[key]) for key in sorted(groups)]


def can_be_compared(cells: Sequence[Cell], baseline: str) -> bool:
    return {cell.setup for cell in cells} > {baseline}


def compare(cells: Sequence[Cell], baseline: str, resampler: Callable[[], Resample]) -> list[Comparison]:
    """Compare each other setup with the baseline, over the tasks that both attempted.

    Each figure gets a new resampler, so that an interval does not depend on what else is in the report.
    """
    setups = sorted({cell.setup for cell in cells})
    if baseline not in setups:
        raise SingularityError(
            f"There is no run of {baseline} to compare with. Add one, or give --baseline one of {', '.join(setups)}."
        )
    if setups == [baseline]:
        raise SingularityError(f"All these runs are of {baseline}. Add a run of another setup.")
    before = {(cell.suite, cell.task): cell for cell in cells if cell.setup == baseline and cell.attempts}
    comparisons = []
    for setup in (setup for setup in setups if setup != baseline):
        after = {(cell.suite, cell.task): cell for cell in cells if cell.setup == setup and cell.attempts}
        paired = [(before[task], after[task]) for task in before if task in after]
        comparisons.append(Comparison(setup=setup, baseline=baseline, differences=[*_differences(paired, resampler)]))
    return comparisons


def warnings_about(results: Sequence[Result]) -> Iterator[str]:
    """Yield a warning for each thing that makes the figures less comparable than they look."""
    judged = [result for result in results if result.outcome != "error"]
    if len(versions := sorted({result.client_version for result in judged})) > 1:
        yield f"Client versions differ: {', '.join(versions)}. Pin one with `eval run --claude`."
    if len(models := sorted({result.model for result in judged})) > 1:
        yield f"Models differ: {', '.join(models)}."
    if changed := _varying(judged, lambda result: (result.base, result.prompt)):
        yield f"The prompt or base commit differs between runs of: {changed}."
    if changed := _varying(judged, lambda result: frozenset(check.command for check in result.checks)):
        yield f"The checks differ between runs of: {changed}."
    if errors := len(results) - len(judged):
        yield f"Attempts left out because they ended in an error: {errors}."
    if silent := sum(result.setup != NO_MEMORY and not result.handed_bytes for result in judged):
        yield f"Attempts in which memory had nothing to say: {silent}."
    if unaided := sum(bool(result.memory.failed_calls) for result in judged):
        yield f"Attempts in which a model call of memory's own failed, so that it did without: {unaided}."
    if unpriced := sum(result.dollars is None for result in judged):
        yield f"Attempts left out of the dollars because the client was ended before it gave their cost: {unpriced}."


def _varying(results: Sequence[Result], form: Callable[[Result], Hashable]) -> str:
    """Return the tasks whose results differ in `form`, joined by commas."""
    forms = Counter((suite, task) for suite, task, _ in {(each.suite, each.task, form(each)) for each in results})
    return ", ".join(sorted({task for (_, task), count in forms.items() if count > 1}))


def _cell(results: Sequence[Result]) -> Cell:
    judged = [result for result in results if result.outcome != "error"]
    known = {name: [each for each in map(figure, judged) if each is not None] for name, figure in MEASURES.items()}
    return Cell(
        suite=results[0].suite,
        task=results[0].task,
        setup=results[0].setup,
        attempts=len(judged),
        passed=sum(result.outcome == "passed" for result in judged),
        errors=len(results) - len(judged),
        medians={name: median(figures) if figures else None for name, figures in known.items()},
    )


def _differences(paired: Sequence[tuple[Cell, Cell]], resampler: Callable[[], Resample]) -> Iterator[Difference]:
    rates = [(before.passed / before.attempts, after.passed / after.attempts) for before, after in paired]
    yield _difference("success", estimate(rates, mean_difference, resampler()))
    for measure in MEASURES:
        medians = ((before.medians[measure], after.medians[measure]) for before, after in paired)
        pairs = [(before, after) for before, after in medians if before and after is not None]
        yield _difference(measure, estimate(pairs, relative_change, resampler()))


def _difference(measure: str, found: Estimate) -> Difference:
    finding: Finding = "too few tasks to tell"
    if found.interval:
        low, high = found.interval
        finding = "lower" if high < 0 else "higher" if low > 0 else "no clear difference"
    return Difference(measure=measure, tasks=found.tasks, change=found.change, interval=found.interval, finding=finding)
