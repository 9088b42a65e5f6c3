"""Two regressions, each shrunk towards its starting values: a logistic one, and a softmax over options."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]

SHRINKAGE = 4.0  # the precision of a normal prior around each starting value: it expects a weight within 0.5 of that
DECIMALS = 2  # so that the last bits of another machine's arithmetic do not show
MOST_STEPS = 100
LONGEST_STEP = 1.0  # in any one weight; far from the optimum, Newton's method overshoots
SETTLED = 1e-6


class YesOrNo(NamedTuple):
    """One thing that was the case or not, such as a file being needed."""

    signals: Mapping[str, float]
    is_so: bool
    counts_for: float = 1.0


class Choice(NamedTuple):
    """One choice among options, such as the cells of an edited file."""

    signals: Mapping[str, Array]  # each has a value for every option
    right: Array  # each option's share of the answer, times what the choice counts for


class Weight(NamedTuple):
    value: float
    start: float
    examples: int  # for which the signal was not 0


Fit = dict[str, Weight]  # by signal


def choice_among(options: Sequence[Mapping[str, float]], are_right: Sequence[bool], counts_for: float = 1.0) -> Choice:
    """Return a choice among the options and "none of them", which has no signals."""
    names = {name for option in options for name, value in option.items() if value}
    signals = {name: np.array([*(option.get(name, 0.0) for option in options), 0.0]) for name in sorted(names)}
    right = np.array([*are_right, not any(are_right)], dtype=float)
    return Choice(signals, counts_for * right / right.sum())


def fit_yes_or_no(examples: Sequence[YesOrNo], starts: Mapping[str, float], shrinkage: float = SHRINKAGE) -> Fit:
    """Fit a weight for each signal in `starts`, so that their sum gives the log odds of a yes."""
    columns, signals = {name: at for at, name in enumerate(starts)}, np.zeros((len(examples), len(starts)))
    for row, example in zip(signals, examples, strict=True):
        for name in example.signals.keys() & columns:
            row[columns[name]] = example.signals[name]
    answers = np.array([example.is_so for example in examples], dtype=float)
    counts = np.array([example.counts_for for example in examples])

    def slopes(weights: Array) -> tuple[Array, Array]:
        chances = 1 / (1 + np.exp(-signals @ weights))
        return signals.T @ (counts * (chances - answers)), (signals.T * (counts * chances * (1 - chances))) @ signals

    return _minimise(slopes, starts, np.count_nonzero(signals, axis=0), shrinkage)


def fit_choices(examples: Sequence[Choice], starts: Mapping[str, float], shrinkage: float = SHRINKAGE) -> Fit:
    """Fit a weight for each signal in `starts`, so that a softmax over the options gives their shares of the answer."""
    columns, counts, choices = {name: at for at, name in enumerate(starts)}, np.zeros(len(starts), int), []
    for example in examples:
        if names := [name for name in example.signals if name in columns]:
            used, signals = [columns[name] for name in names], np.column_stack([example.signals[n] for n in names])
            counts[used] += signals.any(axis=0)
            choices.append((used, signals, example.right))

    def slopes(weights: Array) -> tuple[Array, Array]:
        gradient, curvature = np.zeros(len(starts)), np.zeros((len(starts), len(starts)))
        for used, signals, right in choices:
            scores = signals @ weights[used]
            shares = np.exp(scores - scores.max())
            shares /= shares.sum()
            centred = signals - shares @ signals
            gradient[used] -= right @ centred
            curvature[np.ix_(used, used)] += right.sum() * (centred.T * shares) @ centred
        return gradient, curvature

    return _minimise(slopes, starts, counts, shrinkage)


def _minimise(
    slopes: Callable[[Array], tuple[Array, Array]],
    starts: Mapping[str, float],
    examples: NDArray[np.integer],
    shrinkage: float,
) -> Fit:
    """Minimise a loss and the shrinkage by Newton's method. `slopes` gives the loss's first and second derivatives."""
    start = weights = np.array(list(starts.values()), dtype=float)
    for _ in range(MOST_STEPS):
        gradient, curvature = slopes(weights)
        step = np.linalg.solve(curvature + shrinkage * np.eye(len(start)), gradient + shrinkage * (weights - start))
        if (length := np.abs(step).max()) < SETTLED:
            rounded = (round(float(weight), DECIMALS) + 0.0 for weight in weights)  # the sum turns -0.0 into 0.0
            return dict(zip(starts, map(Weight, rounded, starts.values(), map(int, examples)), strict=True))
        weights = weights - step * min(1.0, LONGEST_STEP / length)
    raise ArithmeticError(f"The weights did not settle in {MOST_STEPS} steps.")
