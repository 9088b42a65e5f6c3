"""Writing files so that a reader never sees half of one."""

from __future__ import annotations

import os

PRIVATE_FILE = 0o600
PRIVATE_FOLDER = 0o700


def make_private_folder(path: str | os.PathLike[str]) -> None:
    """Create the folder like `mkdir -p`, with every new folder closed to other users."""
    path = os.path.abspath(path)
    if not os.path.isdir(path):
        if (parent := os.path.dirname(path)) != path:
            make_private_folder(parent)
        os.makedirs(path, PRIVATE_FOLDER, exist_ok=True)
        _set_mode(path, PRIVATE_FOLDER)


def open_private(path: str, flags: int) -> int:
    """Open a file like `os.open`, closed to other users. It also serves as an `opener` for `open`."""
    descriptor = os.open(path, flags, PRIVATE_FILE)
    _set_mode(path, PRIVATE_FILE)
    return descriptor


def write_atomically(
    path: str | os.PathLike[str], data: bytes, mode: int | None = None, *, durable: bool = True
) -> None:
    """Replace the file in one step. It is private unless `mode` says otherwise.

    What can be made again need not be `durable`, which saves the wait for the disk.
    """
    make_private_folder(os.path.dirname(os.path.abspath(path)))
    draft = f"{os.fspath(path)}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb", opener=open_private) as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if mode is not None:
            os.chmod(draft, mode)
        os.replace(draft, path)
    except BaseException:
        if os.path.exists(draft):
            os.unlink(draft)
        raise


def _set_mode(path: str, mode: int) -> None:
    """Set the mode explicitly, because a umask can remove the owner's rights too."""
    try:
        os.chmod(path, mode)
    except OSError:
        return  # some disks keep no modes
