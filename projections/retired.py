"""What stays out of use, under whichever id learning has given it since."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache

from singularity.domain.errors import ErasedError
from singularity.domain.identity import Ref
from singularity.domain.memory.heirs import forebears, ids_in
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.points import Verdict


def heirs_of_retired(
    memory: Memory, retired: Mapping[str, int], verdicts: Sequence[Verdict], load: Callable[[Ref], Memory]
) -> set[str]:
    """The ids in this memory of items that were `retired`, at those positions, under other ids."""
    load, present = cache(load), ids_in(memory)
    heirs: set[str] = set()
    for item in retired.keys() - present:
        if then := next((each for each in _versions_near(retired[item], verdicts, load) if item in ids_in(each)), None):
            heirs.update(heir for heir, forebear in forebears(then, memory).items() if forebear == item)
    return heirs


def _versions_near(position: int, verdicts: Sequence[Verdict], load: Callable[[Ref], Memory]) -> Iterator[Memory]:
    """First the one that the user had before them. Others stand in for it if it was erased, or was another home's."""
    versions = (each for each in verdicts if each.judged.accepted)
    for version in sorted(versions, key=lambda each: (each.position > position, abs(each.position - position))):
        with suppress(ErasedError):
            yield load(version.judged.candidate)
