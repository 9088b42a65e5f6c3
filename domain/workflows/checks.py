"""Giving each workflow the check that its sessions proved it with."""

from collections.abc import Sequence

from msgspec.structs import replace

from singularity.domain.habits.checks import CheckedStretch, check_for
from singularity.domain.memory.workflow import Workflow
from singularity.domain.picking.phrases import NAME
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.sessions.safety import refused_in
from singularity.domain.text.spelling import STYLES, blank, spell
from singularity.domain.workflows.templates import names_of


def with_checks(workflows: Sequence[Workflow], evidence: Evidence) -> tuple[Workflow, ...]:
    records = {record.id: record for record in evidence.records if record.stretches}
    refused = refused_in(evidence.stretches)

    def proofs(workflow: Workflow) -> list[CheckedStretch]:
        return [
            CheckedStretch(
                stretch=record.stretches[-1], paths=[*record.paths, *record.generated], values=_values(workflow, record)
            )
            for record in map(records.get, workflow.evidence)
            if record
        ]

    return tuple(each if each.method else replace(each, check=check_for(proofs(each), refused)) for each in workflows)


def _values(workflow: Workflow, record: Record) -> dict[str, str]:
    """Map blanks to the record's names in each distinct spelling. Of styles that spell alike, the first is kept."""
    name, target = names_of(record)
    earlier = [value for each in workflow.blanks if each.label == NAME for value in each.earlier]
    name = name if name in earlier else name.rpartition(" ")[0] or name  # its last word may be the kind
    spelled: dict[str, str] = {}
    for each in workflow.blanks:
        for style in STYLES:
            spelled.setdefault(spell(name if each.label == NAME else target, style), blank(each.label, style)[1:-1])
    return {label: text for text, label in spelled.items() if text}
