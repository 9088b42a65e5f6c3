"""A subject's ranking of leads, fitted in one pass: predict each task, note the result, then learn from it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct

from singularity.domain.recall.leads import MOST_LEADS, Guess

Weights = tuple[tuple[str, float], ...]

LEARNING_RATE = 0.03
BANDS = 20  # of predicted chance
FORGETTING = 0.5 ** (1 / 200)  # for each task, in the tally of how predictions fared
WRONG_COST = 0.5  # of a place shown in vain, where a right one is worth 1
LOWEST_THRESHOLD, DEFAULT_THRESHOLD, HIGHEST_THRESHOLD = 0.3, 0.4, 0.5
ENOUGH_PREDICTIONS = 30


class Ranking(Struct, frozen=True):
    """A stored format. Two logistic models over named signals; a signal without a weight counts for nothing."""

    alone: Weights
    together: Weights
    threshold: float = DEFAULT_THRESHOLD  # below it, memory is silent
    offered: tuple[float, ...] = (0.0,) * BANDS
    edited: tuple[float, ...] = (0.0,) * BANDS


def learn_from(ranking: Ranking, guesses: Sequence[Guess], edited: Collection[str]) -> Ranking:
    offered = [count * FORGETTING for count in ranking.offered]
    right = [count * FORGETTING for count in ranking.edited]
    for guess in guesses[:MOST_LEADS]:
        band = min(int(guess.chance * BANDS), BANDS - 1)
        offered[band] += 1
        right[band] += guess.path in edited
    return Ranking(
        _descend(ranking.alone, ((g.alone, (g.path in edited) - g.first_chance) for g in guesses)),
        _descend(ranking.together, ((g.together, (g.path in edited) - g.chance) for g in guesses)),
        _threshold(offered, right),
        tuple(round(count, 3) for count in offered),
        tuple(round(count, 3) for count in right),
    )


def _descend(weights: Weights, errors: Iterable[tuple[Mapping[str, float], float]]) -> Weights:
    changed = dict(weights)
    for signals, error in errors:
        for name, value in signals.items():
            if value:
                changed[name] = changed.get(name, 0.0) + LEARNING_RATE * error * value
    return tuple((name, round(weight, 4)) for name, weight in changed.items())


def _threshold(offered: Sequence[float], right: Sequence[float]) -> float:
    """The chance from which on it would have paid best to speak."""
    lowest, highest = round(LOWEST_THRESHOLD * BANDS), round(HIGHEST_THRESHOLD * BANDS)
    if sum(offered[lowest:]) < ENOUGH_PREDICTIONS:
        return DEFAULT_THRESHOLD
    worth = [hits - WRONG_COST * (count - hits) for count, hits in zip(offered, right, strict=True)]
    return max(range(lowest, highest + 1), key=lambda band: sum(worth[band:])) / BANDS
