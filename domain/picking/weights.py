"""The fitted weights by which a task's words pick a workflow. Each is in log odds."""

from collections.abc import Mapping
from typing import NamedTuple

from singularity.domain.memory import fitted_weights

Signs = dict[str, float]
Table = Mapping[str, float]  # weights, by sign


class PickingWeights(NamedTuple):
    """The tables in the order of their use: each one's signs depend on those before it."""

    names: Table = fitted_weights.NAMES
    asks_for_more: Table = fitted_weights.ASKS_FOR_MORE
    asks_for_a_file: Table = fitted_weights.ASKS_FOR_A_FILE
    asks_for_an_extension: Table = fitted_weights.ASKS_FOR_AN_EXTENSION
    adding: Table = fitted_weights.ADDING
    listing: Table = fitted_weights.LISTING
    extending: Table = fitted_weights.EXTENDING


SHIPPED = PickingWeights()


def pulls_of(signs: Mapping[str, float], weights: Table) -> Signs:
    """Return each sign times its weight. A sign without a weight is left out."""
    return {sign: weights[sign] * value for sign, value in signs.items() if value and sign in weights}


def log_odds(signs: Mapping[str, float], weights: Table) -> float:
    return sum(pulls_of(signs, weights).values())
