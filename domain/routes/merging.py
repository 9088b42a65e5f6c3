"""Merging runs into the graph of routes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log

from singularity.domain.habits.evidence import commonest
from singularity.domain.log.identity import digest, short
from singularity.domain.memory.habits import Pitfall
from singularity.domain.memory.routes import Kind, Routes
from singularity.domain.routes.runs import RouteRun, name_key
from singularity.domain.routes.steps import route_of
from singularity.domain.routes.triggers import strikes
from singularity.domain.text.quoting import plain
from singularity.domain.text.task import Task
from singularity.domain.text.words import terms

LATEST = 24  # runs of a kind
MOST_KINDS = 200
MOST_WORDS = 8
TYPICAL = 0.4  # of a kind's tasks have the word
EXAMPLES, LONGEST_EXAMPLE = 3, 120


def merge(subject: str, runs: Sequence[RouteRun], warnings: Sequence[Pitfall], same: Mapping[str, str]) -> Routes:
    """Merge the runs into routes. Ids derive from names, so they last across builds. For `same`, see `route_of`."""
    by_kind: dict[str, list[RouteRun]] = defaultdict(list)
    for run in (run for run in runs if run.kind):
        by_kind[short(digest(subject, "kind", name_key(run.kind)))].append(run)
    everywhere = Counter(word for run in runs for word in _words(run))
    rarity = {word: log(2 + len(runs) / count) for word, count in everywhere.items()}
    largest = sorted(by_kind, key=lambda kind: -len(by_kind[kind]))[:MOST_KINDS]
    kinds = (_kind(kind, by_kind[kind][-LATEST:], rarity, warnings, same) for kind in largest)
    return Routes(kinds=tuple(kind for kind in kinds if kind.steps), warnings=tuple(warnings))


def _kind(
    kind: str,
    runs: Sequence[RouteRun],
    rarity: Mapping[str, float],
    warnings: Sequence[Pitfall],
    same: Mapping[str, str],
) -> Kind:
    name = commonest(run.kind for run in runs)
    counts = Counter(word for run in runs for word in _words(run))
    # A word that only one task has says nothing of the kind, unless it is in the kind's name.
    enough, named = max(2, TYPICAL * len(runs)), terms(name)
    weights = {w: count * rarity[w] for w, count in counts.items() if count >= enough or w in named}
    words = sorted(weights, key=lambda word: (-weights[word], word))[:MOST_WORDS]
    detours = [detour for run in runs for stretch in run.record.stretches for detour in stretch.detours]
    return Kind(
        id=kind,
        name=name[:1].upper() + name[1:],
        words=tuple((word, round(weights[word] / sum(weights[each] for each in words), 3)) for word in words),
        examples=tuple(plain(run.record.task, LONGEST_EXAMPLE) for run in runs[-EXAMPLES:]),
        steps=route_of(kind, runs, same),
        warnings=tuple(each.id for each in warnings if any(strikes(each, detour) for detour in detours)),
        evidence=tuple(run.record.id for run in runs),
    )


def _words(run: RouteRun) -> list[str]:
    return terms(f"{Task(run.record.task).statement} {run.kind if run.record.annotation else ''}")
