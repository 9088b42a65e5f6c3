"""A subject's ranking of leads, fitted in one pass: predict each task, note the result, then learn from it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.recall.leads import MOST_LEADS, Guess

Weights = tuple[tuple[str, float], ...]

LEARNING_RATE = 0.03
BANDS = 20  # of predicted chance
FORGETTING = 0.5 ** (1 / 200)  # for each task, in the tally of how predictions fared
WRONG_COST = 0.5  # of a place shown in vain, where a right one is worth 1
LOWEST_THRESHOLD, DEFAULT_THRESHOLD, HIGHEST_THRESHOLD = 0.25, 0.4, 0.6
OFTEN_ENOUGH = 0.53  # more often right than wrong, with a little to spare
ENOUGH_PREDICTIONS = 30


class Ranking(Struct, frozen=True):
    """A stored format. Logistic models over named signals; a signal without a weight counts for nothing."""

    alone: Weights
    together: Weights
    threshold: float = DEFAULT_THRESHOLD  # below it, memory is silent
    offered: tuple[float, ...] = (0.0,) * BANDS
    edited: tuple[float, ...] = (0.0,) * BANDS
    # No replay can teach these, so they stay the priors. A ranking without them does not ask today's code.
    in_code: Weights = ()
    spoken_in_code: Weights = ()  # for a task that reads as a prompt


def is_fitted(ranking: Ranking) -> bool:
    return any(ranking.offered)


def completed(ranking: Ranking, priors: Ranking) -> Ranking:
    """With the priors of the signals that came after it was fitted."""
    alone, together = dict(ranking.alone), dict(ranking.together)
    return replace(
        ranking,
        alone=(*ranking.alone, *(each for each in priors.alone if each[0] not in alone)),
        together=(*ranking.together, *(each for each in priors.together if each[0] not in together)),
        in_code=priors.in_code,
        spoken_in_code=priors.spoken_in_code,
    )


def learn_from(ranking: Ranking, guesses: Sequence[Guess], edited: Collection[str]) -> Ranking:
    offered = [count * FORGETTING for count in ranking.offered]
    right = [count * FORGETTING for count in ranking.edited]
    for guess in guesses[:MOST_LEADS]:
        band = min(int(guess.chance * BANDS), BANDS - 1)
        offered[band] += 1
        right[band] += guess.path in edited
    return replace(
        ranking,
        alone=_descend(ranking.alone, ((g.alone, (g.path in edited) - g.first_chance) for g in guesses)),
        together=_descend(ranking.together, ((g.together, (g.path in edited) - g.chance) for g in guesses)),
        threshold=_threshold(offered, right),
        offered=tuple(round(count, 3) for count in offered),
        edited=tuple(round(count, 3) for count in right),
    )


def _descend(weights: Weights, errors: Iterable[tuple[Mapping[str, float], float]]) -> Weights:
    changed = dict(weights)
    for signals, error in errors:
        for name, value in signals.items():
            if value:
                changed[name] = changed.get(name, 0.0) + LEARNING_RATE * error * value
    return tuple((name, round(weight, 4)) for name, weight in changed.items())


def _threshold(offered: Sequence[float], right: Sequence[float]) -> float:
    """The lowest chance from which on the leads would have been right often enough."""
    lowest, highest = round(LOWEST_THRESHOLD * BANDS), round(HIGHEST_THRESHOLD * BANDS)
    if sum(offered[lowest:]) < ENOUGH_PREDICTIONS:
        return DEFAULT_THRESHOLD
    precise = (band for band in range(lowest, highest) if sum(right[band:]) > OFTEN_ENOUGH * sum(offered[band:]))
    return next(precise, highest) / BANDS
