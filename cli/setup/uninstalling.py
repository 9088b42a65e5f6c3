"""Taking memory out: the hooks, then if asked what it learned, and last the program."""

import os
from contextlib import nullcontext
from pathlib import Path

from msgspec import Struct

from singularity.adapters.home.home import Home
from singularity.adapters.home.installation import has_installation, remove_installation
from singularity.adapters.home.locks import learner_lock
from singularity.adapters.home.purging import purge, remove_if_empty
from singularity.adapters.settings.files import read
from singularity.adapters.settings.installs import installs, known_files, take_out
from singularity.adapters.settings.mcp_clients import found_clients, registered_command, unregister
from singularity.adapters.settings.plans import SettingsFile
from singularity.adapters.settings.status import hook_status
from singularity.cli.output import tell
from singularity.domain.base.errors import SingularityError
from singularity.domain.settings.command import is_ours


class Uninstalled(Struct, kw_only=True):
    home: str
    hooks: list[str] = []  # the settings files that they were taken out of
    mcp: list[str] = []  # likewise, for the MCP server
    failures: list[str] = []
    purged: bool = False
    program: bool = False  # whether it was an installer's, and so ours to remove
    removed: list[str] = []
    left: list[str] = []


def uninstall(home: Path, repository: Path | None, *, purging: bool) -> Uninstalled:
    """Remove the hooks, and then the rest. If a hook may be left, the rest stays so that this can be run again."""
    done = Uninstalled(home=str(home))
    for file in known_files(home, os.environ, repository):
        try:
            if _is_ours_to_change(file, home) and take_out(file, home).action != "unchanged":
                done.hooks.append(str(file.path))
        except SingularityError as error:
            done.failures.append(str(error))
    for client in found_clients(os.environ):
        try:
            if registered_command(client):
                done.mcp.append(unregister(client, home).path)
        except SingularityError as error:
            done.failures.append(str(error))
    if done.failures:
        return done
    if purging:
        _purge(Home(home))
        done.purged = True
    done.program = has_installation(home)
    removal = remove_installation(home)
    done.removed, done.left = removal.removed, removal.left
    if purging or done.program:
        remove_if_empty(home)
    return done


def _is_ours_to_change(file: SettingsFile, home: Path) -> bool:
    """Return whether to edit the file. A project's may hold a colleague's hooks; any may be broken and lack ours."""
    if str(file.path) in installs(home):
        return True
    if file.scope == "project":
        return hook_status(file).serves(home)
    return os.access(file.path, os.R_OK) and is_ours(read(file.path))


def _purge(home: Home) -> None:
    """Stop background learning, wait for it, and purge. A running or waiting learner would write memory back."""
    if home.learns_in_background:
        home.configure(background_learning=False)
    is_used = os.path.isdir(home.kept())
    with learner_lock(home, lambda: tell("Waiting for learning to end ...")) if is_used else nullcontext():
        pass  # the lock's own file is among those to delete, which Windows allows only once it is closed
    purge(home)
