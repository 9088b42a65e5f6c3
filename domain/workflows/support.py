"""How firmly a workflow's changes back something, where recent ones count most."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.workflows.tuning import FEWEST_CHANGES, NEW_CONVENTION, STEP_HALF_LIFE, UNLIKELY


class Backing(NamedTuple):
    times: int
    of: int
    share: float


def backing(taken: Sequence[int], total: int) -> Backing:
    """Return how firmly `total` changes back a step. `taken` holds the positions of those that took it, in order."""
    first, last = taken[0], taken[-1]
    absent = total - 1 - last
    if absent >= FEWEST_CHANGES and (1 - len(taken) / (last + 2)) ** absent < UNLIKELY:
        return Backing(len(taken), total, 0.0)
    settled = len(taken) >= FEWEST_CHANGES and len(taken) >= NEW_CONVENTION * (total - first)
    since = first if settled and first >= FEWEST_CHANGES else 0
    weights = {at: 0.5 ** ((total - at) / STEP_HALF_LIFE) for at in range(since, total)}
    return Backing(len(taken), total - since, sum(weights[at] for at in taken) / sum(weights.values()))
