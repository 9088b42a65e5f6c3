"""The files that a bug report is most likely about, each with its chance and its likeliest definitions."""

from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

from singularity.domain.leads import tuning
from singularity.domain.leads.definitions import Definition
from singularity.domain.leads.report_signals import ReportSignals
from singularity.domain.memory.fitted_weights import SUSPECTS
from singularity.domain.text.reports import Citation


class Suspect(NamedTuple):
    path: str
    chance: float
    pulls: Mapping[str, float]  # each signal times its weight
    definitions: Sequence[Definition]  # the likeliest first


def suspects_in(signals: ReportSignals, weights: Mapping[str, float] = SUSPECTS) -> list[Suspect]:
    """Return the candidates, likeliest first. They compete with each other, and with all other files."""
    pulls = {
        path: {name: weights.get(name, 0.0) * value for name, value in found.items()}
        for path, found in signals.of_the_candidates().items()
    }
    odds = {path: exp(sum(each.values())) for path, each in pulls.items()}
    whole = 1 + sum(odds.values())
    return [
        Suspect(path, odds[path] / whole, pulls[path], _likeliest(signals.definitions[path], path, signals.citations))
        for path in sorted(odds, key=lambda path: -odds[path])
    ]


def tempered(chances: Mapping[str, float]) -> dict[str, float]:
    """Return the suspects' chances as they hold for real reports, which are vaguer than those that were fitted on."""
    elsewhere = max(1 - sum(chances.values()), 0.0)
    whole = sum(each**tuning.REPORT_TEMPER for each in (elsewhere, *chances.values()))
    return {path: chance**tuning.REPORT_TEMPER / whole for path, chance in chances.items()}


def _likeliest(definitions: Sequence[Definition], path: str, citations: Sequence[Citation]) -> list[Definition]:
    """Return the definitions with those raised that the report names, or that a frame or a link points into."""
    top = definitions[0].score if definitions else 0.0
    cited = [each for each in citations if each.path == path]

    def is_cited(definition: Definition, citation: Citation) -> bool:
        if citation.function:  # the line is that of the reporter's version
            return citation.function == definition.name
        return definition.first < citation.line <= definition.last + 1

    def raised(definition: Definition) -> Definition:
        depths = (depth for depth, each in enumerate(reversed(cited), 1) if is_cited(definition, each))
        bonus = tuning.NAMED * definition.is_named + tuning.CITED / next(depths, float("inf"))
        return definition._replace(score=definition.score + bonus * top)

    return sorted(map(raised, definitions), key=lambda each: -each.score)
