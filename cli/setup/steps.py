"""What setup does with its answers."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from singularity.adapters.agents import load
from singularity.adapters.git.aliases import signs_of
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import lines
from singularity.adapters.home.home import Home
from singularity.adapters.settings.files import backup_of
from singularity.adapters.settings.installs import put_in, take_out
from singularity.adapters.settings.plans import settings_file
from singularity.adapters.settings.status import hook_status
from singularity.cli.locating import no_commits
from singularity.cli.output import TERMINAL
from singularity.cli.services.learn import Queue, Round
from singularity.cli.services.recall import preview
from singularity.cli.services.subject import Subject
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError, UsageError
from singularity.domain.evaluation.setup_example import Showcase, best_showcase


class HookChange(Struct, frozen=True, kw_only=True):
    agent: str
    title: str
    path: str
    wanted: bool
    action: str  # as `SettingsChange.action`, or "failed"
    backup: str | None = None
    problem: str = ""  # why the file was not changed, or why the agent will not read it
    notice: str = ""


def excluded_after(home: Home, exclude: Sequence[Path], include: Sequence[Path]) -> list[str]:
    """Return the excluded folders after these changes. The user's own spellings, such as `~/x`, are kept."""
    listed = {os.path.realpath(os.path.expanduser(each)): each for each in home.config.get("excluded", ())}
    for folder in exclude:
        if not folder.is_dir():
            raise UsageError(f"{folder} is not a folder, so it cannot be excluded.")
        listed.setdefault(str(folder.resolve()), str(folder.resolve()))
    for folder in (each.resolve() for each in include):
        listed.pop(str(folder), None)
        if above := next((each for each in listed if folder.is_relative_to(each)), None):
            raise UsageError(f"{folder} is excluded as a part of {above}. Give that folder to --include.")
    return list(listed.values())


def why_not_start(home: Home, checkout: Checkout | None) -> str:
    """Return why memory cannot start from this repository, or "" if it can."""
    if not checkout:
        return "This folder is in no git repository, so there was nothing to start from."
    if home.excludes(checkout):
        return f"{checkout.root} is excluded, so nothing is learned or handed over there."
    return "" if signs_of(checkout) else str(no_commits(checkout))


def older_commits(checkout: Checkout, latest: int) -> int:
    """Count the main line's commits before the `latest` ones."""
    return sum(
        map(int, lines(checkout.root, "rev-list", "--first-parent", "--count", f"--skip={latest}", "HEAD", "--"))
    )


def change_hooks(agents: Mapping[str, bool], home: Home) -> list[HookChange]:
    """Install or remove each agent's hooks. One agent's broken settings do not stop the others."""
    changes = []
    for name, wanted in agents.items():
        file = settings_file(agent := load(name), "user", os.environ, None)
        try:
            change = (put_in if wanted else take_out)(file, Path(home.folder))
            action, problem, is_kept = change.action, hook_status(file).problem, change.backup is not None
        except SingularityError as error:
            action, problem, is_kept = "failed", str(error), False
        changes.append(
            HookChange(
                agent=name,
                title=agent.title,
                path=str(file.path),
                wanted=wanted,
                action=action,
                backup=str(backup_of(file.path)) if is_kept else None,
                problem=problem,
                notice=agent.notice if wanted and not problem else "",
            )
        )
    return changes


def start_from(home: Home, checkout: Checkout, *, commits: int, past: bool) -> tuple[Round, Showcase | None]:
    with open_store(home, TERMINAL, writing=True) as store:
        done = Queue(store).learn(checkout, commits=commits, past=past)
        subject = Subject(store, done.subject)
        memory = subject.as_of(None).memory
        records = subject.evidence(memory).records
    return done, best_showcase(
        memory.workflows,
        records,
        lambda task: preview(task, Path(home.folder), Path(checkout.root), progress=TERMINAL).document,
    )
