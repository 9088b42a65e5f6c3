"""Plans for installing and uninstalling hooks. Making one reads files and changes nothing."""

import os
import site
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.agents.agent import Agent, Hook, forward
from singularity.adapters.settings.files import backup_of, read
from singularity.domain.base.errors import SingularityError, UsageError
from singularity.domain.settings import hooks
from singularity.domain.settings.change import SettingsChange, installing, uninstalling
from singularity.domain.settings.command import (
    ISOLATED,
    ISOLATED_WITH_USER_SITE,
    HookCommand,
    HookOptions,
    Shell,
    options_of,
    read_command,
)
from singularity.domain.settings.document import Unreadable

USUAL = HookOptions()


class SettingsFile(Struct, frozen=True):
    agent: Agent
    scope: str
    path: Path


def settings_files(agent: Agent, environment: Mapping[str, str], repository: Path | None) -> list[SettingsFile]:
    """Return the agent's settings file of each scope, only once if the repository is the user's own folder."""
    files: dict[str, SettingsFile] = {}
    for scope, path in agent.settings_files(environment, str(repository) if repository else None).items():
        files.setdefault(os.path.realpath(path), SettingsFile(agent, scope, Path(path).absolute()))
    return list(files.values())


def settings_file(agent: Agent, scope: str, environment: Mapping[str, str], repository: Path | None) -> SettingsFile:
    if path := agent.settings_files(environment, str(repository) if repository else None).get(scope):
        return SettingsFile(agent, scope, Path(path).absolute())
    if repository is None:
        raise UsageError(f"The {scope} scope needs a repository. Run this inside one, or name one with --repo.")
    raise UsageError(f"{agent.title} has no {scope} settings. Use --scope user or --scope project.")


def hook_command(agent: Agent, home: Path) -> HookCommand:
    """Return the hooks' command. The interpreter's link is not resolved: it selects the virtual environment."""
    in_user_site = Path(__file__).is_relative_to(site.getusersitepackages())
    return HookCommand(
        interpreter=forward(sys.executable),
        agent=agent.name,
        home=forward(os.path.abspath(home)),
        isolation=ISOLATED_WITH_USER_SITE if in_user_site else ISOLATED,
        shell=shell_for(agent, os.environ),
    )


def shell_for(agent: Agent, environment: Mapping[str, str]) -> Shell:
    """Return the shell that hooks are written for. On Windows, Git Bash starts faster than PowerShell does."""
    return "sh" if sys.platform != "win32" or (agent.uses_git_bash and _has_git_bash(environment)) else "powershell"


def _has_git_bash(environment: Mapping[str, str]) -> bool:
    """Return whether Claude Code will find Git Bash: by its variable, or beside git. MinGit comes without it."""
    if named := environment.get("CLAUDE_CODE_GIT_BASH_PATH"):
        return os.path.isfile(named)
    folders = map(Path, filter(None, environment.get("PATH", "").split(os.pathsep)))
    git_folder = next((folder for folder in folders if (folder / "git.exe").is_file()), None)
    return bool(git_folder and (git_folder.parent / "bin/bash.exe").is_file())


def hook_groups(agent: Agent, command: HookCommand, options: HookOptions) -> hooks.Groups:
    def group(hook: Hook) -> dict[str, object]:
        parts = range(1, options.parts + 1) if options.parts > 1 and hook.hands_over else [0]
        first, *both_parts = (
            replace(command, part=n, draft=options.draft and hook.meets_tasks, routes=options.routes).line()
            for n in parts
        )
        timeout = hook.timeout(options.draft) * agent.timeout_units
        return hooks.group(first, hook.matcher, timeout, *both_parts, shell=named_shell)

    # Unless it is told, such an agent would give a PowerShell command to a Git Bash that is installed later.
    named_shell = command.shell if agent.uses_git_bash and command.shell != "sh" else ""
    return {hook.event: group(hook) for hook in agent.hooks}


def settings_document(agent: Agent, home: Path, options: HookOptions = USUAL) -> dict[str, object]:
    """Return settings that hold our hooks and nothing else."""
    groups = hook_groups(agent, hook_command(agent, home), options)
    return {hooks.HOOKS: {event: [group] for event, group in groups.items()}}


def plan_install(file: SettingsFile, home: Path, options: HookOptions | None = None) -> SettingsChange:
    """Plan the install. Without `options`, hooks that are there already keep theirs, except for `routes`."""
    with _naming(file.path):
        text = read(file.path)
        present = [command for found in hooks.find(text or "") if (command := read_command(found.command))]
        groups = hook_groups(
            file.agent, hook_command(file.agent, home), options or replace(options_of(present), routes=False)
        )
        return installing(str(file.path), text, read(backup_of(file.path)), groups)


def plan_uninstall(file: SettingsFile) -> SettingsChange:
    with _naming(file.path):
        return uninstalling(str(file.path), read(file.path), read(backup_of(file.path)))


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise SingularityError(f"{path}, {error}.\nThe file is untouched. Correct it, then try again.") from None
