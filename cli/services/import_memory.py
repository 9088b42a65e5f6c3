"""Importing an export. Its evidence is logged, its workflows go before the gate, and its commands await consent."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.cache.clones import fresh_signs
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.home import Home
from singularity.cli.locating import no_commits
from singularity.cli.progress import Progress
from singularity.cli.services.observe_commits import locate_commits
from singularity.cli.services.observe_tree import observe_tree
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject, get_or_create_subject, known_subject
from singularity.cli.services.versions import learn_from_news, propose, reasons_against
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.events import CandidateJudged, MemoryImported
from singularity.domain.log.subjects import kinship, with_past
from singularity.domain.refine.proposals import by_parts
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing.export import Export, content_of
from singularity.domain.sharing.importing import Intake
from singularity.projections.imports import new_commits, new_links, new_stretches
from singularity.projections.records import standing_stretches


class Received(Struct, frozen=True, kw_only=True):
    known: bool = False  # this very file had been imported
    commits: int = 0
    sessions: int = 0
    sessions_left: int = 0  # in the file, and not asked for
    workflows: list[str] = []  # the names of those that are new here
    unbacked: int = 0  # workflows whose records are neither in the file nor here
    unsafe: int = 0  # commands that are never handed over
    verdicts: list[CandidateJudged] = []
    rejected: list[str] = []  # what the gate left out, and why


def import_into(
    home: Home,
    checkout: Checkout,
    export: Export,
    progress: Progress,
    confirm: Callable[[Sequence[Stretch]], None],
    *,
    with_sessions: bool,
) -> tuple[str, Received]:
    """Import into the checkout's subject, and return the subject's id and what was received.

    `confirm` is given the sessions that would be taken in, and raises to refuse them.
    """
    _require_kin(home, checkout, export)
    if with_sessions and export.stretch:
        confirm([each.observation for each in export.stretch])
    left = set() if with_sessions else {each.observation.session for each in export.stretch}
    with open_store(home, progress, writing=True) as store:
        subject = get_or_create_subject(store, checkout)
        received = _receive(subject, export if with_sessions else replace(export, stretch=[], made=[]))
        return subject.id, replace(received, sessions_left=len(left))


def _require_kin(home: Home, checkout: Checkout, export: Export) -> None:
    """Raise unless the export is of this repository. Former remotes count, as the file may predate a change of them."""
    if not (signs := fresh_signs(home, checkout)):
        raise no_commits(checkout)
    if home.exists:
        with open_store(home) as store:
            if subject := known_subject(store, checkout):
                signs = with_past(signs, store.catalogue().aliases[subject.id])
    if not kinship(signs, export.alias):
        advice = "\nIt has the same first commit, and no remote in common. For a fork: git remote add upstream URL"
        raise SingularityError(
            f"That file is the memory of another repository than {checkout.root}."
            + advice * (not set(signs.roots).isdisjoint(export.alias))
        )


def _receive(subject: Subject, export: Export) -> Received:
    content = content_of(export)
    if any(isinstance(each, MemoryImported) and each.content == content for each in subject.history.offers.values()):
        return Received(known=True)
    before, version = subject.as_of(None).memory, subject.memory()
    observed, sessions = list(subject.history.observations.values()), _sessions_in(subject)
    commits = subject.append(*new_commits(export, observed))
    subject.append(*new_stretches(export, observed))
    subject.append(new_links(export, observed))
    if subject.checkout:
        locate_commits(subject, subject.checkout)
    observe_tree(subject)

    intake = Intake(export, {record.id for record in subject.records()}, version)
    verdicts = propose(subject, by_parts, "import", intake.proposal)
    verdicts += propose(subject, by_parts) if commits and intake.needs_induction else learn_from_news(subject)
    ours = {workflow.id for workflow in before.workflows}
    subject.append(*intake.events(content, ours, subject.forgotten.notes))
    publish(subject)
    return Received(
        commits=commits,
        sessions=len(_sessions_in(subject) - sessions),
        workflows=[each.name for each in subject.as_of(None).memory.workflows if each.id not in ours],
        unbacked=len(export.workflow) - len(intake.workflows),
        unsafe=intake.unsafe,
        verdicts=verdicts,
        rejected=reasons_against(subject, verdicts),
    )


def _sessions_in(subject: Subject) -> set[str]:
    return {session for session, _ in standing_stretches(subject.history.observations.values())}
