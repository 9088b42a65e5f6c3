"""Whether the hooks in a settings file can work.

Nothing that the file names is run to find out: a repository's settings are written by whoever wrote the repository.
"""

import os
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.settings.files import read
from singularity.adapters.settings.plans import USUAL, SettingsFile, commands_in, hook_groups, plugin_for, shell_for
from singularity.adapters.settings.switches import switch_against
from singularity.domain.base.errors import SingularityError
from singularity.domain.settings.command import HookCommand, HookOptions, options_of
from singularity.domain.settings.document import liberties
from singularity.domain.settings.hooks import are_exactly, find

State = Literal["absent", "installed", "outdated", "broken", "unreadable"]
OUR_PACKAGE = "singularity_memory-*.dist-info"


class HookStatus(Struct, frozen=True, kw_only=True):
    agent: str
    scope: str
    path: str
    state: State
    interpreter: str = ""
    home: str = ""  # whose memory the hooks hand over
    options: HookOptions = USUAL
    problem: str = ""  # with its remedy

    def serves(self, home: str | Path) -> bool:
        return bool(self.home) and os.path.realpath(self.home) == os.path.realpath(home)


def hook_status(file: SettingsFile, repository: Path | None = None) -> HookStatus:
    """Return the status of our hooks in the file. The settings of `repository` can turn the user's off or on there."""
    absent = HookStatus(agent=file.agent.name, scope=file.scope, path=str(file.path), state="absent")
    try:
        found = commands_in(file.agent, text := read(file.path) or "")
    except SingularityError as error:
        return replace(absent, state="unreadable", problem=str(error))
    if not found:
        return absent
    commands = list(filter(None, found))
    status = replace(absent, state="installed", options=options_of(commands))
    remedy = f"Run `singularity hooks install --agent {file.agent.name} --scope {file.scope}{status.options.flags()}`."
    for command in commands:
        if missing := _what_is_missing(Path(command.interpreter)):
            problem = f"{missing} {remedy}"
            return replace(status, state="broken", interpreter=command.interpreter, home=command.home, problem=problem)
    if commands:
        status = replace(status, interpreter=commands[0].interpreter, home=commands[0].home)
    is_plugin = file.agent.layout == "plugin"
    if not is_plugin and (rejection := _rejection(file, text)):
        return replace(status, state="broken", problem=f"{rejection}, so no hook runs. Remove it.")
    if switch := switch_against(file, [] if is_plugin else list(find(text)), os.environ, file.repository or repository):
        return replace(status, state="broken", problem=switch.problem)
    if commands and commands[0].shell == "sh" and shell_for(file.agent, os.environ) != "sh":
        return replace(status, state="broken", problem=f"The hooks need Git Bash, which is not found. {remedy}")
    if not (commands and _is_current(file, text, commands[0], status.options)):
        if file.scope == "user" and not status.options.routes:  # setup keeps every other option
            remedy = "Run `singularity setup` again."
        return replace(status, state="outdated", problem=f"The hooks differ from those of this version. {remedy}")
    return status


def _is_current(file: SettingsFile, text: str, command: HookCommand, options: HookOptions) -> bool:
    if file.agent.layout == "plugin":
        return text.splitlines() == plugin_for(file.agent, command, options).splitlines()
    return are_exactly(list(find(text)), hook_groups(file.agent, command, options))


def _rejection(file: SettingsFile, text: str) -> str:
    for liberty, line in liberties(text):
        if liberty not in file.agent.tolerates:
            return f"{file.agent.title} rejects this file for the {liberty} on line {line}"
    return ""


def _what_is_missing(interpreter: Path) -> str:
    if not (os.path.isfile(interpreter) and os.access(interpreter, os.X_OK)):
        return f"The hooks run {interpreter}, which is gone."
    environment = interpreter.parent.parent
    # Only a closed virtual environment shows by its files alone what can be imported.
    if "include-system-site-packages = false" in (read(environment / "pyvenv.cfg") or ""):
        folders = (*environment.glob("lib/python*/site-packages"), environment / "Lib/site-packages")
        if not any(any(folder.glob(OUR_PACKAGE)) for folder in folders):
            return f"The hooks run {interpreter}, which no longer has Singularity."
    return ""
