"""What an import takes of an export's workflows and notes."""

from collections.abc import Container, Iterable, Mapping, Set

from msgspec.structs import replace

from singularity.domain.gate.replay import fit_ranking
from singularity.domain.gate.rounds import Current, with_evidence
from singularity.domain.log.blobs import Blob, blob_of
from singularity.domain.log.events import Event, ItemRetired, MemoryImported
from singularity.domain.memory.memory import Memory
from singularity.domain.records.evidence import Evidence
from singularity.domain.sharing.export import Export, is_learned_from
from singularity.domain.sharing.offers import Item, WorkflowCheck, is_fit, mark_of, offer_of
from singularity.domain.sharing.versions import local_ids, merged


class Intake:
    """The workflows of an export that this home's `records` back, and its notes, under the ids of our `version`."""

    def __init__(self, export: Export, records: Set[str], version: Memory) -> None:
        self.workflows = [workflow for workflow in export.workflow if records >= set(workflow.evidence)]
        self._ids = ids = local_ids(self.workflows, version)
        self._retired = {ids.get(each.id, each.id) for each in self.workflows if each.id in export.retired}
        self._unbacked = [workflow for workflow in export.workflow if workflow not in self.workflows]
        self._items = _with_ids(export.items, ids)
        self.unsafe = sum(not is_fit(item) for item in self._items)
        self.needs_induction = not is_learned_from(export, records) or self.workflows != export.workflow

    def proposal(self, current: Current, evidence: Evidence) -> Memory:
        """Return the current version with the export's workflows merged in, and the ranking fitted to new records."""
        ranking = fit_ranking(current.memory.ranking, evidence.records, current.records)
        workflows = merged(current.memory.workflows, self.workflows, self._ids)
        return with_evidence(replace(current.memory, workflows=workflows, ranking=ranking), evidence)

    def recognise_unbacked(self, version: Memory) -> None:
        """Give the checks of workflows that were left out to those like them which this home has learned itself."""
        self._items = _with_ids(self._items, local_ids(self._unbacked, version))

    def events(self, content: str, in_use: Set[str], forgotten: Container[str]) -> tuple[list[Event], list[Blob]]:
        """Return the export's retirements, and its notes as an offer without those whose marks are `forgotten`.

        Someone else's word retires no workflow that was `in_use` here.
        """
        offer = blob_of(offer_of(item for item in self._items if is_fit(item) and mark_of(item) not in forgotten))
        retirements = [ItemRetired(item=item) for item in sorted(self._retired.difference(in_use))]
        return [*retirements, MemoryImported(content=content, offer=offer.ref)], [offer]


def _with_ids(items: Iterable[Item], ids: Mapping[str, str]) -> list[Item]:
    return [replace(item, id=ids.get(item.id, item.id)) if isinstance(item, WorkflowCheck) else item for item in items]
