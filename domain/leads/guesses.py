"""How likely a task is to edit each file: its signals weighed alone, among the other files, and in today's code."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import exp, log, sqrt
from typing import TYPE_CHECKING

from singularity.domain.leads.code_signals import CodeSignals
from singularity.domain.leads.index import FILE, NAME, Index
from singularity.domain.leads.signals import Signals
from singularity.domain.leads.tuning import (
    COMPANIONS,
    DOUBT,
    FINALISTS,
    GOOD_FAITH,
    LEADERS,
    LEAST_TRUST,
    MOST_GIVEN,
    NEVER_SURE,
)
from singularity.domain.text.paths import folder_of, name_key

if TYPE_CHECKING:
    from singularity.domain.memory.ranking import Ranking


EVEN = 0.5
_PULLS = ("companion", "companion of all", "namesake", "its test", "neighbour")
_PULLS_OF_GIVEN = tuple(f"{name} given" for name in _PULLS)


class Guess:
    def __init__(self, path: str, file: int, alone: dict[str, float], weights: Mapping[str, float]) -> None:
        self.path, self.file = path, file
        self.alone = self.together = self.in_code = alone
        self.blended: dict[str, float] = {}
        self.first_chance = self.chance = chance_of(alone, weights)


def chance_of(signals: Mapping[str, float], weights: Mapping[str, float]) -> float:
    total = sum([weights.get(name, 0.0) * value for name, value in signals.items() if value])
    return 1 / (1 + exp(-max(total, -30.0)))


def guess_files(
    index: Index,
    signals: Signals,
    ranking: Ranking,
    paths: Collection[str] | None = None,
    mentions: CodeSignals | None = None,
    also: Iterable[str] = (),
) -> list[Guess]:
    """Return the files that a task may edit, likeliest first, leaving out those in `signals.given`.

    `paths` are the files that exist, if that is known. A replay has no `mentions`, because the log does not hold the
    code as it was at a past task. With them, the files in `also` are weighed too.
    """
    weights = dict(ranking.alone)
    seen = set(signals.given)

    def guessed(files: Iterable[tuple[str, int]]) -> Iterator[Guess]:
        for path, file in files:
            if path not in seen and (paths is None or path in paths):
                seen.add(path)
                yield Guess(path, file, signals.of(path, file), weights)

    known = [(index.paths[file], file) for file in signals.candidates()]
    # Only files that records have touched, so no lock files or the like.
    recently_changed = [path for path in signals.recently_changed() if file_number(index, path) >= 0]
    others = (
        (path, file_number(index, path))
        for path in (*signals.written_out, *recently_changed, *signals.named_among(paths or ()))
    )
    guesses = _likeliest(guessed([*known, *others]))[:FINALISTS]
    seen = {*signals.given, *(each.path for each in guesses)}  # the others may come back as companions
    leaders = [_Leader(each.path, each.chance, index, signals) for each in guesses[:LEADERS]]
    given = [_Leader(path, 1.0, index, signals) for path in signals.given[:MOST_GIVEN]]
    guesses += guessed((index.paths[file], file) for leader in leaders + given for file in leader.company)
    top, total = max((each.chance for each in guesses), default=1.0), sum(each.chance for each in guesses) or 1.0
    if mentions:
        more = [*mentions.candidates(), *recently_changed, *also]
        guesses += guessed((path, file_number(index, path)) for path in more)

    weights = dict(ranking.together)
    for each in guesses:
        each.together = {
            **each.alone,
            **_pull(each, [leader for leader in leaders if leader.path != each.path], _PULLS),
            **_pull(each, given, _PULLS_OF_GIVEN),
            "share of the best": each.chance / top,
            "share of all": each.chance / total,
            "others are given": float(bool(given)),
        }
        each.chance = chance_of(each.together, weights)
    if mentions:
        weights = dict(ranking.spoken_in_code if signals.task.is_spoken else ranking.in_code)
        _weigh_in_code(guesses, mentions, weights, _trust(ranking))
    return _likeliest(guesses)


def _weigh_in_code(guesses: Sequence[Guess], mentions: CodeSignals, weights: Mapping[str, float], trust: float) -> None:
    for each in guesses:
        odds = each.chance / max(1 - each.chance, NEVER_SURE)
        each.in_code = {**each.together, "so far": log(odds), **mentions.of(each.path)}
        chance = chance_of(each.in_code, weights)
        each.chance = min(chance, EVEN + trust * (chance - EVEN)) if chance > EVEN else chance


def _trust(ranking: Ranking) -> float:
    """Return the share of their claimed edge over even odds that this subject's surer leads achieved in the replay."""
    bands = list(enumerate(zip(ranking.offered, ranking.edited, strict=True)))
    surer = [((band + 0.5) / len(bands), offered, right) for band, (offered, right) in bands[len(bands) // 2 :]]
    claimed = sum((chance - EVEN) * offered for chance, offered, _ in surer)
    kept = sum(right - EVEN * offered for _, offered, right in surer)
    return max((kept + GOOD_FAITH) / (claimed + GOOD_FAITH), LEAST_TRUST)


class _Leader:
    """A likely or given file, and the files that tend to change with it."""

    def __init__(self, path: str, chance: float, index: Index, signals: Signals) -> None:
        self.path, self.chance, self.name, self.folder = path, chance, name_key(path), folder_of(path)
        self.shares = shares = signals.shares_beside(file_number(index, path))
        usual = sorted(shares, key=lambda file: -shares[file])[: COMPANIONS + 1]
        self.company = [*usual, *index.find(NAME, self.name)[:COMPANIONS]]


def _pull(guess: Guess, leaders: Sequence[_Leader], names: Sequence[str]) -> dict[str, float]:
    """Return how the leaders point to the guess, under the `names` of `_PULLS`. A replay asks this most often."""
    if not leaders:
        return dict.fromkeys(names, 0.0)
    name, folder = name_key(guess.path), folder_of(guess.path)
    pulls = [leader.chance * leader.shares.get(guess.file, 0.0) for leader in leaders]
    of_all = sum(pulls) / (sum([leader.chance for leader in leaders]) + DOUBT)
    namesake = neighbour = 0.0
    for leader in leaders:
        if leader.name == name:
            namesake = max(namesake, leader.chance)
        if leader.folder == folder:
            neighbour = max(neighbour, leader.chance)
    values = sqrt(max(pulls)), of_all, namesake, namesake * guess.alone["a test"], neighbour
    return dict(zip(names, values, strict=True))


def _likeliest(guesses: Iterable[Guess]) -> list[Guess]:
    return sorted(guesses, key=lambda each: -each.chance)


def changes_to(index: Index, path: str) -> Sequence[int]:
    """Return the numbers of the tasks that changed the file, oldest first."""
    return index.find(FILE, file_number(index, path))


def file_number(index: Index, path: str) -> int:
    return next((file for file in index.find(NAME, name_key(path)) if index.paths[file] == path), -1)
