"""The part of a version that can leave a home, how another's becomes one's own, and when the team is sent it."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.gate.matching import previous_ids, same_workflow
from singularity.domain.gate.rounds import Current, RoundOutcome, decide, with_evidence
from singularity.domain.log.blobs import Blob
from singularity.domain.log.events import CommitObserved, Event, VersionAgreed, VersionShared
from singularity.domain.log.identity import Ref
from singularity.domain.memory.memory import Memory, candidate_blobs
from singularity.domain.memory.revisions import RESTORED, SHARED
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.sharing.private_words import private_words, without_words
from singularity.domain.sharing.validation import problem_with_workflow


class SharedForm(NamedTuple):
    """What can be shared of a version, and the blobs that store it."""

    memory: Memory
    blobs: Sequence[Blob]

    @property
    def ref(self) -> Ref:
        return self.blobs[-1].ref


def shared_form(memory: Memory, records: Sequence[Record]) -> SharedForm:
    shared = shareable(memory, records)
    return SharedForm(shared, candidate_blobs(shared, None))


def shareable(memory: Memory, records: Sequence[Record]) -> Memory:
    """Return the part of a memory that may leave the home.

    `records` are those that it pins. Its evidence becomes their ids, which mean the same in every home.
    """
    runs = {record.id for record in records if record.eval_task}  # their tasks are prompts
    words = private_words(records)
    workflows = (without_words(bare(each), words) for each in memory.workflows if runs.isdisjoint(each.evidence))
    return Memory(
        workflows=tuple(each for each in workflows if each and not problem_with_workflow(each)),
        ranking=memory.ranking,
        evidence=tuple(record.id for record in records if not record.eval_task),
    )


def bare(workflow: Workflow) -> Workflow:
    """Return the workflow without its check, which goes in an offer, and without slips, which quote output."""
    if method := workflow.method:
        method = replace(method, practices=tuple(each for each in method.practices if each.about != "slip"))
    return replace(workflow, check=None, method=method)


def head_of(versions: Iterable[VersionShared]) -> VersionShared | None:
    """Return the team's current version by the rule used within a log: the highest generation, then the greater id."""
    return max(versions, key=lambda each: (each.generation, each.version), default=None)


def must_take(head: VersionShared, agreed: VersionAgreed | None, ours: Ref, generation: int) -> bool:
    """Return whether this home must take the team's head. Only a version that the team has not seen can beat it.

    The head is taken without a second gate, which could keep two homes apart for ever.
    """
    competes = generation > 0 and not (agreed and agreed.ours == ours)
    return not competes or ours == head.version or (generation, ours) < (head.generation, head.version)


def learned_by(theirs: Memory, records: Iterable[Record], observations: Mapping[str, Event]) -> list[str]:
    """Return the observations to pin with the team's version. Commits that it has not learned from stay news."""
    learned = set(theirs.evidence)
    news = {record.commit for record in records if not (record.eval_task or record.id in learned)}
    return [name for name, e in observations.items() if not (isinstance(e, CommitObserved) and e.commit in news)]


def adoption(
    head: VersionShared, theirs: Memory, ours: SharedForm, current: Current, evidence: Evidence, judged: Container[Ref]
) -> RoundOutcome:
    """Make the team's head the next version. It passed its home's gate; a second could keep homes apart for ever."""
    memory = with_evidence(taken_over(theirs, current.memory, ours.memory), evidence)
    return decide(memory, current, RESTORED if head.restored else SHARED, judged, head.generation)


def announcement(
    ours: Ref, generation: int, head: VersionShared | None, agreed: VersionAgreed | None, *, restored: bool
) -> list[Event]:
    """Return the events that make our version the team's head, or none if it is agreed already."""
    if head and agreed and agreed.ours == ours:
        return []
    generation = max(generation, head.generation + 1 if head else 0)
    return [VersionShared(version=ours, generation=generation, restored=restored), VersionAgreed(team=ours, ours=ours)]


def taken_over(theirs: Memory, ours: Memory, shared: Memory) -> Memory:
    """Return our memory with the team's workflows and ranking.

    A workflow of ours that could not be `shared` stays, unless the team has one like it.
    """
    forms = {each.id: each for each in shared.workflows}
    whole = {forms[each.id]: each for each in ours.workflows if each.id in forms}
    private = [each for each in ours.workflows if each.id not in forms]
    kept = (each for each in private if not any(o.id == each.id or same_workflow(o, each) for o in theirs.workflows))
    workflows = (*(whole.get(each, each) for each in theirs.workflows), *kept)
    return replace(ours, workflows=workflows, ranking=theirs.ranking, waiting=())


def local_ids(theirs: Sequence[Workflow], ours: Memory) -> dict[str, str]:
    """Map their workflows' ids to ours, for those that this home has under another id."""
    return previous_ids(ours, Memory(workflows=tuple(theirs)))


def merged(ours: Sequence[Workflow], theirs: Sequence[Workflow], ids: Mapping[str, str]) -> tuple[Workflow, ...]:
    """Merge their workflows into ours. Of two forms of one, more changes win, then more revisions, then ours."""
    workflows = {each.id: each for each in ours}
    for workflow in theirs:
        edges = tuple(replace(edge, to=ids.get(edge.to, edge.to)) for edge in workflow.edges)
        renamed = replace(workflow, id=ids.get(workflow.id, workflow.id), edges=edges)
        rivals = workflows.get(renamed.id, renamed), renamed
        workflows[renamed.id] = max(rivals, key=lambda each: (each.changes, len(each.revisions)))
    return tuple(workflows.values())
