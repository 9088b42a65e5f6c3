"""Reading and writing export files."""

import os
import re
from pathlib import Path

from singularity.adapters.home.files import PRIVATE_FILE, write_atomically
from singularity.domain.base.errors import SingularityError
from singularity.domain.base.limits import MOST_IMPORT_BYTES, megabytes
from singularity.domain.sharing.export import Export, parsed

HEAD_BYTES = 128


def read_export(path: Path) -> Export:
    if (
        path.stat().st_size > MOST_IMPORT_BYTES
        or len(data := _start_of(path, MOST_IMPORT_BYTES + 1)) > MOST_IMPORT_BYTES
    ):
        raise SingularityError(f"{path} is larger than {megabytes(MOST_IMPORT_BYTES)}, which no export is.")
    return parsed(data, str(path))


def write_export(path: Path, data: bytes) -> None:
    """Write a file that only its user can read. It replaces an earlier export, and no other file."""
    path = Path(os.path.realpath(path))
    if not path.parent.is_dir():
        raise SingularityError(f"{path.parent} is not a folder.")
    if path.exists() and not (path.is_file() and _may_be_replaced(_start_of(path, HEAD_BYTES))):
        raise SingularityError(f"{path} is there already, and is no export. Name another file.")
    write_atomically(path, data, PRIVATE_FILE)


def _start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _may_be_replaced(head: bytes) -> bool:
    """Return whether a file is empty or begins like an export, in any encoding that an editor may have left."""
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \r\n")
    return not text or bool(re.match(rb'\{"format":\d+(?:,"compact":true)?\}', text))
