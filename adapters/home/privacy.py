"""Making a home private again after a copy, a backup or an older version has left it open to other users.

The home may be a folder with other things in it, even /tmp: nothing but our own is touched.
"""

import os
import stat
from contextlib import suppress

from singularity.adapters.home.home import Home

OTHERS = stat.S_IRWXG | stat.S_IRWXO
FILES = ("config.json", "installed-hooks.json", "made-folders.json")
FOLDERS = ("tenants", "cache", "logs", "program", "workspaces")


def close_home(home: Home) -> None:
    logs = (home.log_file(), f"{home.log_file()}.1", home.hook_failure_file())
    for path in (home.kept(), home.cached(), *logs, *(os.path.join(home.folder, name) for name in FILES)):
        close_tree(path)
    with suppress(OSError):
        if {*os.listdir(home.folder)} <= {*FILES, *FOLDERS}:
            for folder in (os.path.realpath(home.folder), *(os.path.join(home.folder, name) for name in FOLDERS)):
                _close(folder)


def close_tree(path: str) -> None:
    _close(path)
    for folder, folders, files in os.walk(path):
        for name in (*folders, *files):
            _close(os.path.join(folder, name))


def _close(path: str) -> None:
    """Remove all rights but the owner's. Errors are ignored: the path may be gone, or its disk may keep no modes."""
    with suppress(OSError):
        mode = os.lstat(path).st_mode
        if mode & OTHERS and not stat.S_ISLNK(mode) and os.name == "posix":
            os.chmod(path, stat.S_IMODE(mode) & ~OTHERS)
