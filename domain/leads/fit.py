"""Fitting a subject's ranking in one pass: predict each task, note the result, then learn from it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.leads.guesses import Guess
from singularity.domain.leads.tuning import ENOUGH_PREDICTIONS, FORGETTING, LEARNING_RATE, MOST_LEADS, OFTEN_ENOUGH
from singularity.domain.memory.ranking import (
    BANDS,
    DEFAULT_THRESHOLD,
    HIGHEST_THRESHOLD,
    LOWEST_THRESHOLD,
    Ranking,
    Weights,
)


def learn_from(ranking: Ranking, guesses: Sequence[Guess], edited: Collection[str]) -> Ranking:
    """Return the ranking updated by one task: its `guesses` compared with the files that it `edited`."""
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
    """Return the lowest chance at or above which the leads would have been right often enough."""
    lowest, highest = round(LOWEST_THRESHOLD * BANDS), round(HIGHEST_THRESHOLD * BANDS)
    if sum(offered[lowest:]) < ENOUGH_PREDICTIONS:
        return DEFAULT_THRESHOLD
    precise = (band for band in range(lowest, highest) if sum(right[band:]) > OFTEN_ENOUGH * sum(offered[band:]))
    return next(precise, highest) / BANDS
