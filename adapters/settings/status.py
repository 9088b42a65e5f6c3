"""Whether the hooks in a settings file can work.

Nothing that the file names is run to find out: a repository's settings are written by whoever wrote the repository.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from singularity.adapters.settings.files import read
from singularity.adapters.settings.plans import USUAL, SettingsFile, hook_groups, settings_files
from singularity.domain.errors import SingularityError
from singularity.domain.settings.command import HookOptions, options_of, read_command
from singularity.domain.settings.document import liberties, parse
from singularity.domain.settings.hooks import find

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
    """The settings of `repository` can switch the user's hooks off there, or on again."""

    def status(state: State, **details: str) -> HookStatus:
        where = {"agent": file.agent.name, "scope": file.scope, "path": str(file.path)}
        return HookStatus(state=state, options=options, **where, **details)

    options = USUAL
    try:
        found = list(find(text := read(file.path) or ""))
    except SingularityError as error:
        return status("unreadable", problem=str(error))
    if not found:
        return status("absent")
    commands = [command for each in found if (command := read_command(each.command))]
    options = options_of(commands)
    remedy = f"Run `singularity hooks install --agent {file.agent.name} --scope {file.scope}{options.flags()}`."
    for command in commands:
        if missing := _what_is_missing(Path(command.interpreter)):
            return status("broken", interpreter=command.interpreter, home=command.home, problem=f"{missing} {remedy}")
    named = {"interpreter": commands[0].interpreter, "home": commands[0].home} if commands else {}
    for liberty, line in liberties(text):
        if liberty not in file.agent.tolerates:
            problem = (
                f"{file.agent.title} rejects this file for the {liberty} on line {line}, so no hook runs. Remove it."
            )
            return status("broken", **named, problem=problem)
    if off := _switched_off_in(file, repository):
        return status(
            "broken", **named, problem=f"`{file.agent.off_switch}` is true in {off}, so no hook runs. Remove it."
        )
    wanted = hook_groups(file.agent, commands[0], options) if commands else {}
    groups = {each.group.start for each in found}
    if len(groups) != len(wanted) or {each.event.key: each.group.value for each in found} != wanted:
        return status("outdated", **named, problem=f"The hooks differ from those of this version. {remedy}")
    return status("installed", **named)


def _switched_off_in(file: SettingsFile, repository: Path | None) -> Path | None:
    if not file.agent.off_switch:
        return None
    scopes = settings_files(file.agent, os.environ, repository if file.scope == "user" else file.path.parent.parent)
    for each in reversed(scopes):
        with suppress(SingularityError):  # the agent cannot read it either
            if (root := parse(read(each.path) or "")) and (switch := root.member(file.agent.off_switch)):
                return each.path if switch.value is True else None
    return None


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
