"""The ledger of model calls that are on their way to the log, and of the spend that counts against the caps.

It is a SQLite file for its lock, which works between processes on every system and dies with its holder.
"""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from singularity.adapters.home.files import make_private_folder, open_private
from singularity.adapters.home.home import Home
from singularity.domain.llm.budget import RESERVED, Caps, ModelReply, refusal
from singularity.domain.llm.port import CapReached, ModelError, ModelQuestion, redacted

PATIENCE = 10.0  # seconds of waiting for the lock
ABANDONED_SECONDS = 3600  # a call that is still unsettled by then lost its process
KEPT_SECONDS = 2 * 86_400  # a logged call's figures stay for as long as a cap can count them
ABANDONED = ModelReply(failure="The process that made the call was ended.")
TABLE = """CREATE TABLE IF NOT EXISTS calls (
    id TEXT PRIMARY KEY, subject TEXT, round TEXT, purpose TEXT, sources TEXT, at REAL, dollars REAL,
    reply TEXT, logged INTEGER DEFAULT 0)"""


class LedgerCall(NamedTuple):
    id: str
    subject: str
    purpose: str
    sources: list[str]
    at: float
    dollars: float  # what was reserved, if the reply does not know
    reply: ModelReply


class Ledger:
    def __init__(self, home: Home, clock: Callable[[], float] = time.time) -> None:
        self._path, self._clock = home.kept("spool", "spend.sqlite"), clock

    def reserve(self, subject: str, round_id: str, question: ModelQuestion, caps: Caps) -> str:
        """Reserve a call's cost and return its id, or raise `CapReached`. Checking and reserving are one step."""
        call = os.urandom(16).hex()
        with self._locked() as calls:
            (this_round,) = calls.execute("SELECT total(dollars) FROM calls WHERE round = ?", [round_id]).fetchone()
            if reason := refusal(caps, this_round, self._today(calls)):
                raise CapReached(reason)
            row = [call, subject, round_id, question.purpose, json.dumps(question.sources), self._clock(), RESERVED]
            calls.execute("INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, NULL, 0)", row)
        return call

    def settle(self, call: str, reply: ModelReply) -> float:
        """Record the call's reply, and return the dollars that it is charged."""
        dollars = RESERVED if reply.dollars is None else reply.dollars
        kept = json.dumps(redacted(reply._asdict()))
        with self._locked() as calls:
            calls.execute("UPDATE calls SET dollars = ?, reply = ? WHERE id = ? AND NOT logged", [dollars, kept, call])
        return dollars

    def today(self) -> float:
        """Return the dollars spent or reserved since midnight."""
        if not os.path.exists(self._path):
            return 0.0
        with self._locked() as calls:
            return self._today(calls)

    def unlogged(self) -> list[LedgerCall]:
        """Return the calls that have ended and are not yet events, oldest first."""
        if not os.path.exists(self._path):
            return []
        with self._locked() as calls:
            rows = calls.execute(
                "SELECT id, subject, purpose, sources, at, dollars, reply FROM calls"
                " WHERE NOT logged AND (reply IS NOT NULL OR at < ?) ORDER BY at",
                [self._clock() - ABANDONED_SECONDS],
            ).fetchall()
        return [
            LedgerCall(call, subject, purpose, json.loads(sources), at, dollars, _reply(reply))
            for call, subject, purpose, sources, at, dollars, reply in rows
        ]

    def mark_logged(self, call: str) -> None:
        """Mark the call as logged and drop its text, which then lives only in blobs, where it can be erased."""
        with self._locked() as calls:
            calls.execute("UPDATE calls SET logged = 1, reply = NULL, sources = NULL WHERE id = ?", [call])
            calls.execute("DELETE FROM calls WHERE logged AND at < ?", [self._clock() - KEPT_SECONDS])

    def _today(self, calls: sqlite3.Connection) -> float:
        midnight = time.mktime((*time.localtime(self._clock())[:3], 0, 0, 0, 0, 0, -1))
        return float(calls.execute("SELECT total(dollars) FROM calls WHERE at >= ?", [midnight]).fetchone()[0])

    @contextmanager
    def _locked(self) -> Iterator[sqlite3.Connection]:
        try:
            make_private_folder(os.path.dirname(self._path))
            if not os.path.exists(self._path):  # closing any handle on it would drop this process's locks
                os.close(open_private(self._path, os.O_CREAT | os.O_WRONLY))
            with closing(sqlite3.connect(self._path, PATIENCE, isolation_level=None)) as calls:
                calls.execute("PRAGMA secure_delete = ON")
                calls.execute("BEGIN IMMEDIATE")
                calls.execute(TABLE)
                yield calls
                calls.execute("COMMIT")
        except (OSError, sqlite3.Error) as error:
            raise ModelError(f"No model is asked while {self._path} cannot be used: {error}.") from None


def _reply(stored: str | None) -> ModelReply:
    return ModelReply(**json.loads(stored)) if stored else ABANDONED
