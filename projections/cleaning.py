"""Finding a subject's blobs that hold secrets, and making the events that replace them with clean ones."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from singularity.domain.commits.commit import Commit
from singularity.domain.forgetting.cleaning import cleaned
from singularity.domain.llm.port import redacted
from singularity.domain.log.blobs import Blob, Blobs, blob_of
from singularity.domain.log.envelopes import refs_in
from singularity.domain.log.events import (
    AttemptObserved,
    CommandsOffered,
    CommitObserved,
    Event,
    ItemCorrected,
    LineRemembered,
    MemoryImported,
    ModelAsked,
    RecordAnnotated,
    StretchObserved,
)
from singularity.domain.log.identity import Ref
from singularity.domain.memory.annotation import Annotation
from singularity.domain.memory.attempts import ObservedAttempt
from singularity.domain.memory.corrections import Correction
from singularity.domain.memory.habits import Habits, Remembered
from singularity.domain.memory.routes import Routes
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing.offers import Offer
from singularity.projections.history import History
from singularity.projections.records import standing_commits, standing_stretches
from singularity.projections.references import candidates_in

_SHAPES: dict[type, type] = {
    CommitObserved: Commit,
    StretchObserved: Stretch,
    AttemptObserved: ObservedAttempt,
    RecordAnnotated: Annotation,
    LineRemembered: Remembered,
    ItemCorrected: Correction,
    CommandsOffered: Offer,
    MemoryImported: Offer,
}


class Replacement(NamedTuple):
    old: Event
    new: Event
    blob: Blob


def unclean_texts(events: Sequence[Event], blobs: Blobs) -> dict[Ref, object]:
    """Return the clean form of each text that these events brought and that holds a secret."""
    shapes = {ref: _SHAPES[type(event)] for event in events if type(event) in _SHAPES for ref in refs_in(event)}
    found = dict(_unclean(shapes, blobs))
    for ref, data in blobs.present([ref for e in events if isinstance(e, ModelAsked) for ref in refs_in(e)]).items():
        if (clean := redacted(answer := msgspec.json.decode(data))) != answer:
            found[ref] = clean
    return found


def unclean_parts(events: Sequence[Event], blobs: Blobs) -> set[Ref]:
    """Return the parts of these events' candidates that hold a secret."""
    shapes: dict[Ref, type] = {}
    for candidate in candidates_in(events, blobs).values():
        shapes |= dict.fromkeys(candidate.worded, Routes) | dict.fromkeys(candidate.workflows, Workflow)
        shapes[candidate.habits] = Habits
    return {ref for ref, _ in _unclean(shapes, blobs)}


def replacements(history: History, clean: Mapping[Ref, object], home: str) -> Iterator[Replacement]:
    """Yield a replacement for each event whose text held a secret. Superseded events need none."""
    for event in _standing(history, home):
        (ref,) = refs_in(event)
        if ref in clean:
            blob = blob_of(clean[ref], _sources_of(event))
            if isinstance(event, CommandsOffered):  # a local event, superseded by that teammate's next offer
                yield Replacement(event, MemoryImported(content=event.by, offer=blob.ref), blob)
            else:
                yield Replacement(event, replace(event, **{event.text[0]: blob.ref}), blob)


def _unclean(shapes: Mapping[Ref, type], blobs: Blobs) -> Iterator[tuple[Ref, object]]:
    for ref, data in blobs.present(list(shapes)).items():
        stored: object = msgspec.json.decode(data, type=shapes[ref])
        if (clean := cleaned(stored)) != stored:
            yield ref, clean


def _standing(history: History, home: str) -> list[Event]:
    """Return the events that count, without this home's own offer, which the next sync makes again."""
    observed = history.observations.values()
    offers = {e.by if isinstance(e, CommandsOffered) else e.content: e for e in history.offers.values()}
    return [
        *standing_commits(observed).values(),
        *standing_stretches(observed).values(),
        *{event.attempt: event for event in observed if isinstance(event, AttemptObserved)}.values(),
        *{event.record: event for event in observed if isinstance(event, RecordAnnotated)}.values(),
        *(LineRemembered(line=line) for line in history.remembered),
        *(event for _, event in history.corrections_at().values()),
        *(event for source, event in offers.items() if source != home),
    ]


def _sources_of(event: Event) -> list[str]:
    match event:
        case CommitObserved(commit=name) | AttemptObserved(attempt=name) | RecordAnnotated(record=name):
            return [name[:ID_LENGTH]]
        case StretchObserved():
            return [event.session]
        case _:
            return []
