"""Plans for installing and uninstalling hooks. Making one reads files and changes nothing."""

import json
import os
import site
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import resources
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
    is_ours,
    options_of,
    read_command,
)
from singularity.domain.settings.document import Unreadable
from singularity.domain.settings.plugin import command_in, installing_plugin, plugin_text, uninstalling_plugin

USUAL = HookOptions()


class SettingsFile(Struct, frozen=True):
    agent: Agent
    scope: str
    path: Path

    @property
    def repository(self) -> Path | None:
        """Return the repository whose settings these are, or None for the user's."""
        return None if self.scope == "user" else self.path.parents[len(Path(self.agent.settings_name).parts)]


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
    return HookCommand(
        interpreter=forward(sys.executable),
        agent=agent.name,
        home=forward(os.path.abspath(home)),
        isolation=isolation(),
        shell=shell_for(agent, os.environ),
    )


def isolation() -> str:
    return ISOLATED_WITH_USER_SITE if Path(__file__).is_relative_to(site.getusersitepackages()) else ISOLATED


def shell_for(agent: Agent, environment: Mapping[str, str]) -> Shell:
    """Return the shell that hooks are written for. On Windows, Git Bash starts faster than PowerShell does."""
    if sys.platform != "win32" or agent.layout == "plugin" or (agent.uses_git_bash and _has_git_bash(environment)):
        return "sh"  # a plugin needs none
    return "powershell pipe" if agent.pipes_in_powershell else "powershell"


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
        if agent.layout == "flat":
            return hooks.flat_group(first, hook.matcher, timeout)
        return hooks.group(first, hook.matcher, timeout, *both_parts, shell=named_shell)

    # Unless it is told, such an agent would give a PowerShell command to a Git Bash that is installed later.
    named_shell = command.shell if agent.uses_git_bash and command.shell != "sh" else ""
    return {hook.event: group(hook) for hook in agent.hooks}


def settings_document(agent: Agent, home: Path, options: HookOptions = USUAL) -> dict[str, object]:
    """Return settings that hold our hooks and nothing else."""
    groups = hook_groups(agent, hook_command(agent, home), options)
    return {hooks.HOOKS: {event: [group] for event, group in groups.items()}}


def settings_text(agent: Agent, home: Path, options: HookOptions = USUAL) -> str:
    """Return the text of a file that holds our hooks and nothing else."""
    _check(agent, options)
    if agent.layout == "plugin":
        return plugin_for(agent, hook_command(agent, home), options)
    version = {hooks.VERSION: 1} if agent.layout == "flat" else {}
    return json.dumps(version | settings_document(agent, home, options), indent=2)


def plugin_for(agent: Agent, command: HookCommand, options: HookOptions) -> str:
    code = resources.files("singularity.adapters.agents").joinpath(f"{agent.name}.js").read_text("utf-8")
    events = {hook.event: {"matcher": hook.matcher, "timeout": hook.timeout(options.draft)} for hook in agent.hooks}
    return plugin_text(code, replace(command, draft=options.draft, routes=options.routes), events)


def commands_in(agent: Agent, text: str) -> list[HookCommand | None]:
    """Return our commands in the text of the agent's file, with None for one that was changed past recognition."""
    if agent.layout == "plugin":
        return [command_in(text)] if is_ours(text) else []
    return [read_command(found.command) for found in hooks.find(text)]


def plan_install(file: SettingsFile, home: Path, options: HookOptions | None = None) -> SettingsChange:
    """Plan the install. Without `options`, hooks that are there already keep theirs, except for `routes`."""
    with naming(file.path):
        text = read(file.path)
        present = list(filter(None, commands_in(file.agent, text or "")))
        _check(file.agent, options := options or replace(options_of(present), routes=False))
        if file.agent.layout == "plugin":
            return installing_plugin(str(file.path), text, settings_text(file.agent, home, options))
        groups = hook_groups(file.agent, hook_command(file.agent, home), options)
        return installing(str(file.path), text, read(backup_of(file.path)), groups)


def plan_uninstall(file: SettingsFile) -> SettingsChange:
    if file.agent.layout == "plugin":
        return uninstalling_plugin(str(file.path), read(file.path))
    with naming(file.path):
        return uninstalling(str(file.path), read(file.path), read(backup_of(file.path)))


def _check(agent: Agent, options: HookOptions) -> None:
    if options.parts > 1 and agent.layout != "groups":
        raise UsageError(f"{agent.title} takes a hand-over in one part. Leave out --parts.")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Name the file in the error for a text that cannot be parsed."""
    try:
        yield
    except Unreadable as error:
        raise SingularityError(f"{path}, {error}.\nThe file is untouched. Correct it, then try again.") from None
