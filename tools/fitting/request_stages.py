"""The fit of the weights that read a request: its new name, what it asks for, its workflow, and a fault's files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from fitting import starting_values
from fitting.cache import Cache
from fitting.regression import DECIMALS, Choice, Fit, Weight, YesOrNo, fit_choices, fit_yes_or_no
from fitting.request_examples import ASKED, Learned, Requests, learned
from fitting.request_scenes import request_scenes, session_scenes
from fitting.scenes import scenes_of
from fitting.sources import Source
from singularity.cli.output import tell
from singularity.domain.memory.ranking import Ranking
from singularity.domain.picking.weights import PickingWeights

T = TypeVar("T")

FEWEST_SOURCES = 8  # that a word must be seen in, so that none is a word of one kind of project
FEWEST_EXAMPLES = 20  # that must have it
FOLDS = 3
LEAST_WEIGHT = 0.25  # log odds; a word that weighs less is dropped, and the rest is fitted again
SHRINKAGE = 1.5  # less than for files, which have many more examples
WORDS_SHRINKAGE = 3.0

Sources = Sequence[Sequence[Requests]]  # each one's scenes


class RequestFits(NamedTuple):
    names: Fit
    asks_for_more: Fit
    asks_for_a_file: Fit
    asks_for_an_extension: Fit
    adding: Fit
    listing: Fit
    extending: Fit
    suspects: Fit
    blend: Fit


def requests_of(source: Source, root: str, cache: Cache) -> list[Requests]:
    def learn() -> list[Learned]:
        if source.transcripts:
            sessions = cache.scenes(source, lambda: scenes_of(source, root))
            return [learned(scene, root) for scene in session_scenes(sessions, root)]
        scenes = cache.scenes((source, "requests"), lambda: request_scenes(source, root))
        return [learned(scene, root) for scene in scenes]

    scenes = cache.examples((source, "requests"), learn)
    tell(f"{source.name}: {sum(len(scene.requests) for scene in scenes):,} requests")
    return [Requests(scene, root) for scene in scenes]


def fit_requests(sources: Sources, priors: Ranking) -> RequestFits:
    suspects = fit_suspects(sources)
    return RequestFits(*fit_picking(sources), suspects, fit_blend(sources, priors, suspects))


def fit_picking(sources: Sources) -> tuple[Fit, ...]:
    """Return the tables of `PickingWeights`.

    The workflows' weights must learn how far a wording can be trusted in a repository that it was not fitted on. So
    their examples are read with the wordings' weights from the other sources.
    """
    by_source = [[example for scene in scenes for example in scene.names()] for scenes in sources]
    names = fit_choices(_all_of(by_source), _widespread(by_source) | starting_values.NAMES, SHRINKAGE)
    weights = PickingWeights(_values(names), {}, {}, {}, {}, {}, {})

    wordings = [[example for scene in scenes for example in scene.wordings(weights)] for scenes in sources]
    choices: list[Choice] = []
    for fold in range(FOLDS):
        others = _fit_wordings([each for at, each in enumerate(wordings) if at % FOLDS != fold] or wordings)
        unseen = PickingWeights(weights.names, *map(_values, others), {}, {}, {})
        choices += [each for scenes in sources[fold::FOLDS] for scene in scenes for each in scene.workflows(unseen)]
    fit = fit_choices(choices, _starts(choices, starting_values.WORKFLOWS), SHRINKAGE)
    return names, *_fit_wordings(wordings), *(_table(fit, name) for name in ("adding", "listing", "extending"))


def fit_suspects(sources: Sources) -> Fit:
    examples = [example for scenes in sources for scene in scenes for example in scene.suspects()]
    return fit_choices(examples, _starts(examples, starting_values.SUSPECTS))


def fit_blend(sources: Sources, priors: Ranking, suspects: Fit) -> Fit:
    examples = [each for scenes in sources for scene in scenes for each in scene.blends(priors, _values(suspects))]
    return fit_yes_or_no(examples, _starts(examples, starting_values.BLEND))


def _table(fit: Fit, name: str) -> Fit:
    """Return one table's weights: those for all tables together, moved by its own."""
    pairs = ((sign, weight, fit.get(f"{name}: {sign}")) for sign, weight in fit.items())
    return {
        sign: Weight(round(weight.value + own.value, DECIMALS) + 0.0, weight.start, own.examples)
        for sign, weight, own in pairs
        if own
    }


def _fit_wordings(by_source: Sequence[Sequence[Sequence[YesOrNo]]]) -> list[Fit]:
    fits = []
    for kind in range(len(ASKED)):
        examples = [[wording[kind] for wording in wordings] for wordings in by_source]
        first = fit_yes_or_no(_all_of(examples), _widespread(examples), WORDS_SHRINKAGE)
        kept = {
            sign: 0.0 for sign, weight in first.items() if abs(weight.value) >= LEAST_WEIGHT or not _is_a_word(sign)
        }
        fits.append(fit_yes_or_no(_all_of(examples), kept, WORDS_SHRINKAGE))
    return fits


def _widespread(by_source: Sequence[Iterable[Choice | YesOrNo]]) -> dict[str, float]:
    """Return 0 as the starting value of each sign, without the quoted words that few sources have."""
    having: dict[str, list[int]] = defaultdict(list)
    for number, examples in enumerate(by_source):
        for sign in (sign for example in examples for sign in example.signals):
            having[sign].append(number)
    common = {
        sign for sign, seen in having.items() if len(seen) >= FEWEST_EXAMPLES and len(set(seen)) >= FEWEST_SOURCES
    }
    return {sign: 0.0 for sign in sorted(having) if sign in common or not _is_a_word(sign)}


def _is_a_word(sign: str) -> bool:
    return sign.endswith("'")


def _starts(examples: Iterable[Choice | YesOrNo], named: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(({sign: 0.0 for example in examples for sign in example.signals} | dict(named)).items()))


def _all_of(by_source: Iterable[Iterable[T]]) -> list[T]:
    return [example for examples in by_source for example in examples]


def _values(fit: Fit) -> dict[str, float]:
    return {sign: weight.value for sign, weight in fit.items()}
