"""Which records change the same places.

Every pair of files that keeps changing together suggests a core: the files that nearly always come with it. Cores are
then chosen one by one, each for how much of the history it explains that the chosen ones do not.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations

from singularity.domain.text.words import jaccard
from singularity.domain.workflows.templates import CREATED
from singularity.domain.workflows.tuning import (
    FEWEST_CHANGES,
    FITS,
    FOLLOWS,
    IN_CORE,
    LATEST_OF_A_PAIR,
    LEAST_GAIN,
    MOST_CORES,
    NEAR_COPY,
)

Core = frozenset[str]


def group(records: Sequence[Collection[str]]) -> list[list[int]]:
    """Group the records that share a core, and return each group as positions in `records`.

    A record is given as its files' keys. The group that explains most comes first.
    """
    keys = [frozenset(record) for record in records]
    having: dict[str, list[int]] = defaultdict(list)
    for at, files in enumerate(keys):
        for key in files:
            having[key].append(at)
    fits = {core: _fits(core, keys, having) for core in _cores(keys, having)}
    chosen = _choose(fits)
    groups: dict[Core, list[int]] = {head: [] for head in chosen.values()}
    for at in range(len(keys)):
        if homes := [core for core in chosen if at in fits[core]]:
            groups[chosen[max(homes, key=lambda core: (_creates(core), fits[core][at]))]].append(at)
    return [members for members in groups.values() if len(members) >= FEWEST_CHANGES]


def coverage(files: Collection[str], core: Collection[str]) -> float:
    """Return the share of the core among the files, or 0 if the core creates files and they include none of those."""
    shared = [key for key in core if key in files]
    return len(shared) / len(core) if _creates(shared) == _creates(core) else 0.0


def _creates(keys: Collection[str]) -> bool:
    return any(key.startswith(CREATED) for key in keys)


def _cores(keys: Sequence[Core], having: dict[str, list[int]]) -> set[Core]:
    pairs: dict[tuple[str, str], list[int]] = defaultdict(list)
    for at, files in enumerate(keys):
        for pair in combinations(sorted(key for key in files if len(having[key]) >= FEWEST_CHANGES), 2):
            pairs[pair].append(at)
    cores = set()
    for members in (members[-LATEST_OF_A_PAIR:] for members in pairs.values() if len(members) >= FEWEST_CHANGES):
        counts = Counter(key for at in members for key in keys[at])
        cores.add(frozenset(key for key, count in counts.items() if count >= IN_CORE * len(members)))
    return cores


def _fits(core: Core, keys: Sequence[Core], having: dict[str, list[int]]) -> dict[int, float]:
    """Map the records that follow the core to their likeness to it. Files beyond the core count half against it."""
    shared = Counter(at for key in core for at in having[key])
    needed = max(FOLLOWS * len(core), 2)
    likeness = {
        at: count / (len(core) + (len(keys[at]) - count) / 2)
        for at, count in shared.items()
        if count >= needed and coverage(keys[at], core)
    }
    return {at: value for at, value in likeness.items() if value >= FITS}


def _choose(fits: dict[Core, dict[int, float]]) -> dict[Core, Core]:
    """Choose cores greedily, and map each to the core that heads its group.

    A near-copy joins an earlier core's group, since it is a variant or a newer convention.
    """
    explained: dict[int, float] = defaultdict(float)

    def gain(core: Core) -> float:
        return sum(max(likeness - explained[at], 0.0) for at, likeness in fits[core].items())

    # A gain can only fall, so a core whose fresh gain still leads the heap is the best.
    heap = [(-gain(core), sorted(core)) for core in fits if len(fits[core]) >= FEWEST_CHANGES]
    heapify(heap)
    chosen: dict[Core, Core] = {}
    while heap and len(chosen) < MOST_CORES:
        _, files = heappop(heap)
        core = frozenset(files)
        if (fresh := gain(core)) < LEAST_GAIN:
            continue
        if heap and fresh < -heap[0][0]:
            heappush(heap, (-fresh, files))
            continue
        chosen[core] = next((head for head in chosen.values() if _is_near_copy(core, head)), core)
        for at, likeness in fits[core].items():
            explained[at] = max(explained[at], likeness)
    return chosen


def _is_near_copy(a: Core, b: Core) -> bool:
    if _creates(a) != _creates(b):
        return False
    made_a, made_b = ({key for key in core if key.startswith(CREATED)} for core in (a, b))
    if made_a and not made_a & made_b:
        return False
    return bool(made_a and (made_a <= made_b or made_b <= made_a)) or jaccard(a, b) >= NEAR_COPY
