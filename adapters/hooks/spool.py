"""The files that hooks leave for the learner, since hooks never open the log."""

from __future__ import annotations

import os
import time
from binascii import crc32

from singularity.adapters.home.files import write_atomically
from singularity.adapters.hooks.journal import Journal, entries_in
from singularity.domain.base import quick_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from singularity.adapters.home.home import Home

MOST_HAND_OVER_BYTES = 2_000_000  # if nothing ever drains them, later ones are not logged
SESSION_DAYS = 45  # by then the agent has deleted the transcript
MOST_SESSIONS = 500  # if learning keeps failing, or never runs, the oldest give way


def file_name_for(session: str) -> str:
    """Return a safe file name for a session, whose id is whatever the agent sent."""
    safe = "".join(char for char in session[:64] if char.isascii() and (char.isalnum() or char == "-"))
    return f"{safe}-{crc32(session.encode(errors='replace')):08x}"


def queue_path(home: Home, session: str) -> str:
    return home.kept("spool", "sessions", file_name_for(session) + ".json")


def queue_session(home: Home, session: str, *, transcript: str, root: str, clone: str, ended: bool) -> None:
    """Queue a session for the learner. This is done when it begins too, in case its last hook never runs.

    The time tells the learner that an entry was written again while it was learning from it.
    """
    entry = {"transcript": transcript, "root": root, "clone": clone, "ended": ended, "at": time.time()}
    write_atomically(queue_path(home, session), quick_json.dumps(entry).encode(), durable=False)


def queued_files(home: Home) -> list[str]:
    folder = home.kept("spool", "sessions")
    return sorted(os.path.join(folder, name) for name in _listing(folder) if name.endswith(".json"))


def read_queued(path: str) -> dict[str, Any] | None:
    try:
        with open(path, "rb") as file:
            entry = quick_json.loads(file.read())
    except (OSError, ValueError):
        return None
    is_whole = isinstance(entry, dict) and all(
        isinstance(entry.get(key), str) for key in ("transcript", "root", "clone")
    )
    return entry if is_whole else None


def hand_overs(home: Home) -> Journal:
    return Journal(home.kept("spool", "hand-overs.jsonl"))


def log_hand_over(home: Home, entry: dict[str, Any]) -> None:
    """Spool a hand-over for the log, ignoring failure: it already counts as said, so it must still be given."""
    try:
        with hand_overs(home) as journal:
            if journal.size() < MOST_HAND_OVER_BYTES:
                journal.append(entry)
    except OSError:
        return


def conversation(home: Home, session: str) -> Journal:
    """Return the journal of what hooks have seen and said in the session."""
    return Journal(_conversation_path(home, session))


def entries_of(home: Home, session: str) -> list[dict[str, Any]]:
    """Return what that journal holds, without waiting for its lock."""
    try:
        with open(_conversation_path(home, session), "rb", 0) as file:
            return entries_in(file.read())
    except FileNotFoundError:
        return []


def _conversation_path(home: Home, session: str) -> str:
    return home.cached("conversations", file_name_for(session) + ".jsonl")


def note_firing(home: Home, agent: str) -> None:
    """Record that the agent has run a hook. By this file's time `status` tells running hooks from installed ones."""
    write_atomically(home.cached("fired", agent), b"", durable=False)


def last_firing(home: Home, agent: str) -> float | None:
    path = home.cached("fired", agent)
    return os.path.getmtime(path) if os.path.exists(path) else None


def sweep(home: Home, now: float) -> None:
    """Remove what belongs to sessions that are long over."""
    for folder in (home.kept("spool", "sessions"), home.cached("conversations")):
        try:
            ages = sorted((now - entry.stat().st_mtime, entry.path) for entry in os.scandir(folder))
            for rank, (age, path) in enumerate(ages):
                if rank >= MOST_SESSIONS or age > SESSION_DAYS * 86_400:
                    os.unlink(path)
        except FileNotFoundError:
            continue  # there is no such folder yet, or another hook is sweeping it


def _listing(folder: str) -> list[str]:
    return os.listdir(folder) if os.path.isdir(folder) else []
