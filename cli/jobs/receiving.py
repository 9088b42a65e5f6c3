"""Taking an export in. Its evidence is logged, its workflows go before the gate, and its commands wait."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.git.aliases import aliases_of
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home import Home
from singularity.cli.jobs.confirming import confirm_sessions
from singularity.cli.jobs.publishing import publish
from singularity.cli.jobs.versions import learn_from_news, propose
from singularity.cli.locating import no_commits
from singularity.cli.wiring import Subject, meet, open_store
from singularity.domain.blobs import Blob, blob_of
from singularity.domain.errors import SingularityError
from singularity.domain.events import (
    CandidateJudged,
    CommitObserved,
    Event,
    ItemRetired,
    MemoryImported,
    Origin,
    StretchObserved,
)
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.replay import fit_ranking
from singularity.domain.memory.rounds import Current, routine_proposals, with_evidence
from singularity.domain.records.commit import EXTRACTOR
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sessions.stretch import OBSERVER_VERSION
from singularity.domain.sharing.export import Export, content_of
from singularity.domain.sharing.offers import WorkflowCheck, is_fit, offer_of
from singularity.domain.sharing.versions import local_ids, merged
from singularity.projections.records import standing_commits, standing_stretches


class Received(Struct, frozen=True, kw_only=True):
    known: bool = False  # this very file had been imported
    commits: int = 0
    sessions: int = 0
    sessions_left: int = 0  # in the file, and not asked for
    workflows: list[str] = []  # the names of those that are new here
    unbacked: int = 0  # workflows whose records are neither in the file nor here
    unsafe: int = 0  # commands that are never handed over
    verdicts: list[CandidateJudged] = []


def import_into(
    home: Home, checkout: Checkout, export: Export, *, with_sessions: bool, yes: bool
) -> tuple[str, Received]:
    """Returns the subject's id too."""
    if not (aliases := aliases_of(checkout)):
        raise no_commits(checkout)
    if set(aliases).isdisjoint(export.alias):
        raise SingularityError(f"That file is the memory of another repository than {checkout.root}.")
    if with_sessions and export.stretch:
        confirm_sessions([each.observation for each in export.stretch], yes=yes)
    left = set() if with_sessions else {each.observation.session for each in export.stretch}
    with open_store(home, writing=True) as store:
        subject = meet(store, checkout)
        received = _receive(subject, export if with_sessions else replace(export, stretch=[], made=[]))
        return subject.id, replace(received, sessions_left=len(left))


def _receive(subject: Subject, export: Export) -> Received:
    content = content_of(export)
    if any(isinstance(each, MemoryImported) and each.content == content for each in subject.history.offers.values()):
        return Received(known=True)
    before, version = subject.as_of(None).memory, subject.memory()
    commits, sessions = subject.append(*_commits(subject, export)), _sessions_in(subject)
    subject.append(*_stretches(subject, export))
    known = set(subject.history.observations.values())
    links: list[Event] = [*export.link, *export.made]
    subject.append([each for each in links if each not in known])

    records = {record.id for record in subject.records()}
    theirs = [each for each in export.workflow if records.issuperset(each.evidence)]
    ids = local_ids(theirs, version)

    def proposals(current: Current, evidence: Evidence) -> Iterator[tuple[Origin, Memory]]:
        ranking = fit_ranking(current.memory.ranking, evidence.records, current.records)
        workflows = merged(current.memory.workflows, theirs, ids)
        yield "import", with_evidence(replace(current.memory, workflows=workflows, ranking=ranking), evidence)

    verdicts = propose(subject, proposals)
    # Unless the file is all that is known, and was taken whole, neither side has learned from all of the evidence.
    is_all = records <= {each.observation.id[:ID_LENGTH] for each in export.commit} and theirs == export.workflow
    verdicts += propose(subject, routine_proposals) if commits and not is_all else learn_from_news(subject)

    ours = {each.id for each in before.workflows}  # someone else's word retires nothing that was in use here
    retired = {ids.get(each.id, each.id) for each in theirs if each.id in export.retired} - ours
    items = [replace(e, id=ids.get(e.id, e.id)) if isinstance(e, WorkflowCheck) else e for e in export.items]
    offer = blob_of(offer_of(filter(is_fit, items)))
    retirements = [ItemRetired(item=each) for each in sorted(retired)]
    subject.append([*retirements, MemoryImported(content=content, offer=offer.ref)], [offer])
    publish(subject)
    return Received(
        commits=commits,
        sessions=len(_sessions_in(subject) - sessions),
        workflows=[each.name for each in subject.as_of(None).memory.workflows if each.id not in ours],
        unbacked=len(export.workflow) - len(theirs),
        unsafe=sum(not is_fit(item) for item in items),
        verdicts=verdicts,
    )


def _sessions_in(subject: Subject) -> set[str]:
    return {session for session, _ in standing_stretches(subject.history.observations.values())}


def _commits(subject: Subject, export: Export) -> tuple[list[Event], list[Blob]]:
    """What this home has seen for itself stands, and no file can claim an extractor that would outrank it."""
    standing = standing_commits(subject.history.observations.values())
    seen = {commit for commit, event in standing.items() if event.skipped != "unreadable"}
    new = {each.observation.id: each for each in export.commit if each.observation.id not in seen}
    events: list[Event] = []
    blobs = []
    for commit, extractor in sorted(((e.observation, e.extractor) for e in new.values()), key=lambda e: e[0].at):
        blobs.append(blob := blob_of(commit, [commit.id[:ID_LENGTH]]))
        version = min(extractor, EXTRACTOR)
        events.append(CommitObserved(commit=commit.id, extractor=version, skipped=commit.skipped, observation=blob.ref))
    return events, blobs


def _stretches(subject: Subject, export: Export) -> tuple[list[Event], list[Blob]]:
    events: list[Event] = []
    blobs = []
    known = standing_stretches(subject.history.observations.values())
    new = (each for each in export.stretch if (each.observation.session, each.observation.index) not in known)
    for each in sorted(new, key=lambda each: each.observation.end):
        stretch, version = each.observation, min(each.extractor, OBSERVER_VERSION)
        blobs.append(blob := blob_of(stretch, [stretch.session]))
        events.append(
            StretchObserved(session=stretch.session, index=stretch.index, extractor=version, observation=blob.ref)
        )
    return events, blobs
