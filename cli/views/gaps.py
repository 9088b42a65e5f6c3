"""What has been erased from an earlier version."""

from singularity.cli.output import counted
from singularity.projections.memory import ErasedParts


def gap_line(gap: ErasedParts) -> str:
    parts = {
        "all": gap.everything,
        counted(gap.observations, "observation"): gap.observations,
        counted(gap.workflows, "workflow"): gap.workflows,
        "the habits": gap.habits,
        "the routes": gap.routes,
    }
    return f"Erased from this version: {', '.join(name for name, is_gone in parts.items() if is_gone)}."
