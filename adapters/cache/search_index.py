"""A subject's search documents, in a SQLite file in the cache. It is replaced whole, so no old word lingers in it."""

import re
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

from singularity.adapters.home.files import write_atomically
from singularity.domain.base.errors import SingularityError
from singularity.domain.search.documents import Document, DocumentType, Hit
from singularity.domain.search.marking import hit_by_literal, hit_by_tokens
from singularity.domain.search.tokens import indexed

FORMAT = 1  # raised when the tables, the documents or their tokens change
TITLE_WEIGHT = 4.0
WORDS = "CREATE VIRTUAL TABLE words USING fts5(title, body, tokenize = 'porter ascii')"
_HIGHLIGHTED = re.compile(r"<([^>]*)>")  # no token holds an angle bracket


@cache
def has_fts5() -> bool:
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute(WORDS)
        except sqlite3.OperationalError:
            return False
    return True


class SearchIndex:
    """A full-text index of documents. Its `stamp` names the state of the log that it was built from."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    @classmethod
    def of(cls, documents: Iterable[Document], stamp: str) -> "SearchIndex":
        """Build an index in memory. Without FTS5 it holds only the documents, which is enough for a literal search."""
        database, rows = sqlite3.connect(":memory:"), list(enumerate(documents))
        with database:
            database.execute("CREATE TABLE about AS SELECT ? AS stamp", [_in_full(stamp)])
            database.execute("CREATE TABLE documents (number INTEGER PRIMARY KEY, type, id, title, body)")
            database.executemany("INSERT INTO documents VALUES (?, ?, ?, ?, ?)", ((n, *each) for n, each in rows))
            if has_fts5():
                database.execute(WORDS)
                words = ((number, indexed(each.title), indexed(each.body)) for number, each in rows)
                database.executemany("INSERT INTO words (rowid, title, body) VALUES (?, ?, ?)", words)
        return cls(database)

    @classmethod
    def at(cls, path: str) -> "SearchIndex":
        """Open a saved index. This and later reads raise `sqlite3.DatabaseError` if the file is missing or damaged."""
        return cls(sqlite3.connect(f"{Path(path).as_uri()}?mode=ro", uri=True))

    def is_from(self, stamp: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM about WHERE stamp = ?", [_in_full(stamp)]).fetchone())

    def save(self, path: str) -> None:
        write_atomically(path, self._database.serialize(), durable=False)

    def close(self) -> None:
        self._database.close()

    def with_words(self, clauses: Sequence[str], kind: DocumentType | None, limit: int, *, every: bool) -> list[Hit]:
        if not has_fts5():
            raise SingularityError("This Python's SQLite lacks FTS5, which word search needs. --exact still works.")
        query = (" AND " if every else " OR ").join(clauses)
        rows = self._database.execute(
            "SELECT number, type, id, documents.title, documents.body"
            " FROM words CROSS JOIN documents ON number = words.rowid"
            " WHERE words MATCH :query AND (:kind IS NULL OR type = :kind)"
            " ORDER BY bm25(words, :weight, 1.0), number LIMIT :limit",
            {"query": query, "kind": kind, "weight": TITLE_WEIGHT, "limit": limit},
        ).fetchall()
        return [hit_by_tokens(_document(*row), self._matched(query, number)) for number, *row in rows]

    def documents(self) -> list[Document]:
        rows = self._database.execute("SELECT type, id, title, body FROM documents ORDER BY number")
        return [_document(*row) for row in rows]

    def with_literal(self, literal: str, kind: DocumentType | None, limit: int) -> list[Hit]:
        rows = self._database.execute(
            "SELECT type, id, title, body FROM documents"
            " WHERE (instr(title, :literal) OR instr(body, :literal)) AND (:kind IS NULL OR type = :kind)"
            " ORDER BY instr(title, :literal) = 0, number LIMIT :limit",
            {"literal": literal, "kind": kind, "limit": limit},
        )
        return [hit_by_literal(_document(*row), literal) for row in rows]

    def _matched(self, query: str, number: int) -> set[str]:
        """Return the document's tokens that match the query's stems. Only the index knows its stemmer."""
        columns = self._database.execute(
            "SELECT highlight(words, 0, '<', '>'), highlight(words, 1, '<', '>')"
            " FROM words WHERE words MATCH ? AND rowid = ?",
            (query, number),
        ).fetchone()
        return {token for run in _HIGHLIGHTED.findall(" ".join(columns)) for token in run.split()}


def _document(kind: str, name: str, title: str, body: str) -> Document:
    return Document(DocumentType(kind), name, title, body)


def _in_full(stamp: str) -> str:
    return f"{FORMAT} {has_fts5()} {stamp}"
