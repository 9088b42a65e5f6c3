"""What hooks leave for the learner, as they never open the log. Hooks use this: keep its imports light."""

from __future__ import annotations

import json
import os
from binascii import crc32

from singularity.adapters.journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from singularity.adapters.home import Home

MOST_HAND_OVER_BYTES = 2_000_000  # if nothing ever drains them, later ones are not logged
SESSION_DAYS = 45  # by then the agent has deleted the transcript


def file_name_for(session: str) -> str:
    """A session id is whatever the agent sent."""
    safe = "".join(char for char in session[:64] if char.isascii() and (char.isalnum() or char == "-"))
    return f"{safe}-{crc32(session.encode(errors='replace')):08x}"


def queue_session(home: Home, session: str, *, agent: str, transcript: str, root: str, clone: str, ended: bool) -> None:
    """A session is queued when it begins too, in case its last hook never runs."""
    from singularity.adapters.files import write_atomically

    entry = {"session": session, "agent": agent, "transcript": transcript, "root": root, "clone": clone, "ended": ended}
    write_atomically(
        home.kept("spool", "sessions", file_name_for(session) + ".json"), json.dumps(entry).encode(), durable=False
    )


def queued_files(home: Home) -> list[str]:
    folder = home.kept("spool", "sessions")
    return sorted(os.path.join(folder, name) for name in _listing(folder) if name.endswith(".json"))


def read_queued(path: str) -> dict[str, Any] | None:
    try:
        with open(path, "rb") as file:
            entry = json.loads(file.read())
    except (OSError, ValueError):
        return None
    is_whole = isinstance(entry, dict) and all(
        isinstance(entry.get(key), str) for key in ("transcript", "root", "clone")
    )
    return entry if is_whole else None


def hand_overs(home: Home) -> Journal:
    return Journal(home.kept("spool", "hand-overs.jsonl"))


def log_hand_over(home: Home, entry: dict[str, Any]) -> None:
    with hand_overs(home) as journal:
        if journal.size() < MOST_HAND_OVER_BYTES:
            journal.append(entry)


def conversation(home: Home, session: str) -> Journal:
    return Journal(home.cached("conversations", file_name_for(session) + ".jsonl"))


def note_firing(home: Home, agent: str) -> None:
    """`status` tells hooks that are installed from hooks that run by the time of this file."""
    from singularity.adapters.files import write_atomically

    write_atomically(home.cached("fired", agent), b"", durable=False)


def sweep(home: Home, now: float) -> None:
    """Remove what belongs to sessions that are long over."""
    for folder in (home.kept("spool", "sessions"), home.cached("conversations")):
        for path in (os.path.join(folder, name) for name in _listing(folder)):
            try:
                if now - os.stat(path).st_mtime > SESSION_DAYS * 86_400:
                    os.unlink(path)
            except FileNotFoundError:
                continue


def _listing(folder: str) -> list[str]:
    return os.listdir(folder) if os.path.isdir(folder) else []
