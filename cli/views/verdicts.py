"""What the gate decided."""

from msgspec.structs import asdict

from singularity.domain.events import Figures
from singularity.domain.memory.points import Verdict
from singularity.projections.history import History


def figures(found: Figures) -> str:
    return f"{found.right} right, {found.wrong} wrong"


def verdict_summary(verdict: Verdict, history: History) -> dict[str, object]:
    version = history.number_of(verdict.judged.candidate)
    return asdict(verdict.judged) | {
        "at": verdict.at,
        "position": verdict.position,
        "origin": verdict.origin,
        "version": version,
    }
