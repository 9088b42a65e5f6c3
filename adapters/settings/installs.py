"""Installing and removing hooks, with a ledger of where they are: nothing else knows those of other repositories."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from singularity.adapters.agents import NAMES, load
from singularity.adapters.home.files import write_atomically
from singularity.adapters.settings.files import apply
from singularity.adapters.settings.plans import SettingsFile, plan_install, plan_uninstall, settings_files
from singularity.domain.settings.change import SettingsChange
from singularity.domain.settings.command import HookOptions

LEDGER = "installed-hooks.json"


class Install(Struct, frozen=True):
    agent: str
    scope: str
    at: float


def put_in(file: SettingsFile, home: Path, options: HookOptions | None = None) -> SettingsChange:
    change = plan_install(file, home, options)
    apply(change, home)
    noted = installs(home)
    if change.old != change.new or str(file.path) not in noted:
        _write(home, noted | {str(file.path): Install(file.agent.name, file.scope, time.time())})
    return change


def take_out(file: SettingsFile, home: Path) -> SettingsChange:
    change = plan_uninstall(file)
    apply(change, home)
    noted = installs(home)
    if noted.pop(str(file.path), None):
        _write(home, noted)
    return change


def installs(home: Path) -> dict[str, Install]:
    """Return the ledger's installs, by the path of the settings file."""
    try:
        return msgspec.json.decode((home / LEDGER).read_bytes(), type=dict[str, Install])
    except (OSError, msgspec.DecodeError):
        return {}


def known_files(home: Path, environment: Mapping[str, str], repository: Path | None) -> list[SettingsFile]:
    """Return every file that may hold our hooks: those that agents read here, and those that were installed into."""
    here = [file for name in NAMES for file in settings_files(load(name), environment, repository)]
    noted = [
        SettingsFile(load(each.agent), each.scope, Path(path))
        for path, each in installs(home).items()
        if each.agent in NAMES
    ]
    return list({os.path.realpath(file.path): file for file in [*here, *noted]}.values())


def _write(home: Path, noted: dict[str, Install]) -> None:
    if noted:
        write_atomically(home / LEDGER, msgspec.json.encode(noted))
        return
    (home / LEDGER).unlink()
    with suppress(OSError):  # a home that held nothing else goes too
        home.rmdir()
