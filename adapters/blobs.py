"""The blob store: a SQLite file beside the log."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from typing import TypeVar

import msgspec

from singularity.adapters.databases import LOCK_SECONDS, explained, opened
from singularity.domain.blobs import Blob
from singularity.domain.errors import ErasedError, SingularityError
from singularity.domain.identity import Ref, content_ref

T = TypeVar("T")
PAGE = 500
SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS blob (ref TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS origin (ref TEXT NOT NULL, sources TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS origin_by_ref ON origin (ref);
CREATE TABLE IF NOT EXISTS erased (ref TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS erasure (tombstone TEXT PRIMARY KEY);
"""
FROM_SOURCES = """
SELECT ref FROM origin, json_each(sources) WHERE value IN (SELECT value FROM json_each(?))
"""
ADD_ORIGIN = """
INSERT INTO origin SELECT :ref, :sources WHERE NOT EXISTS (SELECT 1 FROM origin WHERE ref = :ref AND sources = :sources)
"""


class BlobStore:
    def __init__(self, path: str) -> None:
        self._path = path
        self._database = opened(path, self._connect)

    def store(self, blobs: Sequence[Blob]) -> None:
        origins = [{"ref": blob.ref, "sources": json.dumps(blob.sources)} for blob in blobs if blob.sources]
        with explained(self._path), self._database:
            self._database.executemany("INSERT OR IGNORE INTO blob VALUES (?, ?)", [(b.ref, b.data) for b in blobs])
            self._database.executemany(ADD_ORIGIN, origins)

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]:
        with explained(self._path):
            found = self.present(refs)
            if missing := set(refs) - found.keys():
                raise self._why_missing(missing)
            decoder = msgspec.json.Decoder(kind)
            return [decoder.decode(found[ref]) for ref in refs]

    def present(self, refs: Sequence[Ref]) -> dict[Ref, bytes]:
        """Those that are here and whole."""
        found: dict[Ref, bytes] = {}
        with explained(self._path):
            for start in range(0, len(refs), PAGE):
                page = refs[start : start + PAGE]
                query = f"SELECT ref, CAST(data AS BLOB) FROM blob WHERE ref IN ({','.join('?' * len(page))})"
                found.update(self._database.execute(query, page))
        return {ref: data for ref, data in found.items() if content_ref(data) == ref}

    def drawn_from(self, sources: Collection[str]) -> set[Ref]:
        with explained(self._path):
            return {ref for (ref,) in self._database.execute(FROM_SOURCES, [json.dumps(list(sources))])}

    def erase(self, tombstone: str, refs: Collection[Ref]) -> None:
        """Only when no copy is left in a free page or in the WAL does the tombstone count among the `erasures`."""
        rows = [(ref,) for ref in refs]
        with explained(self._path):
            with self._database:
                self._database.executemany("DELETE FROM blob WHERE ref = ?", rows)
                self._database.executemany("DELETE FROM origin WHERE ref = ?", rows)
                self._database.executemany("INSERT OR IGNORE INTO erased VALUES (?)", rows)
            self._database.execute("VACUUM")
            if self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise SingularityError(f"Another program is reading {self._path}. End it, and forget again.")
            with self._database:
                self._database.execute("INSERT OR IGNORE INTO erasure VALUES (?)", [tombstone])

    def erasures(self) -> set[str]:
        with explained(self._path):
            return {tombstone for (tombstone,) in self._database.execute("SELECT tombstone FROM erasure")}

    def close(self) -> None:
        self._database.close()

    def _why_missing(self, refs: set[Ref]) -> SingularityError:
        if lost := refs - {ref for (ref,) in self._database.execute("SELECT ref FROM erased")}:
            return SingularityError(f"Blob {min(lost)} in {self._path} is lost or damaged. Restore a backup.")
        return ErasedError("That needs text which `singularity forget` has erased.")

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, timeout=LOCK_SECONDS, isolation_level="IMMEDIATE")
        try:
            database.executescript(SCHEMA)
        except sqlite3.Error:
            database.close()
            raise
        return database
