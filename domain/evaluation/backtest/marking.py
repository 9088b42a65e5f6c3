"""Scoring one hand-over against the commit that did its task."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from singularity.domain.memory.logged_handover import LoggedPlace

SLACK = 3  # lines between a range and an edit that it still leads to
MOST_LINES = 200  # that count as shown, so that showing whole files wins nothing

Span = tuple[int, int]  # from 1, inclusive; for an insertion, the line above it


class CommitEdits(NamedTuple):
    """What a commit changed, in the line numbers of its parent."""

    edits: Mapping[str, Sequence[Span]]
    created: frozenset[str] = frozenset()
    aside: frozenset[str] = frozenset()  # whatever else it changed: naming these is neither right nor wrong


class Mark(NamedTuple):
    """One task's scores, from 0 to 1. A field is None where there was nothing to count."""

    precision: float | None
    files: float | None
    places: float | None = None
    created: float | None = None


def mark(places: Sequence[LoggedPlace], text: str, answer: CommitEdits, generated: Collection[str] = ()) -> Mark:
    """Score a hand-over's places and text against a commit's edits. `places` must come surest first.

    A file that it calls `generated` counts as named, and has no lines to find.
    """
    places = [place for place in places if place.path not in answer.aside]
    named, shown = {place.path for place in places} | (set(generated) - answer.aside), list(_shown(places))
    by_hand = {path: spans for path, spans in answer.edits.items() if path not in generated}

    def is_found(path: str, first: int, last: int) -> bool:
        return any(path == where and start - SLACK <= last and first <= end + SLACK for where, start, end in shown)

    found = [fmean(is_found(path, *span) for span in spans) for path, spans in by_hand.items()]
    right = len(named.intersection(answer.edits))
    return Mark(
        precision=right / len(named) if named else None,
        files=right / len(answer.edits) if answer.edits else None,
        places=fmean(found) if found else None,
        created=fmean(path in text for path in answer.created) if answer.created else None,
    )


def offers(places: Sequence[LoggedPlace], answer: CommitEdits) -> list[tuple[float, bool]]:
    """Return, for each named file, its stated confidence and whether it was edited."""
    surest = {place.path: place.confidence for place in reversed(places) if place.path not in answer.aside}
    return [(confidence, path in answer.edits) for path, confidence in surest.items()]


def repeated(answer: CommitEdits) -> list[LoggedPlace]:
    """Return an earlier commit's edits as places, at their old lines, each with an equal share of `MOST_LINES`."""
    starts = [(path, start) for path, spans in answer.edits.items() for start, _ in spans]
    reach = max(MOST_LINES // (2 * len(starts) or 1) - 1, 0)
    return [LoggedPlace(path, max(start - reach, 1), start + reach, 0.0, "lead") for path, start in starts]


def _shown(places: Sequence[LoggedPlace]) -> Iterator[tuple[str, int, int]]:
    """Yield the ranges that fit in `MOST_LINES`. A short range costs at least one line with its slack on both sides."""
    left = MOST_LINES
    for place in places:
        if left <= 0:
            return
        length = min(max(place.end - place.start, 0) + 1, left)
        left -= max(length, 2 * SLACK + 1)
        yield place.path, place.start, place.start + length - 1
