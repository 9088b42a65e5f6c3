"""How firmly a workflow's changes back something, where recent ones count most."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.workflows.grouping import FEWEST_CHANGES

REQUIRED = 0.75
HALF_LIFE = 8  # changes
NEW_CONVENTION = 0.85  # the share, since its first use, that makes a late step count from then on
UNLIKELY = 0.05  # an absence this improbable means that the convention has changed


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
    weights = {at: 0.5 ** ((total - at) / HALF_LIFE) for at in range(since, total)}
    return Backing(len(taken), total - since, sum(weights[at] for at in taken) / sum(weights.values()))
