"""Gathering what `status` reports. It must work when little else does, and never makes a home."""

from contextlib import suppress
from pathlib import Path

from singularity.adapters.cache.recall_files import DAMAGE, read_cached
from singularity.adapters.cache.rounds import WHOLE_HOME, LastRound, last_rounds
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from singularity.adapters.hooks.instructions import repository_instructions
from singularity.adapters.model.ledger import Ledger
from singularity.adapters.store.sync_marks import SyncMarks, read_marks
from singularity.cli.jobs.checking_hooks import check_agents
from singularity.cli.jobs.confirming import waiting_items
from singularity.cli.jobs.joining import exchanged
from singularity.cli.jobs.spending import latest_failure
from singularity.cli.jobs.versions import reasons_against
from singularity.cli.locating import refusal_of
from singularity.cli.wiring import Subject, known_subject, open_store, subjects_of
from singularity.domain.base.errors import SingularityError
from singularity.domain.llm.budget import Caps, refusal
from singularity.domain.memory.revisions import latest_round
from singularity.domain.status import remarks
from singularity.domain.status.status import Remark, RepositoryStatus, Status, SubjectStatus

AFTER_A_FAILED_CALL = (
    "Memory is as it was, and nothing is lost. See that `claude -p hello` works, then `singularity learn --model`."
)


def check(home: Home, checkout: Checkout | None) -> Status:
    agents, problems = check_agents(home, Path(checkout.root) if checkout else None)
    problems += remarks.refused_by_git(checkout.root, refusal_of(checkout)) if checkout else []
    rounds = last_rounds(home)
    try:
        subjects, suggestions = _subjects(home, checkout, rounds)
    except SingularityError as error:
        subjects, suggestions = [], []
        problems.append(Remark("log", "Memory cannot be read.", str(error)))
    names = {WHOLE_HOME: ""} | {subject.id: subject.name for subject in subjects}
    problems += [
        remarks.failed_round(names[subject], last.failure, home.log_file())
        for subject, last in rounds.items()
        if last.failure and subject in names
    ]
    marks = read_marks(home) if home.database_url else SyncMarks()
    problems += remarks.failed_sync(marks.failure)
    problems += remarks.untold_damage(len(read_cached(home, DAMAGE)))
    spent, model_problems = _spend(home)
    queued = [entry for path in spool.queued_files(home) if (entry := spool.read_queued(path))]
    ended = sum(bool(entry.get("ended")) for entry in queued)
    return Status(
        home=home.folder,
        tenant=home.tenant,
        background_learning=home.learns_in_background,
        use_model=home.may_use_model,
        excluded=home.config.get("excluded", []),
        repository=RepositoryStatus(checkout.root, home.excludes(checkout)) if checkout else None,
        agents=agents,
        subjects=subjects,
        queued_sessions=len(queued),
        spend_today=spent,
        team=bool(home.database_url),
        last_sync=marks.at,
        problems=problems + model_problems,
        suggestions=remarks.waiting_sessions(ended, home.learns_in_background) + suggestions + _cap(home, spent),
    )


def _spend(home: Home) -> tuple[float, list[Remark]]:
    """Today's dollars, and the latest call's failure. A call still in the ledger is later than any in the log."""
    ledger = Ledger(home)
    try:
        spent, waiting = ledger.today(), ledger.unlogged()
    except SingularityError as error:
        return 0.0, [Remark("learning", str(error), "Deleting it forgets today's spend and the calls not yet logged.")]
    failure = waiting[-1].reply.failure if waiting else ""
    if home.exists and not waiting:
        with suppress(SingularityError), open_store(home) as store:  # a log that cannot be read has its own remark
            failure = latest_failure(store)
    return spent, [Remark("learning", f"The last model call failed. {failure}", AFTER_A_FAILED_CALL)] if failure else []


def _cap(home: Home, spent: float) -> list[Remark]:
    reason = refusal(Caps(*home.model_caps), 0.0, spent) if spent or home.may_use_model else ""
    return [Remark("learning", "No model is asked for now. Learning goes on without one.", reason)] if reason else []


def _subjects(
    home: Home, checkout: Checkout | None, rounds: dict[str, LastRound]
) -> tuple[list[SubjectStatus], list[Remark]]:
    if not home.exists:
        return [], []
    with open_store(home) as store:
        here = known_subject(store, checkout) if checkout else None
        checked = [
            _subject(subject, rounds.get(subject.id), checkout if here and here.id == subject.id else None)
            for subject in subjects_of(store)
        ]
    checked.sort(key=lambda each: (not each[0].here, each[0].name))
    return [status for status, _ in checked], [remark for _, suggested in checked for remark in suggested]


def _subject(subject: Subject, last: LastRound | None, checkout: Checkout | None) -> tuple[SubjectStatus, list[Remark]]:
    """Instructions can be read only in the subject that we are in, which is the one with a `checkout`."""
    candidate, memory, remembered = subject.as_of(None)
    history, pitfalls = subject.history, memory.habits.calls.pitfalls
    judged = history.verdicts[-1].at if history.verdicts else None  # stands in when the cache is gone
    status = SubjectStatus(
        id=subject.id,
        name=subject.name,
        here=checkout is not None,
        records=len(subject.evidence(memory).records),
        workflows=len(memory.workflows),
        pitfalls=len(pitfalls),
        version=history.number_of(candidate),
        last_learning=last.at if last else judged,
        failure=last.failure if last else "",
        shared=subject.id in exchanged(subject.store),
        rejected=reasons_against(subject, latest_round(history.verdicts)),
    )
    suggestions = remarks.repeated_requests(status.name, memory.habits.requests, remembered)
    has_team = bool(subject.store.home.database_url)
    suggestions += remarks.waiting_commands(status.name, len(waiting_items(subject)), has_team=has_team)
    if checkout:
        suggestions += remarks.misleading_instructions(pitfalls, repository_instructions(checkout.root))
    return status, suggestions
