"""Results as text."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.cli.output import table
from singularity.domain.evaluation.report import Cell, Comparison, Difference
from singularity.domain.evaluation.results import Result
from singularity.domain.evaluation.statistics import FEWEST_PAIRS
from singularity.domain.text.quoting import counted

if TYPE_CHECKING:
    from singularity.cli.evaluation.injecting import Injection

UNKNOWN = "-"
COLUMNS = {"dollars": "${:,.4f}", "tokens": "{:,.0f}", "seconds": "{:,.1f}", "tool_calls": "{:g}"}


def attempt_line(result: Result) -> str:
    name = f"{result.task}, rep {result.rep}"
    if result.outcome == "error":
        return f"{name}: error. {result.error}"
    limit = "" if result.ending == "finished" else f" at its {result.ending}"
    cost = "cost unknown" if result.dollars is None else COLUMNS["dollars"].format(result.dollars)
    figures = (cost, counted(result.total_tokens, "token"), counted(result.tool_calls, "tool call"))
    return f"{name}: {result.outcome}{limit}; {', '.join(figures)}, {result.seconds:.1f} s"


def cells_table(cells: Sequence[Cell]) -> list[str]:
    several_suites = len({cell.suite for cell in cells}) > 1
    rows = [["Task", "Setup", "Passed", *map(_label, COLUMNS)]]
    for cell in cells:
        passed = f"{cell.passed}/{cell.attempts}" + (f" and {counted(cell.errors, 'error')}" if cell.errors else "")
        medians = (UNKNOWN if (m := cell.medians[name]) is None else form.format(m) for name, form in COLUMNS.items())
        rows.append([f"{cell.suite}/{cell.task}" if several_suites else cell.task, cell.setup, passed, *medians])
    return [*table(rows), "Figures are medians over a task's attempts, failed ones included."]


def comparison_lines(comparisons: Sequence[Comparison]) -> Iterator[str]:
    for comparison in comparisons:
        yield from ("", f"{comparison.setup} against {comparison.baseline}")
        rows = [["", "Tasks", "Change", "95% interval", ""], *map(_row, comparison.differences)]
        yield from (f"  {line}" for line in table(rows))
    if any(not each.interval for comparison in comparisons for each in comparison.differences):
        yield ""
        yield f"There are too few runs to tell: an interval needs {FEWEST_PAIRS} tasks that ran under both setups."


def injection_lines(injections: Sequence["Injection"]) -> Iterator[str]:
    for each in injections:
        yield f"== {each.task}: {counted(len(each.text.encode()), 'byte')}"
        if (spend := each.memory).calls:
            yield f"== {counted(spend.calls, 'model call')}, {spend.failed_calls} failed, ${spend.dollars:.4f}"
        yield from (*(each.text or "Nothing.").split("\n"), "")


def _row(difference: Difference) -> list[str]:
    def shown(change: float) -> str:
        return f"{change * 100:+.0f} points" if difference.measure == "success" else f"{change:+.1%}"

    change = UNKNOWN if difference.change is None else shown(difference.change)
    interval = " to ".join(map(shown, difference.interval)) if difference.interval else UNKNOWN
    return [_label(difference.measure), str(difference.tasks), change, interval, difference.finding]


def _label(measure: str) -> str:
    return measure.replace("_", " ").capitalize()
