"""Reading settings files and applying changes to them, keeping their bytes, links and modes."""

import json
import os
import stat
from contextlib import suppress
from pathlib import Path

from singularity.adapters.home.files import write_atomically
from singularity.domain.base.errors import SingularityError
from singularity.domain.settings.change import SettingsChange

BACKUP_ENDING = ".before-singularity"
MADE_FOLDERS = "made-folders.json"  # in the home: an empty folder cannot tell whether it was there before us
LOSSLESS = ("utf-8", "surrogateescape")


def backup_of(path: Path) -> Path:
    """Return the backup's path: beside a link and not its target, which is often in a repository of dotfiles."""
    return path.with_name(path.name + BACKUP_ENDING)


def read(path: Path) -> str | None:
    try:
        return path.read_bytes().decode(*LOSSLESS)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SingularityError(f"Cannot read {path}: {error.strerror}. Correct that, then try again.") from None


def apply(change: SettingsChange, home: Path) -> None:
    """Apply a planned change. The backup is written first and removed last, so an interruption loses nothing."""
    path = Path(change.path)
    target, backup = Path(os.path.realpath(path)), backup_of(path)
    if read(path) != change.old:
        raise SingularityError(f"{path} has just been changed by something else, and is untouched. Try again.")
    if change.new != change.old and target.exists() and not all(os.access(p, os.W_OK) for p in (target, target.parent)):
        raise SingularityError(f"{target} is read-only. Make it writable, or edit it by hand: see `hooks print`.")
    try:
        if change.backup is not None and change.backup != read(backup):
            write_atomically(backup, change.backup.encode(*LOSSLESS))
        if change.new is None and change.old is not None:
            target.unlink()
        elif change.new is not None and change.new != change.old:
            _note_missing_folders(target, home)
            mode = None if change.old is None else stat.S_IMODE(target.stat().st_mode)
            write_atomically(target, change.new.encode(*LOSSLESS), mode)
        if change.backup is None and backup.exists():
            backup.unlink()
        if change.new is None:
            _remove_made_folders(target, home)
    except OSError as error:
        raise SingularityError(f"Cannot change {path}: {error.strerror}. Correct that, then try again.") from None


def _note_missing_folders(target: Path, home: Path) -> None:
    if missing := {folder for folder in target.parents if not folder.exists()}:
        ledger = home.resolve() / MADE_FOLDERS
        _write_ledger(ledger, _read_ledger(ledger) | missing | {each for each in ledger.parents if not each.exists()})


def _remove_made_folders(target: Path, home: Path) -> None:
    """Remove the empty folders that we made. The ledger goes with the last, as does a home made only for it."""
    ledger = home.resolve() / MADE_FOLDERS
    made = _read_ledger(ledger)
    _remove_empty(made & set(target.parents))
    left = {folder for folder in made if folder.exists()}
    if left - set(ledger.parents):
        _write_ledger(ledger, left)
    elif made:
        ledger.unlink()
        _remove_empty(left)


def _remove_empty(folders: set[Path]) -> None:
    for folder in sorted(folders, reverse=True):  # children first
        with suppress(OSError):
            folder.rmdir()


def _read_ledger(ledger: Path) -> set[Path]:
    try:
        return set(map(Path, json.loads(ledger.read_bytes())))
    except (OSError, ValueError, TypeError):
        return set()


def _write_ledger(ledger: Path, folders: set[Path]) -> None:
    write_atomically(ledger, json.dumps(sorted(map(str, folders))).encode())
