"""The agents' part of `status`: where their hooks are, and whether they can run and do."""

import os
import time
from pathlib import Path

from singularity.adapters import transcripts
from singularity.adapters.agents import NAMES, load
from singularity.adapters.agents.agent import Agent
from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from singularity.adapters.settings.installs import installs, known_files
from singularity.adapters.settings.status import HookStatus, hook_status
from singularity.domain.live.moment import SELECTOR_VARIABLE, SELECTORS
from singularity.domain.status import remarks
from singularity.domain.status.status import AgentStatus, Hooks, Remark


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
    return agents, problems + _unknown_selector() + _last_failure(home)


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
    """Hooks leave no mark outside a repository or in an excluded one, and a repository's own serve only its top."""
    checkout = find_checkout(folder) if folder else None
    if not checkout or home.excludes(checkout):
        return False
    return any(each.scope == "user" or Path(each.path).parent.parent == Path(folder).resolve() for each in present)


def _unknown_selector() -> list[Remark]:
    if (selector := os.environ.get(SELECTOR_VARIABLE, "")).lower() in ("", *SELECTORS):
        return []
    problem = f"{SELECTOR_VARIABLE} is {selector!r}, so hooks pick by cues."
    return [Remark("hooks", problem, f"Unset it, or choose from {', '.join(SELECTORS)}.")]


def _last_failure(home: Home) -> list[Remark]:
    file = Path(home.hook_failure_file())
    if not file.is_file():
        return []
    return remarks.hook_failure(file.read_text("utf-8", "replace"), time.time() - file.stat().st_mtime, str(file))
