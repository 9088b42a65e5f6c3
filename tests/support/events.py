"""Events made by hand."""

from singularity.domain.log.envelopes import seal
from singularity.domain.log.events import CandidateJudged, Figures


def judged(candidate, generation=1, *, accepted=True):
    return CandidateJudged(
        candidate=candidate,
        against=None,
        accepted=accepted,
        generation=generation,
        policy="no worse",
        judge=1,
        parameters={},
        window=(),
        candidate_figures=Figures(),
        current_figures=Figures(),
    )


def sealed(event, *, home="here", tenant="default", subject="reports", at=0.0):
    return seal(event, home=home, tenant=tenant, subject=subject, at=at)
