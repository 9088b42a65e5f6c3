"""Importing an export. Its evidence is logged, its workflows go before the gate, and its commands await consent."""

from collections.abc import Callable, Sequence
from contextlib import closing

from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.cache.clones import fresh_signs
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.home.home import Home
from singularity.cli.locating import no_commits
from singularity.cli.progress import Progress
from singularity.cli.services.learn import LATEST_COMMITS
from singularity.cli.services.observe_commits import link_new_commits, locate_commits, observe_commits
from singularity.cli.services.observe_tree import observe_tree
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject, get_or_create_subject, known_subject
from singularity.cli.services.versions import learn_from_news, propose, reasons_against
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.events import CandidateJudged, MemoryImported
from singularity.domain.log.subjects import kinship, with_past
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.refine.proposals import by_parts
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing.export import Export, content_of
from singularity.domain.sharing.importing import Intake
from singularity.projections.imports import new_commits, new_links, new_stretches
from singularity.projections.records import standing_commits, standing_stretches


class Received(Struct, frozen=True, kw_only=True):
    known: bool = False  # this very file had been imported
    commits: int = 0
    sessions: int = 0
    sessions_left: int = 0  # in the file, and not asked for
    workflows: list[str] = []  # the names of those that are new here
    unbacked: int = 0  # workflows whose records are neither in the file nor here
    compact: bool = False  # the commits were read from git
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
        received = _receive(subject, checkout, export if with_sessions else replace(export, stretch=[], made=[]))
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


def _receive(subject: Subject, checkout: Checkout, export: Export) -> Received:
    content, offers = content_of(export), subject.history.offers.values()
    is_known = any(isinstance(each, MemoryImported) and each.content == content for each in offers)
    from_git = _read_from_git(subject, checkout, export, is_known=is_known) if export.is_compact else 0
    if is_known and not from_git:
        return Received(known=True)
    before, version = subject.as_of(None).memory, subject.memory()
    observed, sessions = list(subject.history.observations.values()), _sessions_in(subject)
    commits = from_git + subject.append(*new_commits(export, observed))
    subject.append(*new_stretches(export, observed))
    subject.append(new_links(export, observed))
    locate_commits(subject, checkout)
    observe_tree(subject)

    intake = Intake(export, {record.id for record in subject.records()}, version)
    verdicts = propose(subject, by_parts, "import", intake.proposal)
    verdicts += propose(subject, by_parts) if commits and intake.needs_induction else learn_from_news(subject)
    intake.recognise_unbacked(subject.memory())
    ours = {workflow.id for workflow in before.workflows}
    subject.append(*intake.events(content, ours, subject.forgotten.notes))
    publish(subject)
    return Received(
        commits=commits,
        sessions=len(_sessions_in(subject) - sessions),
        workflows=[each.name for each in subject.as_of(None).memory.workflows if each.id not in ours],
        unbacked=len(export.workflow) - len(intake.workflows),
        compact=export.is_compact,
        unsafe=intake.unsafe,
        verdicts=verdicts,
        rejected=reasons_against(subject, verdicts),
    )


def _read_from_git(subject: Subject, checkout: Checkout, export: Export, *, is_known: bool) -> int:
    """Observe the latest commits and those that the export cites, and return how many are new.

    For a file that `is_known`, do that only if the clone has since fetched a commit that it cites.
    """
    observed = standing_commits(subject.history.observations.values())
    lacking = export.cited - {commit[:ID_LENGTH] for commit, e in observed.items() if e.skipped != "unreadable"}
    lacking -= {commit[:ID_LENGTH] for commit in subject.forgotten.commits}
    with closing(GitHistory(checkout)) as git:
        mainline = git.mainline(LATEST_COMMITS)
        latest = {commit[:ID_LENGTH]: commit for commit in mainline}
        cited = [full for each in sorted(lacking) for full in ([latest[each]] if each in latest else git.resolve(each))]
        count = observe_commits(subject, git, cited if is_known else [*mainline, *cited]).total()
        if count and is_known:
            count += observe_commits(subject, git, mainline).total()
    if count:
        locate_commits(subject, checkout)
        link_new_commits(subject, mainline)
    return count


def _sessions_in(subject: Subject) -> set[str]:
    return {session for session, _ in standing_stretches(subject.history.observations.values())}
