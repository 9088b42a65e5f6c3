"""Deleting a folder for good."""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path


def remove_tree(path: Path) -> None:
    """Delete a file, link or folder, even if it is read-only, as git's objects and some tools' caches are."""
    if path.is_symlink() or path.is_file():
        path.unlink()
    elif path.exists():
        shutil.rmtree(path, ignore_errors=True)
        for folder, folders, files in os.walk(path):
            for entry in (Path(folder, name) for name in (".", *folders, *files)):
                if not entry.is_symlink():
                    entry.chmod(stat.S_IRWXU)
        with suppress(FileNotFoundError):
            shutil.rmtree(path)
