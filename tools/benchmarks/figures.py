"""A row of the benchmark's table."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.bench import Cost

HEADING = f"{'':44}{'figure':>8}{'limit':>7}{'by CPU':>8}"


class Figure(NamedTuple):
    name: str
    value: float  # a ratio of wall times, unless the name says otherwise
    limit: float
    by_cpu: float | None = None  # the same ratio in CPU time, which a busy machine disturbs less
    remark: str = ""

    @property
    def is_kept(self) -> bool:
        return self.value <= self.limit

    def __str__(self) -> str:
        by_cpu, verdict = "" if self.by_cpu is None else f"{self.by_cpu:.2f}", "" if self.is_kept else "MISSED "
        return f"{self.name:44}{self.value:8.2f}{self.limit:7g}{by_cpu:>8}  {verdict}{self.remark}".rstrip()


def ratio(name: str, costs: Sequence[Cost], against: Sequence[Cost], limit: float, remark: str = "") -> Figure:
    """Of the medians."""
    wall, base = (median(cost.wall for cost in each) for each in (costs, against))
    by_cpu = median(cost.cpu for cost in costs) / median(cost.cpu for cost in against)
    return Figure(name, wall / base, limit, by_cpu, f"{_time(wall)} against {_time(base)}{remark and f'; {remark}'}")


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"
