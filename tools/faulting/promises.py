"""What must hold of a log after any fault. It is read here with SQLite alone, and not through the product."""

import json
import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from support.product import Result

Event = dict[str, Any]  # with its envelope's id

# What an event is about. The log refuses an id that it has, so a double would come under another.
ABOUT = {
    "subject-met": (),
    "clone-met": (),
    "commit-observed": ("commit",),
    "stretch-observed": ("session", "index"),
    "stretch-committed": ("session", "index"),
    "candidate-judged": ("candidate",),
    "hand-over-given": ("session",),
    "line-remembered": ("line",),
}
# The fault run's own probes, and an event whose id differs from home to home.
INCIDENTAL = ("hand-over-given", "line-remembered", "clone-met")


class Broken(Exception):
    """A promise is."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)


def log_of(home: Path) -> Path:
    return home / "tenants" / "default" / "log.sqlite"


def events_in(home: Path) -> list[Event]:
    """From a copy, since opening a database mends it, and that is the product's job."""
    with tempfile.TemporaryDirectory() as folder:
        for file in log_of(home).parent.glob("log.sqlite*"):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, "log.sqlite"))) as log:
            require(log.execute("PRAGMA integrity_check").fetchall() == [("ok",)], f"the log in {home} is damaged")
            if not log.execute("SELECT 1 FROM sqlite_master WHERE name = 'stored_events'").fetchone():
                return []
            envelopes = [json.loads(row[0]) for row in log.execute("SELECT state FROM stored_events ORDER BY rowid")]
    return [each["event"] | {"id": each["id"]} for each in envelopes]


def none_lost(before: Sequence[Event], now: Sequence[Event], home: Path) -> None:
    require(now[: len(before)] == before, f"the log in {home} no longer begins with the {len(before)} events it had")


def none_doubled(events: Sequence[Event], home: Path) -> None:
    about = Counter((_type(e), *(e[field] for field in ABOUT.get(_type(e), ("id",)))) for e in events)
    about.update(("version", e["generation"]) for e in events if e.get("accepted"))
    doubled = [key for key, count in about.items() if count > 1]
    require(not doubled, f"the log in {home} holds these twice: {doubled}")


def learned_alike(events: Sequence[Event], in_peace: Sequence[Event], home: Path) -> None:
    """Ids follow from content, so equal ids mean the same observations, candidates and verdicts."""
    ours, theirs = ({(_type(e), e["id"]) for e in each if _type(e) not in INCIDENTAL} for each in (events, in_peace))
    require(ours == theirs, f"the log in {home} lacks {sorted(theirs - ours)} and adds {sorted(ours - theirs)}")


def worked_or_said_why(result: Result, *causes: str) -> None:
    said = result.stderr.lower()
    is_clear = result.status == 1 and len(said.splitlines()) <= 2 and any(cause in said for cause in causes)
    require(not result.status or is_clear, f"a command neither worked nor named the cause: {result}")
    require("traceback" not in said and "unexpected" not in said, f"a command gave away its insides: {result}")


def _type(event: Event) -> str:
    return event["type"].rpartition(".")[0]
