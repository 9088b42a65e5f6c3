"""The blob store: a SQLite file beside the log."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

import msgspec

from singularity.adapters.store.databases import LOCK_SECONDS, explained, opened
from singularity.domain.base.errors import ErasedError, LostError, SingularityError
from singularity.domain.log.blobs import Blob
from singularity.domain.log.identity import Ref, content_ref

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
CREATE TABLE IF NOT EXISTS damaged (ref TEXT PRIMARY KEY, data BLOB);
"""
ADD_BLOB = """
INSERT INTO blob VALUES (?, ?) ON CONFLICT (ref) DO UPDATE SET data = excluded.data WHERE data IS NOT excluded.data
"""
COPY_TO_DAMAGED = """
INSERT OR IGNORE INTO damaged VALUES (:ref, (SELECT data FROM blob WHERE ref = :ref))
"""
FROM_SOURCES = """
SELECT ref FROM origin, json_each(sources) WHERE value IN (SELECT value FROM json_each(?))
"""
ADD_ORIGIN = """
INSERT INTO origin SELECT :ref, :sources WHERE NOT EXISTS (SELECT 1 FROM origin WHERE ref = :ref AND sources = :sources)
"""


class BlobStore:
    def __init__(self, path: str, kept: Collection[type] = ()) -> None:
        """Open the store. Blobs of the `kept` kinds, which must be frozen, are decoded only once."""
        self._path = path
        self._decoded: dict[object, dict[Ref, Any]] = {kind: {} for kind in kept}
        self._database = opened(path, self._connect)
        self.has_met_damage = False  # that had not been set aside

    def store(self, blobs: Sequence[Blob]) -> None:
        """Add the blobs. One that was damaged or erased is whole again."""
        refs = [(blob.ref,) for blob in blobs]
        origins = [{"ref": blob.ref, "sources": json.dumps(blob.sources)} for blob in blobs if blob.sources]
        with explained(self._path), self._database:
            self._database.executemany(ADD_BLOB, [(blob.ref, blob.data) for blob in blobs])
            self._database.executemany("DELETE FROM damaged WHERE ref = ?", refs)
            self._database.executemany("DELETE FROM erased WHERE ref = ?", refs)
            self._database.executemany(ADD_ORIGIN, origins)

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]:
        decoded = self._decoded.get(kind, {})
        wanted = [ref for ref in refs if ref not in decoded]
        with explained(self._path):
            found = self.present(wanted)
            if missing := set(wanted) - found.keys():
                raise self._why_missing(missing)
            decoder = msgspec.json.Decoder(kind)
            decoded |= {ref: decoder.decode(data) for ref, data in found.items()}
            return [decoded[ref] for ref in refs]

    def present(self, refs: Sequence[Ref]) -> dict[Ref, bytes]:
        """Return the bytes of those blobs that are stored and match their hash."""
        found: dict[Ref, bytes] = {}
        with explained(self._path):
            for start in range(0, len(refs), PAGE):
                page = refs[start : start + PAGE]
                query = f"SELECT ref, CAST(data AS BLOB) FROM blob WHERE ref IN ({','.join('?' * len(page))})"
                found.update(self._database.execute(query, page))
        whole = {ref: data for ref, data in found.items() if content_ref(data) == ref}
        self.has_met_damage |= len(whole) < len(found)
        return whole

    def damaged_among(self, refs: Collection[Ref]) -> set[Ref]:
        """Return the refs whose blobs are missing or damaged, and have been neither erased nor set aside."""
        with explained(self._path):
            wanted = sorted(set(refs) - self._erased() - self.lost())
        pages = (wanted[start : start + PAGE] for start in range(0, len(wanted), PAGE))
        return {ref for page in pages for ref in page - self.present(page).keys()}

    def set_aside(self, refs: Collection[Ref]) -> None:
        """Mark these blobs as `lost`. One whose bytes are intact under a damaged ref gets its ref back instead."""
        with explained(self._path), self._database:
            self._database.execute("REINDEX blob")
            rows = self._database.execute("SELECT rowid, CAST(data AS BLOB) FROM blob")
            misfiled = {ref: row for row, data in rows if (ref := content_ref(data or b"")) in refs}
            self._database.executemany("UPDATE OR REPLACE blob SET ref = ? WHERE rowid = ?", misfiled.items())
            self._move_to_damaged(set(refs) - misfiled.keys())

    def set_aside_all_but(self, wanted: Collection[Ref]) -> None:
        """Set aside the blobs that no event points to any more, which `forget` could otherwise never find."""
        with explained(self._path), self._database:
            self._move_to_damaged({ref for (ref,) in self._database.execute("SELECT ref FROM blob")} - set(wanted))

    def lost(self) -> frozenset[Ref]:
        """Return the blobs that were set aside, and have been neither stored again nor erased since."""
        with explained(self._path):
            return frozenset(ref for (ref,) in self._database.execute("SELECT ref FROM damaged"))

    def remains(self) -> dict[Ref, str]:
        """Return what can still be read of the lost blobs. It is for people to read, and is never believed."""
        with explained(self._path):
            rows = self._database.execute("SELECT ref, CAST(data AS BLOB) FROM damaged WHERE data IS NOT NULL")
            return {ref: data.decode(errors="replace") for ref, data in rows}

    def drawn_from(self, sources: Collection[str]) -> set[Ref]:
        """Return the blobs that were derived from any of these sources."""
        with explained(self._path):
            return {ref for (ref,) in self._database.execute(FROM_SOURCES, [json.dumps(list(sources))])}

    def erase(self, tombstone: str, refs: Collection[Ref]) -> None:
        """Delete the blobs. The tombstone joins the `erasures` only once no free page or WAL holds a copy."""
        self._drop_decoded()
        rows = [(ref,) for ref in refs]
        with explained(self._path):
            with self._database:
                self._database.executemany("DELETE FROM blob WHERE ref = ?", rows)
                self._database.executemany("DELETE FROM origin WHERE ref = ?", rows)
                self._database.executemany("DELETE FROM damaged WHERE ref = ?", rows)
                self._database.execute("UPDATE damaged SET data = NULL")  # there is no telling what they quote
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

    def _move_to_damaged(self, refs: Collection[Ref]) -> None:
        self._drop_decoded()
        rows = [{"ref": ref} for ref in refs]
        self._database.executemany(COPY_TO_DAMAGED, rows)
        self._database.executemany("DELETE FROM blob WHERE ref = :ref", rows)

    def _drop_decoded(self) -> None:
        for decoded in self._decoded.values():
            decoded.clear()

    def _erased(self) -> set[Ref]:
        return {ref for (ref,) in self._database.execute("SELECT ref FROM erased")}

    def _why_missing(self, refs: set[Ref]) -> SingularityError:
        if unnoticed := refs - self._erased() - self.lost():
            self.has_met_damage = True
            return LostError(
                f"Blob {min(unnoticed)} in {self._path} is lost or damaged.\n"
                "Run `singularity learn` in its repository, which sets it aside and mends what it can."
            )
        if lost := refs & self.lost():
            return LostError(f"That needs blob {min(lost)}, which was damaged. Only a backup of {self._path} has it.")
        return ErasedError("That needs text which `singularity forget` has erased.")

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, timeout=LOCK_SECONDS, isolation_level="IMMEDIATE")
        try:
            database.executescript(SCHEMA)
        except sqlite3.Error:
            database.close()
            raise
        return database
