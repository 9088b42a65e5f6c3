"""How likely a task is to edit each file: its signals weighed, then weighed again among the other files."""

from __future__ import annotations

from math import exp, sqrt

from singularity.domain.recall.index import FILE, NAME
from singularity.domain.recall.paths import folder_of, name_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Mapping, Sequence

    from singularity.domain.memory.ranking import Ranking
    from singularity.domain.recall.index import Index
    from singularity.domain.recall.signals import Signals

    Weights = Sequence[tuple[str, float]]

LEADERS = 3  # files whose companions are looked at
MOST_GIVEN = 12
FINALISTS = 14
COMPANIONS = 4  # new candidates from each leader
MOST_LEADS = 5


class Guess:
    def __init__(self, path: str, file: int, alone: dict[str, float], weights: Mapping[str, float]) -> None:
        self.path, self.file = path, file
        self.alone = self.together = alone
        self.first_chance = self.chance = chance_of(alone, weights)


def chance_of(signals: Mapping[str, float], weights: Mapping[str, float]) -> float:
    total = sum([weights.get(name, 0.0) * value for name, value in signals.items() if value])
    return 1 / (1 + exp(-max(total, -30.0)))


def guess_files(
    index: Index,
    signals: Signals,
    ranking: Ranking,
    paths: Collection[str] | None = None,
    given: Collection[str] = (),
) -> list[Guess]:
    """Likeliest first. `paths` are the files that exist, if that is known; `given` those that the task gives itself."""
    weights = dict(ranking.alone)

    def guess(path: str, file: int) -> Guess:
        return Guess(path, file, signals.of(path, file), weights)

    def is_open(file: int) -> bool:
        return (paths is None or index.paths[file] in paths) and index.paths[file] not in given

    guesses = [guess(index.paths[file], file) for file in sorted(signals.candidates()) if is_open(file)]
    guesses += [guess(path, -1) for path in signals.untouched(paths or ()) if path not in given]
    guesses = sorted(guesses, key=lambda each: -each.chance)[:FINALISTS]

    leaders = [(each.path, each.file, each.chance) for each in guesses[:LEADERS]]
    leaders += [(path, file_number(index, path), 1.0) for path in sorted(given)[:MOST_GIVEN]]
    companions = [signals.shares(index.find(FILE, file)) for _, file, _ in leaders]
    seen = {each.file for each in guesses}
    for (path, _, _), shares in zip(leaders, companions, strict=True):
        namesakes = index.find(NAME, name_key(path))[:COMPANIONS]
        for file in [*sorted(shares, key=lambda file: -shares[file])[: COMPANIONS + 1], *namesakes]:
            if file not in seen and is_open(file):
                seen.add(file)
                guesses.append(guess(index.paths[file], file))

    weights = dict(ranking.together)
    top = max((each.chance for each in guesses), default=1.0)
    total = sum(each.chance for each in guesses)
    for each in guesses:
        others = [
            (leader, shares) for leader, shares in zip(leaders, companions, strict=True) if leader[0] != each.path
        ]
        pulls = [(chance, shares.get(each.file, 0.0)) for (_, _, chance), shares in others]
        key, folder = name_key(each.path), folder_of(each.path)
        each.together = each.alone | {
            "share of the best": each.chance / top,
            "share of all": each.chance / total,
            "companion": sqrt(max((chance * share for chance, share in pulls), default=0.0)),
            "companion of all": sum(c * share for c, share in pulls) / (sum(c for c, _ in pulls) + 0.3),
            "namesake": max((chance for (path, _, chance), _ in others if name_key(path) == key), default=0.0),
            "neighbour": max((chance for (path, _, chance), _ in others if folder_of(path) == folder), default=0.0),
            "others are given": float(bool(given)),
        }
        each.chance = chance_of(each.together, weights)
    return sorted(guesses, key=lambda each: -each.chance)


def file_number(index: Index, path: str) -> int:
    return next((file for file in index.find(NAME, name_key(path)) if index.paths[file] == path), -1)
