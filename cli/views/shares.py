"""Figures that `backtest` and `stats` both show."""

from collections.abc import Iterable, Iterator, Sequence

from singularity.cli.output import table
from singularity.domain.evaluation.backtest.result import Band, Share


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.0%}"


def out_of(share: Share) -> str:
    return f"{share.count:,} of {share.of:,} ({percent(share.rate)})" if share.of else "none to count"


def indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def calibration_lines(bands: Sequence[Band]) -> Iterator[str]:
    if bands:
        rows = [[f"{b.least:.0%} to {b.most:.0%}", percent(b.stated), out_of(b.edited)] for b in reversed(bands)]
        yield from ("", "How sure memory said it was of a file")
        yield from indented(table([["Stated", "On average", "Edited"], *rows]))
