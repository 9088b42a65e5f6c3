"""The page of `eval report --html`."""

from collections.abc import Sequence

import msgspec

from singularity.cli.pages.page import page
from singularity.domain.evaluation.report import Cell, Comparison
from singularity.domain.evaluation.statistics import FEWEST_PAIRS, RESAMPLES

PARTS = ("evaluation.css", "evaluation.js")


def evaluation_page(cells: Sequence[Cell], comparisons: Sequence[Comparison], warnings: Sequence[str]) -> str:
    document = {"cells": cells, "comparisons": comparisons, "warnings": warnings}
    method = {"fewestPairs": FEWEST_PAIRS, "resamples": RESAMPLES}
    return page("Singularity: evaluation", msgspec.to_builtins(document | method), PARTS)
