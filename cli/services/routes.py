"""Building route memory, and reading its past."""

from pathlib import Path

from msgspec import Struct

from singularity.cli.progress import Progress
from singularity.cli.services.model_spend import model_round
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject, open_subject_from_anywhere
from singularity.cli.services.versions import propose
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.blobs import load_one
from singularity.domain.log.events import Figures
from singularity.domain.memory.annotation import Dropped
from singularity.domain.memory.routes import Routes
from singularity.domain.refine.proposals import whole
from singularity.domain.routes.building import NOTHING_UNASKED, RouteEvidence


class Build(Struct, frozen=True, kw_only=True):
    candidate: str
    at: float
    accepted: bool
    version: int | None
    figures: Figures
    reasons: list[str]


class Built(Struct, frozen=True, kw_only=True):
    candidates: list[Build]
    kinds: int
    warnings: int
    dropped: tuple[Dropped, ...]
    dollars: float


def build_routes(subject: Subject, *, with_model: bool) -> Built:
    past, before = RouteEvidence(subject.id, subject.evidence()), len(builds_of(subject))
    with model_round(subject) as model:
        propose(subject, whole, lambda now, _: past.proposals(now.memory, model if with_model else None), past.policy())
    publish(subject)
    routes = subject.as_of(None).memory.routes
    return Built(
        candidates=builds_of(subject)[before:],
        kinds=len(routes.kinds),
        warnings=len(routes.warnings),
        dropped=past.dropped_claims.dropped,
        dollars=model.dollars,
    )


def builds_of(subject: Subject) -> list[Build]:
    history = subject.history
    return [
        Build(
            candidate=judged.candidate,
            at=verdict.at,
            accepted=judged.accepted,
            version=history.number_of(judged.candidate),
            figures=judged.candidate_figures,
            reasons=load_one(subject.store.blobs, judged.objections, list[str]) if judged.objections else [],
        )
        for verdict in history.verdicts
        if (judged := verdict.judged).policy == NOTHING_UNASKED
    ]


def routes_and_past(
    at: str | None, home: Path | None, repo: Path | None, progress: Progress
) -> tuple[Routes, RouteEvidence]:
    """Return the routes of a version, and all of today's evidence to replay them against."""
    with open_subject_from_anywhere(home, repo, progress) as subject:
        routes = subject.as_of(at).memory.routes
        if not (routes.kinds or routes.warnings):
            raise SingularityError("There are no routes to replay. Start with `singularity memory build`.")
        return routes, RouteEvidence(subject.id, subject.evidence())
