"""What the gate decided."""

from msgspec.structs import asdict

from singularity.cli.services.versions import figures
from singularity.domain.gate.parts import was_not_replayed
from singularity.domain.log.events import CandidateJudged
from singularity.domain.memory.revisions import DECISIONS, Verdict
from singularity.projections.history import History


def replayed(judged: CandidateJudged) -> tuple[str, str]:
    """Return the replay figures of the candidate and of the version before, or dashes if there was no replay."""
    if judged.policy in DECISIONS or was_not_replayed(judged):
        return "-", "-"
    return figures(judged.candidate_figures), figures(judged.current_figures)


def verdict_line(judged: CandidateJudged, history: History) -> str:
    verdict = f"Accepted as version {history.number_of(judged.candidate)}" if judged.accepted else "Rejected"
    return f'{verdict}, by the policy "{judged.policy}". In replay: {", against ".join(replayed(judged))}.'


def verdict_summary(verdict: Verdict, history: History) -> dict[str, object]:
    version = history.number_of(verdict.judged.candidate)
    return asdict(verdict.judged) | {
        "at": verdict.at,
        "position": verdict.position,
        "origin": verdict.origin,
        "version": version,
    }
