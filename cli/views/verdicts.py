"""What the gate decided."""

from msgspec.structs import asdict

from singularity.domain.events import CandidateJudged, Figures
from singularity.domain.memory.points import Verdict
from singularity.projections.history import History


def figures(found: Figures) -> str:
    return f"{found.right} right, {found.wrong} wrong"


def verdict_line(judged: CandidateJudged, history: History) -> str:
    verdict = f"Accepted as version {history.number_of(judged.candidate)}" if judged.accepted else "Rejected"
    replayed = f"{figures(judged.candidate_figures)}, against {figures(judged.current_figures)}"
    return f'{verdict}, by the policy "{judged.policy}". In replay: {replayed}.'


def verdict_summary(verdict: Verdict, history: History) -> dict[str, object]:
    version = history.number_of(verdict.judged.candidate)
    return asdict(verdict.judged) | {
        "at": verdict.at,
        "position": verdict.position,
        "origin": verdict.origin,
        "version": version,
    }
