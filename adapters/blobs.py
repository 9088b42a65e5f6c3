"""The blob store: a SQLite file beside the log."""

import json
import sqlite3
from collections.abc import Sequence
from typing import TypeVar

import msgspec

from singularity.adapters.databases import LOCK_SECONDS, explained, opened
from singularity.domain.blobs import Blob
from singularity.domain.errors import SingularityError
from singularity.domain.identity import Ref, content_ref

T = TypeVar("T")
PAGE = 500
SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS blob (ref TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS origin (ref TEXT NOT NULL, sources TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS origin_by_ref ON origin (ref);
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
        found: dict[Ref, bytes] = {}
        with explained(self._path):
            for start in range(0, len(refs), PAGE):
                page = refs[start : start + PAGE]
                query = f"SELECT ref, CAST(data AS BLOB) FROM blob WHERE ref IN ({','.join('?' * len(page))})"
                found.update(self._database.execute(query, page))
            if missing := set(refs) - {content_ref(data) for data in found.values()}:
                raise SingularityError(f"Blob {min(missing)} in {self._path} is lost or damaged. Restore a backup.")
            decoder = msgspec.json.Decoder(kind)
            return [decoder.decode(found[ref]) for ref in refs]

    def close(self) -> None:
        self._database.close()

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, timeout=LOCK_SECONDS, isolation_level="IMMEDIATE")
        try:
            database.executescript(SCHEMA)
        except sqlite3.Error:
            database.close()
            raise
        return database
