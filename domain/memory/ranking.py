"""A subject's ranking of leads: its weights, and how sure a lead must be."""

from msgspec import Struct
from msgspec.structs import replace

Weights = tuple[tuple[str, float], ...]

BANDS = 20  # of predicted chance
WRONG_COST = 0.5  # of a place shown in vain, where a right one is worth 1
LOWEST_THRESHOLD, DEFAULT_THRESHOLD, HIGHEST_THRESHOLD = 0.25, 0.4, 0.55


class Ranking(Struct, frozen=True):
    """Logistic models over named signals, in a stored format. A signal without a weight counts for nothing."""

    alone: Weights
    together: Weights
    threshold: float = DEFAULT_THRESHOLD  # below it, memory is silent
    offered: tuple[float, ...] = (0.0,) * BANDS
    edited: tuple[float, ...] = (0.0,) * BANDS
    # No replay can teach these, so they stay the priors. A ranking without them does not search today's code.
    in_code: Weights = ()
    spoken_in_code: Weights = ()  # for a task that reads as a prompt


def is_fitted(ranking: Ranking) -> bool:
    return any(ranking.offered)


def completed(ranking: Ranking, priors: Ranking) -> Ranking:
    """Return the ranking with prior weights for the signals that were added after it was fitted."""
    alone, together = dict(ranking.alone), dict(ranking.together)
    return replace(
        ranking,
        alone=(*ranking.alone, *(each for each in priors.alone if each[0] not in alone)),
        together=(*ranking.together, *(each for each in priors.together if each[0] not in together)),
        in_code=priors.in_code,
        spoken_in_code=priors.spoken_in_code,
    )
