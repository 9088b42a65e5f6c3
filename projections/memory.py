"""Loading memory as it was at any point in the log, without what is retired under any of its ids."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from math import inf
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from singularity.domain.base.errors import ErasedError
from singularity.domain.gate.changes import MemoryChange, changes_between
from singularity.domain.gate.matching import ids_in, previous_ids
from singularity.domain.habits.learn import without
from singularity.domain.log.blobs import Blobs, load_one
from singularity.domain.log.events import ItemCorrected
from singularity.domain.log.identity import Ref
from singularity.domain.memory.corrections import Correction
from singularity.domain.memory.habits import Habits, Remembered, TeammatesLine
from singularity.domain.memory.memory import Candidate, Memory
from singularity.domain.memory.ranking import Ranking
from singularity.domain.memory.revisions import Verdict
from singularity.domain.memory.routes import Routes
from singularity.domain.memory.workflow import Workflow
from singularity.domain.refine.corrections.applying import corrected
from singularity.domain.sharing.offers import mark_of, news_in, with_offer
from singularity.projections.history import History
from singularity.projections.offers import offered

MOST_VERSIONS = 5  # on each side of a retirement; an item that a teammate offered is in none


def memory_of(candidate: Ref | None, blobs: Blobs, erased: Container[Ref] = ()) -> Memory:
    """Load a candidate's memory without the parts known to be `erased`. Any other erased part raises `ErasedError`."""
    if candidate is None or candidate in erased:
        return Memory()
    parts = load_one(blobs, candidate, Candidate)
    return Memory(
        workflows=tuple(blobs.load([each for each in parts.workflows if each not in erased], Workflow)),
        ranking=load_one(blobs, parts.ranking, Ranking),
        habits=Habits() if parts.habits in erased else load_one(blobs, parts.habits, Habits),
        routes=load_one(blobs, parts.routes, Routes) if parts.routes and parts.routes not in erased else Routes(),
        evidence=tuple(event for chunk in blobs.load(parts.evidence, list[str]) for event in chunk),
        waiting=parts.waiting or (),
    )


class InUse(NamedTuple):
    candidate: Ref | None
    memory: Memory
    remembered: list[Remembered]


class Difference(NamedTuple):
    changes: list[MemoryChange]
    recounted: list[str]  # the ids of items of which only the counts and examples differ
    reranked: bool


def difference_between(old: InUse, new: InUse) -> Difference:
    found = changes_between(old.memory, new.memory, (old.remembered, new.remembered))
    return Difference(
        changes=[each for each in found if each.how != "recounted"],
        recounted=[each.after.id for each in found if each.how == "recounted"],
        reranked=old.memory.ranking != new.memory.ranking,
    )


def in_use(history: History, blobs: Blobs, candidate: Ref | None, until: float = inf) -> InUse:
    """Return a candidate as it was used at log position `until`, with the user's lines and confirmed offers."""
    _, memory, lines = own_in_use(history, blobs, candidate, until)
    if not (confirmed := {mark for mark, position in history.confirmed.items() if position <= until}):
        return InUse(candidate, memory, lines)
    items = (item for item in offered(history, blobs, until) if mark_of(item) in confirmed)
    offer = news_in(items, memory, lines, history.retired_at(until))
    theirs = [TeammatesLine(**asdict(line)) for line in offer.lines]
    return InUse(candidate, with_offer(memory, offer), [*lines, *theirs])


def own_in_use(history: History, blobs: Blobs, candidate: Ref | None, until: float = inf) -> InUse:
    """Return a candidate with the user's corrections and lines, without retired items and without others' offers.

    Retired items are left out only here. They stay in the versions, so that their successors inherit their ids.
    """
    lines = blobs.load([line for line, position in history.remembered.items() if position <= until], Remembered)
    memory, since = memory_of(candidate, blobs, _erased_since(history, candidate)), history.retired_at(until)
    memory, retired = corrected(memory, corrections_in(history, blobs, memory, until)), set(since)
    learned = {item: since[item] for item in retired - {line.id for line in lines}}
    versions = [each for each in history.verdicts if each.position <= until]
    retired |= successors_of_retired(memory, learned, versions, lambda each: memory_of(each, blobs))
    workflows = tuple(workflow for workflow in memory.workflows if workflow.id not in retired)
    routes = Routes(
        kinds=tuple(kind for kind in memory.routes.kinds if kind.id not in retired),
        warnings=tuple(warning for warning in memory.routes.warnings if warning.id not in retired),
    )
    memory = replace(memory, workflows=workflows, habits=without(memory.habits, retired), routes=routes)
    return InUse(candidate, memory, [line for line in lines if line.id not in retired])


def corrections_in(history: History, blobs: Blobs, memory: Memory, until: float = inf) -> dict[str, Correction]:
    """Return the corrections in force, by the ids that their items have in this memory. Of two, the later wins."""
    versions = [each for each in history.verdicts if each.position <= until]
    found = {}
    for position, event in sorted(history.corrections_at(until).values(), key=lambda each: each[0]):
        sought = {} if event.is_own else {event.item: position}
        heirs = successors_of_retired(memory, sought, versions, lambda each: memory_of(each, blobs))
        if event.correction:
            found[min(heirs, default=event.item)] = load_one(blobs, event.correction, Correction)
    return found


def corrections_back_to(history: History, until: int) -> list[ItemCorrected]:
    """Return the events that make the corrections what they were at a log position."""
    then, now = ({item: each for item, (_, each) in history.corrections_at(at).items()} for at in (until, inf))
    undone = [replace(each, correction=None) for item, each in now.items() if item not in then]
    return [*undone, *(each for item, each in then.items() if now.get(item) != each)]


class ErasedParts(Struct, frozen=True, kw_only=True):
    """What `forget` has taken out of a past version."""

    everything: bool = False
    observations: int = 0
    workflows: int = 0
    habits: bool = False
    routes: bool = False

    @property
    def is_in_text(self) -> bool:
        return self.everything or self.workflows > 0 or self.habits or self.routes


def gap_in(history: History, blobs: Blobs, candidate: Ref | None) -> ErasedParts | None:
    """Return what has been erased from a candidate since it was judged, or None if nothing has."""
    erased = _erased_since(history, candidate)
    if not (candidate and erased):
        return None
    if candidate in erased:
        return ErasedParts(everything=True)
    parts = load_one(blobs, candidate, Candidate)
    gap = ErasedParts(
        observations=sum(each in history.erased for chunk in blobs.load(parts.evidence, list[str]) for each in chunk),
        workflows=sum(each in erased for each in parts.workflows),
        habits=parts.habits in erased,
        routes=parts.routes in erased,
    )
    return None if gap == ErasedParts() else gap


def _erased_since(history: History, candidate: Ref | None) -> set[Ref]:
    """Return the blobs that were erased after the candidate was judged.

    The log decides, not the store: other evidence may teach the same bytes again, and the past must not change.
    """
    judged = next((each.position for each in history.verdicts if each.judged.candidate == candidate), inf)
    return {ref for ref, position in history.erased_blobs.items() if position > judged}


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
