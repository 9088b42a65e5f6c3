"""A subject's memory as an export."""

from collections.abc import Iterable

from msgspec.structs import replace

from singularity.domain.commits.branches import Standing, holds, standings_in
from singularity.domain.commits.commit import Commit
from singularity.domain.commits.links import UNDOING
from singularity.domain.log.blobs import Blobs
from singularity.domain.log.events import CommitsLinked, StretchCommitted
from singularity.domain.records.record import last_successor
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing.export import Export, Observed, ObservedStretch
from singularity.domain.sharing.offers import items_in, may_leave, offer_of
from singularity.domain.sharing.validation import problem_with_commit, problem_with_stretch
from singularity.domain.sharing.versions import shareable
from singularity.projections.history import History
from singularity.projections.memory import in_use, memory_of
from singularity.projections.records import evidence_of, standing_commits, standing_stretches


def export_of(history: History, blobs: Blobs, aliases: Iterable[str], *, with_sessions: bool = False) -> Export:
    """Return the subject's memory as an export.

    It includes what was imported and confirmed, so that a file which several people write loses nobody's lines.
    """
    events = list(history.observations.values())
    version, (_, used, lines) = (
        memory_of(history.current_candidate, blobs),
        in_use(history, blobs, history.current_candidate),
    )
    workflows = shareable(version, evidence_of(history, blobs, version.evidence).records).workflows
    shared = {each.id for each in workflows}
    offer = offer_of(filter(may_leave, items_in(used, lines)))
    readable = [each for each in standing_commits(events).values() if each.skipped != "unreadable"]
    standings = standings_in(events)
    observed = zip(blobs.load([each.observation for each in readable], Commit), readable, strict=True)
    commits = [(commit, event) for commit, event in observed if _may_leave(commit, standings.get(commit.id, "merged"))]
    kept_back = standings.keys() - {commit.id for commit, _ in commits}
    links = [each for each in events if isinstance(each, CommitsLinked) and holds(each, standings)]
    export = Export(
        alias=list(aliases),
        commit=[Observed(commit, event.extractor) for commit, event in commits],
        link=[each for each in links if kept_back.isdisjoint((each.earlier, each.later))],
        workflow=list(workflows),
        retired=sorted(shared - {each.id for each in used.workflows}),
        pitfall=list(offer.pitfalls),
        finish=list(offer.finishes),
        rule=list(offer.rules),
        chore=list(offer.routines),
        check=[each for each in offer.checks if each.id in shared],
        line=list(offer.lines),
    )
    if not with_sessions:
        return export
    standing = list(standing_stretches(events).values())
    stretches = zip(blobs.load([each.observation for each in standing], Stretch), standing, strict=True)
    # The sessions of a commit that is kept back pass to its successor.
    successors = {each.earlier: each.later for each in links if each.earlier in kept_back}
    return replace(
        export,
        stretch=[ObservedStretch(each, event.extractor) for each, event in stretches if not problem_with_stretch(each)],
        made=[
            replace(e, commit=last_successor(e.commit, successors)) for e in events if isinstance(e, StretchCommitted)
        ],
    )


def _may_leave(commit: Commit, standing: Standing) -> bool:
    """Return whether a commit may be exported.

    An export does not say what is merged, so a move or a revert is kept back until it is.
    """
    takes_away = commit.moves or commit.reverts or commit.subject.lower().startswith(UNDOING)
    return (standing == "merged" or (standing == "unmerged" and not takes_away)) and not problem_with_commit(commit)
