"""Two hooks that answer one moment, a page each.

Whichever comes first does all the work, and leaves the second page in a file that the other takes away. So neither
waits for a hook that has not begun, and they may as well run one after the other.
"""

from __future__ import annotations

import os
import time
from binascii import crc32
from contextlib import suppress

from singularity.adapters.home.files import make_private_folder, open_private, write_atomically
from singularity.adapters.hooks.spool import file_name_for
from singularity.domain.base import quick_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from singularity.adapters.home.home import Home

PAUSE = 0.005  # seconds between two looks
OWN_WORK = 8  # seconds; more than a hook gives itself, and less than an agent gives it
LATEST_TWIN = 10  # seconds; an older page was left for a second hook that never ran


class TwoPartReply:
    def __init__(self, home: Home, session: str, payload: str, part: str, model_seconds: float) -> None:
        """Name the file after `payload`, which both hooks get. The first may spend `model_seconds` on a model."""
        self._path = home.cached("conversations", f"{file_name_for(session)}.{crc32(payload.encode()):08x}.page")
        self._part, self._patience = part, OWN_WORK + model_seconds

    def is_first(self) -> bool:
        """Try to create the shared file, and return whether this hook did and so must do the work."""
        make_private_folder(os.path.dirname(self._path))
        with suppress(FileNotFoundError):
            left = self._read()
            age = time.time() - os.path.getmtime(self._path)
            if left.get("by") == self._part or age > (LATEST_TWIN if left else self._patience):
                os.unlink(self._path)  # from an earlier moment that looked the same
        try:
            os.close(open_private(self._path, os.O_CREAT | os.O_EXCL | os.O_WRONLY))
        except FileExistsError:
            return False
        return True

    def leave(self, text: str, entry: dict[str, Any]) -> None:
        """Leave the second page for the other hook. The first must always call this, with "" if there is none."""
        page = {"by": self._part, "text": text, "entry": entry}
        write_atomically(self._path, quick_json.dumps(page).encode(), durable=False)

    def take(self) -> tuple[str, dict[str, Any]]:
        """Wait for the second page, and return it with the entry to add to the session's journal once it is said."""
        deadline = time.monotonic() + self._patience
        while not (page := self._read()) and time.monotonic() < deadline:
            time.sleep(PAUSE)
        os.unlink(self._path)
        return page.get("text", ""), page.get("entry", {})

    def _read(self) -> dict[str, Any]:
        try:
            with open(self._path, "rb") as file:
                page = quick_json.loads(file.read())
        except (ValueError, PermissionError):  # it is still empty, or Windows is replacing it
            return {}
        return page if isinstance(page, dict) else {}
