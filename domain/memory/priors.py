"""The ranking that a subject starts from, until its own history has moved it.

Each signal has a weight for judging a file alone, and one for judging it among the others. They come from logistic
regressions on the latest changes of public repositories in Python, Go, Rust and TypeScript that the documented figures
are not measured on. The weights for prompts are the exception: they were fitted on the sessions that are measured.
"""

from singularity.domain.memory.ranking import Ranking

_WEIGHTS: dict[str, tuple[float | None, float]] = {
    "bias": (-4.7, -4.7),
    "similar": (1.8, 0.7),
    "very similar": (1.6, 1.0),
    "best word": (0.7, -0.4),
    "all words": (1.4, 0.8),
    "scope": (1.5, 1.1),
    "kind": (0.4, 0.4),
    "habitual": (0.4, -0.3),
    "recent": (0.1, 0.1),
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
    "share of all": (None, 2.0),
    "companion": (None, 0.8),
    "companion of all": (None, 1.2),
    "namesake": (None, -0.1),
    "neighbour": (None, -0.5),
    "just changed, for a like task": (2.5, 2.2),
    "never changed": (1.0, 1.0),
    "its test": (None, 0.2),
    # Estimates: commit subjects are short, and give no files.
    "long task": (0.0, 0.0),
    "plan": (0.0, -0.5),
    "just changed": (0.5, 0.5),
    "just changed, in talk": (0.3, 0.3),
    "a test, as asked": (0.5, 0.5),
    "others are given": (None, -1.0),
    "companion given": (None, 0.0),
    "companion of all given": (None, 1.0),
    "namesake given": (None, 1.0),
    "its test given": (None, 0.5),
    "neighbour given": (None, 1.0),
    "written out": (3.5, 3.5),
}

# The last stage, in today's code: for a task that reads as a commit's subject, and for one that reads as a prompt.
_IN_CODE = {
    "bias": (-1.15, -1.85),
    "so far": (0.9, 0.35),
    "share of the best": (0.0, 0.7),
    "written out": (1.0, 1.6),
    "words of the name": (0.0, 0.55),
    "words of the code": (-0.65, 0.2),  # the lexicon knows these better
    "most words of the code": (-0.45, -0.35),
    "rare words of the name": (-0.2, 0.1),
    "words in the file": (-0.35, 0.0),
    "words in the file, of the best": (1.5, 0.55),
    "words, for its length": (0.7, 0.1),
    "words, for its length, of the best": (0.1, 0.3),
    "words, of all their uses": (0.2, 0.0),
    "words, of all their uses, of the best": (0.1, -0.35),
    "words in what it declares, of the best": (0.4, -0.15),
    "pairs in the file": (0.25, 0.75),
    "pairs in the file, of the best": (0.65, 0.5),
    "uses a name": (0.35, 1.2),
    "declares a name, of the best": (0.65, 0.95),
    "newer than the lexicon": (0.9, 1.8),
    "a test": (0.0, -0.65),
    "a test, as asked": (0.0, 0.2),
    "a document": (0.0, -1.9),
    "long task": (0.0, -1.0),
    "just changed, in talk": (0.0, 0.2),
    "unfinished": (0.0, 0.9),
    "unfinished, as the task says": (0.0, 1.2),
    # Commits are too poor in these to fit the first weight, which follows the second.
    "has a quote, of the best": (1.5, 1.2),
    "its test given": (1.5, 1.5),
    "later task": (-0.9, -0.9),
}

PRIOR = Ranking(
    alone=tuple((name, alone) for name, (alone, _) in _WEIGHTS.items() if alone is not None),
    together=tuple((name, together) for name, (_, together) in _WEIGHTS.items()),
    in_code=tuple((name, written) for name, (written, _) in _IN_CODE.items() if written),
    spoken_in_code=tuple((name, spoken) for name, (_, spoken) in _IN_CODE.items() if spoken),
)
