"""Two regressions, each shrunk towards its starting values: a logistic one for files, and a softmax one for lines."""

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


class FileExample(NamedTuple):
    signals: Mapping[str, float]
    is_needed: bool
    is_spoken: bool = False  # its task reads as a prompt; only the last stage asks


class LineExample(NamedTuple):
    """One edited file."""

    signals: Mapping[str, Array]  # each has a value for every cell
    edits: Array  # the share of its edits that fell into each cell, times what the file counts for


class Weight(NamedTuple):
    value: float
    start: float
    examples: int  # files for which the signal was not 0


Fit = dict[str, Weight]  # by signal


def fit_files(examples: Sequence[FileExample], starts: Mapping[str, float]) -> Fit:
    """Fit a weight for each signal in `starts`, so that their sum gives the log odds that a file is needed."""
    rows = [[example.signals.get(name, 0.0) for name in starts] for example in examples]
    signals = np.array(rows, dtype=float).reshape(len(examples), len(starts))
    needed = np.array([example.is_needed for example in examples], dtype=float)

    def slopes(weights: Array) -> tuple[Array, Array]:
        chances = 1 / (1 + np.exp(-signals @ weights))
        return signals.T @ (chances - needed), (signals.T * chances * (1 - chances)) @ signals

    return _minimise(slopes, starts, np.count_nonzero(signals, axis=0))


def fit_lines(examples: Sequence[LineExample], starts: Mapping[str, float]) -> Fit:
    """Fit a weight for each signal in `starts`, so that a softmax over a file's cells gives their shares of edits."""
    files = [(np.column_stack([example.signals[name] for name in starts]), example.edits) for example in examples]

    def slopes(weights: Array) -> tuple[Array, Array]:
        gradient, curvature = np.zeros(len(starts)), np.zeros((len(starts), len(starts)))
        for signals, edits in files:
            scores = signals @ weights
            shares = np.exp(scores - scores.max())
            shares /= shares.sum()
            centred = signals - shares @ signals
            gradient -= edits @ centred
            curvature += edits.sum() * (centred.T * shares) @ centred
        return gradient, curvature

    return _minimise(slopes, starts, sum((signals.any(axis=0) for signals, _ in files), np.zeros(len(starts), int)))


def _minimise(
    slopes: Callable[[Array], tuple[Array, Array]], starts: Mapping[str, float], examples: NDArray[np.integer]
) -> Fit:
    """Minimise a loss and the shrinkage by Newton's method. `slopes` gives the loss's first and second derivatives."""
    start = weights = np.array(list(starts.values()), dtype=float)
    for _ in range(MOST_STEPS):
        gradient, curvature = slopes(weights)
        step = np.linalg.solve(curvature + SHRINKAGE * np.eye(len(start)), gradient + SHRINKAGE * (weights - start))
        if (length := np.abs(step).max()) < SETTLED:
            rounded = (round(float(weight), DECIMALS) + 0.0 for weight in weights)  # the sum turns -0.0 into 0.0
            return dict(zip(starts, map(Weight, rounded, starts.values(), map(int, examples)), strict=True))
        weights = weights - step * min(1.0, LONGEST_STEP / length)
    raise ArithmeticError(f"The weights did not settle in {MOST_STEPS} steps.")
