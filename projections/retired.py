"""Following retired items to the ids that later learning has given them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice

from singularity.domain.base.errors import ErasedError
from singularity.domain.gate.matching import ids_in, previous_ids
from singularity.domain.log.identity import Ref
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import Verdict

MOST_VERSIONS = 5  # on each side of a retirement; an item that a teammate offered is in none


def successors_of_retired(
    memory: Memory, retired: Mapping[str, int], verdicts: Sequence[Verdict], load: Callable[[Ref], Memory]
) -> set[str]:
    """Return this memory's ids for items that were retired under other ids. `retired` maps ids to log positions."""
    load, present = cache(load), ids_in(memory)
    successors: set[str] = set()
    for item in retired.keys() - present:
        if then := next((each for each in _versions_near(retired[item], verdicts, load) if item in ids_in(each)), None):
            successors.update(
                successor for successor, previous_id in previous_ids(then, memory).items() if previous_id == item
            )
    return successors


def _versions_near(position: int, verdicts: Sequence[Verdict], load: Callable[[Ref], Memory]) -> Iterator[Memory]:
    """Yield the versions around a log position, the one then in use first. The others serve if it was erased."""
    versions = [each for each in verdicts if each.judged.accepted]
    earlier = [each for each in reversed(versions) if each.position < position]
    later = [each for each in versions if each.position > position]
    for side in (earlier, later):
        yield from islice(_readable(side, load), MOST_VERSIONS)


def _readable(versions: Sequence[Verdict], load: Callable[[Ref], Memory]) -> Iterator[Memory]:
    for version in versions:
        with suppress(ErasedError):
            yield load(version.judged.candidate)
