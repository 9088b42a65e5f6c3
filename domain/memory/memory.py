"""A subject's memory at one version, and the candidate that stores it."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from singularity.domain.log.blobs import Blob, blob_of
from singularity.domain.log.identity import Ref
from singularity.domain.memory.habits import Habits
from singularity.domain.memory.priors import PRIOR
from singularity.domain.memory.ranking import Ranking
from singularity.domain.memory.routes import Routes
from singularity.domain.memory.workflow import Workflow

CHUNK = 64  # event ids


class Memory(Struct, frozen=True, kw_only=True):
    """All that recall depends on, so that a version says tomorrow what it says today."""

    workflows: tuple[Workflow, ...] = ()
    ranking: Ranking = PRIOR
    habits: Habits = Habits()
    routes: Routes = Routes()  # the older kind of memory, which only `memory build` changes
    evidence: tuple[str, ...] = ()  # the ids of the events that its records are derived from
    waiting: tuple[str, ...] = ()  # the ids of those records that have not been induced from and fitted on yet


class Candidate(Struct, frozen=True, kw_only=True):
    """A memory as it is stored, with its digest as its id. Each part is a blob, which candidates can share."""

    parent: Ref | None
    workflows: tuple[Ref, ...]
    ranking: Ref
    habits: Ref  # drawn from this machine's sessions, so never shared as it is
    evidence: tuple[Ref, ...]  # in chunks: evidence only grows at its end
    routes: Ref | None = None  # like the habits, partly drawn from this machine's sessions
    waiting: tuple[str, ...] | UnsetType = UNSET  # left out when empty, so that such a memory keeps its id

    @property
    def worded(self) -> list[Ref]:
        """Return the parts that hold text. The others hold figures and ids."""
        return [*self.workflows, self.habits, *([self.routes] if self.routes else [])]

    @property
    def parts(self) -> list[Ref]:
        return [*self.worded, self.ranking, *self.evidence]


def candidate_blobs(memory: Memory, parent: Ref | None) -> Sequence[Blob]:
    """Return the blobs that store a memory: its parts, and last the candidate itself."""
    workflows = [blob_of(workflow, workflow.evidence) for workflow in memory.workflows]
    ranking = blob_of(memory.ranking)
    habits = blob_of(memory.habits, (session for each in memory.habits.evidence for session in each.sessions))
    chunks = [blob_of(memory.evidence[at : at + CHUNK]) for at in range(0, len(memory.evidence), CHUNK)]
    routed = (record for kind in memory.routes.kinds for record in kind.evidence)
    routes = [blob_of(memory.routes, [*routed, *habits.sources])] if memory.routes != Routes() else []
    candidate = Candidate(
        parent=parent,
        workflows=tuple(blob.ref for blob in workflows),
        ranking=ranking.ref,
        habits=habits.ref,
        evidence=tuple(blob.ref for blob in chunks),
        routes=routes[0].ref if routes else None,
        waiting=memory.waiting or UNSET,
    )
    return [*workflows, ranking, habits, *chunks, *routes, blob_of(candidate)]
