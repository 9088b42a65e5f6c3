"""Removing what install.sh or install.ps1 installed.

They list each change outside the home in `<home>/program/manifest`, one a line, as KIND, PATH and TEXT between tabs:

    folder, file      made by the installer; removed if it is empty by then
    command           a script that starts the program
    line              TEXT was appended to the profile at PATH
    break-and-line    the same, after ending the profile's last line
    user-path         PATH was appended to the user's PATH in the Windows registry
"""

import os
import shutil
import stat
import sys
from pathlib import Path

from msgspec import Struct

from singularity.adapters.home.files import write_atomically

PROGRAM = "program"
MANIFEST = "manifest"


class Removal(Struct):
    removed: list[str] = []  # each as a phrase for the user
    left: list[str] = []  # what they must remove by hand, and why


def has_installation(home: Path) -> bool:
    """Return whether our installer put the program here. If pip, pipx or uv did, it is theirs to remove."""
    return (home / PROGRAM / MANIFEST).is_file()


def remove_installation(home: Path) -> Removal:
    """Undo the manifest, then delete the program. Call this last: nothing can be imported afterwards."""
    removal, program = Removal(), home / PROGRAM
    if not has_installation(home):
        return removal
    for entry in reversed(os.fsdecode((program / MANIFEST).read_bytes()).splitlines()):
        kind, _, rest = entry.partition("\t")
        path, _, text = rest.partition("\t")
        try:
            if _undo(kind, Path(path), text, program):
                removal.removed.append(f"the PATH line in {path}" if text else path)
        except FileNotFoundError:
            continue
        except OSError as error:
            removal.left.append(f"{path}: {error.strerror}")
    shutil.rmtree(program, ignore_errors=True)
    if program.exists():  # Windows does not let a running program delete itself
        removal.left.append(f"{program}: in use")
    else:
        removal.removed.append(str(program))
    return removal


def _undo(kind: str, path: Path, text: str, program: Path) -> bool:
    """Undo one manifest entry, and return whether anything changed. What the user has since made their own stays."""
    match kind:
        case "folder" if not any(path.iterdir()):
            path.rmdir()
        case "file" if not path.is_symlink() and not path.read_bytes():
            path.unlink()
        case "command" if _starts(path, program):
            path.unlink()
        case "line" | "break-and-line":
            return _remove_line(path.resolve(), os.fsencode(text), with_break=kind == "break-and-line")
        case "user-path":
            return _remove_from_user_path(str(path))
        case _:
            return False
    return True


def _starts(command: Path, program: Path) -> bool:
    """Return whether the script names this program in its comment. Another home's install may have replaced it."""
    comments = (line[2:] for line in command.read_bytes().splitlines()[:3] if line.startswith(b"# "))
    return any(os.path.realpath(os.fsdecode(comment)) == os.path.realpath(program) for comment in comments)


def _remove_line(profile: Path, line: bytes, *, with_break: bool) -> bool:
    old = profile.read_bytes()
    new = old.removesuffix(b"\n" + line + b"\n") if with_break else old
    new = b"".join(each for each in new.splitlines(keepends=True) if each.strip() != line)
    if new != old:
        write_atomically(profile, new, stat.S_IMODE(profile.stat().st_mode))
    return new != old


def _remove_from_user_path(folder: str) -> bool:
    if sys.platform != "win32":
        return False
    import winreg

    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, "Environment", access=winreg.KEY_READ | winreg.KEY_WRITE) as key:
        old, kind = winreg.QueryValueEx(key, "Path")
        new = ";".join(entry for entry in old.split(";") if entry.lower() != folder.lower())
        winreg.SetValueEx(key, "Path", 0, kind, new)
    return bool(new != old)
