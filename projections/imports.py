"""The observations that an export adds to a log.

An import never replaces what the home observed itself, and cannot claim an extractor newer than the home's own.
"""

from collections.abc import Collection

from singularity.domain.commits.commit import EXTRACTOR
from singularity.domain.log.blobs import Blob, blob_of
from singularity.domain.log.events import CommitObserved, Event, StretchObserved
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sessions.stretch import OBSERVER_VERSION
from singularity.domain.sharing.export import Export
from singularity.projections.history import Observation
from singularity.projections.records import standing_commits, standing_stretches


def new_commits(export: Export, observed: Collection[Observation]) -> tuple[list[Event], list[Blob]]:
    seen = {commit for commit, event in standing_commits(observed).items() if event.skipped != "unreadable"}
    new = {each.observation.id: each for each in export.commit if each.observation.id not in seen}
    events: list[Event] = []
    blobs = []
    for each in sorted(new.values(), key=lambda each: each.observation.at):
        commit, version = each.observation, min(each.extractor, EXTRACTOR)
        blobs.append(blob := blob_of(commit, [commit.id[:ID_LENGTH]]))
        events.append(CommitObserved(commit=commit.id, extractor=version, skipped=commit.skipped, observation=blob.ref))
    return events, blobs


def new_stretches(export: Export, observed: Collection[Observation]) -> tuple[list[Event], list[Blob]]:
    seen = standing_stretches(observed)
    new = (each for each in export.stretch if (each.observation.session, each.observation.index) not in seen)
    events: list[Event] = []
    blobs = []
    for each in sorted(new, key=lambda each: each.observation.end):
        stretch, version = each.observation, min(each.extractor, OBSERVER_VERSION)
        blobs.append(blob := blob_of(stretch, [stretch.session]))
        events.append(
            StretchObserved(session=stretch.session, index=stretch.index, extractor=version, observation=blob.ref)
        )
    return events, blobs


def new_links(export: Export, observed: Collection[Observation]) -> list[Event]:
    seen = set(observed)
    links: list[Event] = [*export.link, *export.made]
    return [each for each in links if each not in seen]
