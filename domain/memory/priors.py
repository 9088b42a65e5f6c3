"""The ranking that a subject starts from, until its own history has moved it.

Each signal has a weight for judging a file alone, and one for judging it among the others. They are a logistic
regression, rounded, on the latest 600 changes of four public repositories in Python, Go and TypeScript, none of which
the documented figures are measured on.
"""

from singularity.domain.memory.ranking import Ranking

_WEIGHTS: dict[str, tuple[float | None, float]] = {
    "bias": (-4.7, -4.7),
    "similar": (1.8, 0.7),
    "very similar": (2.2, 1.7),
    "best word": (0.7, -0.4),
    "all words": (1.4, 0.8),
    "scope": (1.5, 1.1),
    "kind": (0.0, 0.1),
    "habitual": (0.7, 0.0),
    "recent": (0.4, 0.4),
    "alive": (-0.3, -0.1),
    "named": (-0.5, -0.7),
    "named alone": (0.2, 0.3),
    "named at length": (0.7, 0.7),
    "named in scope": (-0.1, -0.1),
    "named in a likely folder": (0.6, 0.3),
    "likely folder": (0.9, 1.3),
    "words of the name": (1.2, 1.0),
    "rare words of the name": (0.4, 0.5),
    "words of the folder": (2.3, 2.0),
    "words of the code": (1.4, 1.4),
    "most words of the code": (0.6, 0.3),
    "share of the best": (None, 1.3),
    "share of all": (None, 1.4),
    "companion": (None, 0.8),
    "companion of all": (None, 1.2),
    "namesake": (None, 0.3),
    "neighbour": (None, -0.5),
    # Estimates: commit subjects are short, and give no files.
    "long task": (0.0, 0.0),
    "plan": (0.0, -0.5),
    "just changed": (0.3, 0.3),
    "just changed, in talk": (1.5, 1.5),
    "a test, as asked": (0.5, 0.5),
    "others are given": (None, -1.0),
    "companion given": (None, 0.0),
    "companion of all given": (None, 1.0),
    "namesake given": (None, 1.0),
    "neighbour given": (None, 1.0),
    "written out": (3.5, 3.5),
}

PRIOR = Ranking(
    alone=tuple((name, alone) for name, (alone, _) in _WEIGHTS.items() if alone is not None),
    together=tuple((name, together) for name, (_, together) in _WEIGHTS.items()),
)
