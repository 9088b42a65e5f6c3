"""Gathering what `status` reports. It must work when little else does, and never makes a home."""

import os
import time
from contextlib import suppress
from pathlib import Path

from singularity.adapters import transcripts
from singularity.adapters.agents import NAMES, load
from singularity.adapters.agents.agent import Agent
from singularity.adapters.cache.recall_files import DAMAGE, read_cached
from singularity.adapters.cache.rounds import WHOLE_HOME, LastRound, last_rounds
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from singularity.adapters.hooks.instructions import repository_instructions
from singularity.adapters.model.ledger import Ledger
from singularity.adapters.settings.installs import installs, known_files
from singularity.adapters.settings.mcp_clients import found_clients, registered_command
from singularity.adapters.settings.plans import SettingsFile
from singularity.adapters.settings.status import HookStatus, hook_status
from singularity.adapters.store.sync_marks import SyncMarks, read_marks
from singularity.cli.locating import refusal_of
from singularity.cli.services.confirm_notes import waiting_items
from singularity.cli.services.join_team import exchanged
from singularity.cli.services.model_spend import latest_failure
from singularity.cli.services.publish import count_records
from singularity.cli.services.subject import Subject, known_subject, subjects_of
from singularity.cli.services.versions import reasons_against
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.live.moment import SELECTOR_VARIABLE, SELECTORS
from singularity.domain.llm.budget import Caps, refusal
from singularity.domain.memory.revisions import latest_round
from singularity.domain.status import remarks
from singularity.domain.status.status import AgentStatus, Hooks, Remark, RepositoryStatus, Status, SubjectStatus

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
    """Return today's dollars, and a remark if the latest call failed. The ledger's calls are later than the log's."""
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
    """Return a subject's status and suggestions. Instructions are checked only for the one with a `checkout`."""
    candidate, memory, remembered = subject.as_of(None)
    history, pitfalls = subject.history, memory.habits.calls.pitfalls
    judged = history.verdicts[-1].at if history.verdicts else None  # stands in when the cache is gone
    status = SubjectStatus(
        id=subject.id,
        name=subject.name,
        here=checkout is not None,
        records=count_records(subject, memory),
        workflows=len(memory.workflows),
        pitfalls=len(pitfalls),
        version=history.number_of(candidate),
        last_learning=last.at if last else judged,
        failure=last.failure if last else "",
        shared=subject.id in exchanged(subject.store),
        rejected=reasons_against(subject, latest_round(history.verdicts)),
    )
    suggestions = remarks.said_once(status.name, memory.habits.sayings, remembered)
    has_team = bool(subject.store.home.database_url)
    suggestions += remarks.waiting_commands(status.name, len(waiting_items(subject)), has_team=has_team)
    if checkout:
        suggestions += remarks.misleading_instructions(pitfalls, repository_instructions(checkout.root))
    return status, suggestions


def check_agents(home: Home, repository: Path | None) -> tuple[list[AgentStatus], list[Remark]]:
    statuses = [hook_status(file, repository) for file in known_files(Path(home.folder), os.environ, repository)]
    agents, problems = [], []
    for agent in map(load, NAMES):
        present = [each for each in statuses if each.agent == agent.name and each.state != "absent"]
        fired = spool.last_firing(home, agent.name)
        agents.append(
            AgentStatus(
                name=agent.name,
                title=agent.title,
                found=agent.is_installed(os.environ),
                hooks=[Hooks(each.scope, each.path, each.state) for each in present],
                last_fired=fired,
            )
        )
        faults = [fault for each in present if (fault := _fault(agent, each, home))]
        problems += faults or _silence(agent, present, home, fired)
    return agents, problems + _lost_servers() + _unknown_selector() + _last_failure(home)


def _fault(agent: Agent, status: HookStatus, home: Home) -> Remark | None:
    where = f"{agent.title}'s hooks in {status.path}"
    if status.state == "unreadable":
        return Remark("hooks", f"{status.path} cannot be read: {status.problem}", "Correct it; no hook in it can run.")
    if status.problem:
        return Remark("hooks", f"{where} are {status.state}.", status.problem)
    if status.home and not status.serves(home.folder):
        flags = status.options.flags()
        command = f"singularity hooks install --agent {agent.name} --scope {status.scope}{flags}"
        return Remark("hooks", f"{where} use another home, {status.home}.", f"To use this one, run `{command}`.")
    return None


def _silence(agent: Agent, present: list[HookStatus], home: Home, fired: float | None) -> list[Remark]:
    if not present:
        return []
    noted = installs(Path(home.folder))
    installed = max(noted[each.path].at if each.path in noted else os.path.getmtime(each.path) for each in present)
    sessions = transcripts.discover(os.environ, written_since=max(installed, fired or 0))
    beginnings = (each.began for each in sessions if each.agent == agent.name and _is_served(each.cwd, present, home))
    return remarks.silent_hooks(agent.title, agent.notice, installed, fired, beginnings)


def _is_served(folder: str, present: list[HookStatus], home: Home) -> bool:
    """Return whether hooks should have fired for a session in this folder.

    They leave no mark outside a repository or in an excluded one, and a repository's own hooks serve only its top.
    """
    checkout = find_checkout(folder) if folder else None
    if not checkout or home.excludes(checkout):
        return False
    files = (SettingsFile(load(each.agent), each.scope, Path(each.path)) for each in present)
    return any(file.repository in (None, Path(folder).resolve()) for file in files)


def _lost_servers() -> list[Remark]:
    lost = []
    for client in found_clients(os.environ):
        with suppress(SingularityError):  # the editor itself complains of a file that it cannot parse
            if (command := registered_command(client)) and not os.path.isfile(command):
                text = f"{client.title}'s MCP server runs {command}, which is gone."
                lost.append(Remark("hooks", text, "Run `singularity setup --mcp`."))
    return lost


def _unknown_selector() -> list[Remark]:
    if (selector := os.environ.get(SELECTOR_VARIABLE, "")).lower() in ("", *SELECTORS):
        return []
    problem = f"{SELECTOR_VARIABLE} is {selector!r}, so hooks pick by evidence."
    return [Remark("hooks", problem, f"Unset it, or choose from {', '.join(SELECTORS)}.")]


def _last_failure(home: Home) -> list[Remark]:
    file = Path(home.hook_failure_file())
    if not file.is_file():
        return []
    return remarks.hook_failure(file.read_text("utf-8", "replace"), time.time() - file.stat().st_mtime, str(file))
