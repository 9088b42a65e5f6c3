"""The order of the fit. A stage's signals depend on the weights before it, so each asks all the tasks again.

The weights that are shipped play no part, so a second run changes nothing.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from fitting import starting_values
from fitting.cache import Cache
from fitting.examples import Replay
from fitting.regression import Choice, Fit, YesOrNo, fit_choices, fit_yes_or_no
from fitting.scenes import scenes_of
from fitting.sources import Source
from singularity.cli.output import tell
from singularity.domain.memory.ranking import Ranking, Weights

T = TypeVar("T")

PASSES = 2  # of the first stage: its weights choose its own examples


class Fits(NamedTuple):
    alone: Fit
    together: Fit
    in_code: Fit
    spoken_in_code: Fit
    lines: Fit
    next_file: Fit

    @property
    def priors(self) -> Ranking:
        alone, together, in_code, spoken_in_code = map(_values, self[:4])
        return Ranking(alone=alone, together=together, in_code=in_code, spoken_in_code=spoken_in_code)


def fit_all(roots: Mapping[Source, str], cache: Cache) -> Fits:
    """Fit every weight on these sources, each of which is given with its repository's folder."""
    repositories = [_Repository(source, root, cache) for source, root in roots.items()]

    def gather(examples: Callable[[Replay, Ranking], list[T]], ranking: Ranking) -> list[T]:
        return [example for repository in repositories for example in repository.examples(examples, ranking)]

    start = Ranking(alone=tuple(starting_values.ALONE.items()), together=tuple(starting_values.TOGETHER.items()))
    ranking = start
    for _ in range(PASSES):
        files = gather(Replay.files_alone, ranking)
        alone = fit_yes_or_no(files, _starts(files, starting_values.ALONE))
        ranking = Ranking(alone=_values(alone), together=start.together)

    files = gather(Replay.files_together, ranking)
    together = fit_yes_or_no(files, _starts(files, starting_values.TOGETHER))

    last = tuple(starting_values.IN_CODE.items())
    ranking = Ranking(alone=_values(alone), together=_values(together), in_code=last, spoken_in_code=last)
    marked = gather(Replay.files_in_code, ranking)
    written, spoken = ([file for is_spoken, file in marked if is_spoken is wanted] for wanted in (False, True))
    files = written + spoken
    in_code = fit_yes_or_no(written, _starts(files, starting_values.IN_CODE, without=together))
    spoken_in_code = fit_yes_or_no(spoken, _starts(files, starting_values.SPOKEN_IN_CODE, without=together))

    ranking = replace(ranking, in_code=_values(in_code), spoken_in_code=_values(spoken_in_code))
    edited, files = gather(Replay.lines, ranking), gather(Replay.next_files, ranking)
    lines = fit_choices(edited, _starts(edited, starting_values.LINES))
    next_file = fit_yes_or_no(files, _starts(files, starting_values.NEXT_FILE))
    return Fits(alone, together, in_code, spoken_in_code, lines, next_file)


def _starts(
    examples: Iterable[YesOrNo | Choice], named: Mapping[str, float], without: Container[str] = ()
) -> dict[str, float]:
    """Return the `named` starting values, and 0 for the examples' other signals, in alphabetical order."""
    others = {name: 0.0 for example in examples for name in example.signals if name not in without}
    return dict(sorted((others | dict(named)).items()))


def _values(fit: Fit) -> Weights:
    return tuple((name, weight.value) for name, weight in fit.items())


class _Repository:
    """A source's examples: from the cache, or else from a replay that is set up when it is first needed."""

    def __init__(self, source: Source, root: str, cache: Cache) -> None:
        self._source, self._root, self._cache = source, root, cache

    def examples(self, gather: Callable[[Replay, Ranking], list[T]], ranking: Ranking) -> list[T]:
        found = self._cache.examples((self._source, gather.__name__, ranking), lambda: gather(self._replay, ranking))
        tell(f"{self._source.name}: {len(found):,} examples of {gather.__name__.replace('_', ' ')}")
        return found

    @cached_property
    def _replay(self) -> Replay:
        return Replay(self._cache.scenes(self._source, lambda: scenes_of(self._source, self._root)), self._root)
