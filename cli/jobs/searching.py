"""Searching one subject. The search that finds the index stale makes it again, so learning never pays for it."""

import sqlite3
from contextlib import closing, suppress
from typing import NamedTuple

from singularity.adapters.search_index import SearchIndex
from singularity.cli.wiring import Subject
from singularity.domain.errors import UsageError
from singularity.domain.identity import digest
from singularity.domain.search.documents import DocumentType, Hit
from singularity.domain.search.tokens import clauses
from singularity.projections.search import search_documents


class Query(NamedTuple):
    text: str
    exact: bool
    kind: DocumentType | None
    limit: int


class Results(NamedTuple):
    hits: list[Hit]
    partial: bool = False  # nothing has every word, so these have some


def search(subject: Subject, query: Query) -> Results:
    if not query.text.strip():
        raise UsageError("There is nothing to search for. Give one or more words.")
    query = query._replace(text=query.text.encode(errors="replace").decode())  # an argument need not be UTF-8
    with suppress(sqlite3.DatabaseError), closing(SearchIndex.at(_path(subject))) as index:
        if index.is_from(_stamp(subject)):
            return _ask(index, query)
    with closing(_index_of(subject)) as index:
        with suppress(OSError):  # a full or read-only cache costs only time
            index.save(_path(subject))
        return _ask(index, query)


def rebuild_index(subject: Subject) -> None:
    with closing(_index_of(subject)) as index:
        index.save(_path(subject))


def _ask(index: SearchIndex, query: Query) -> Results:
    """Punctuation alone has no words, and can only be meant literally."""
    if query.exact or not (words := clauses(query.text)):
        return Results(index.with_literal(query.text, query.kind, query.limit))
    if hits := index.with_words(words, query.kind, query.limit, every=True):
        return Results(hits)
    hits = index.with_words(words, query.kind, query.limit, every=False)
    return Results(hits, partial=bool(hits))


def _index_of(subject: Subject) -> SearchIndex:
    stamp = _stamp(subject)  # first: if a learner appends meanwhile, the index must count as stale
    return SearchIndex.of(search_documents(subject.as_of(None).memory, subject.evidence().records), stamp)


def _stamp(subject: Subject) -> str:
    history = subject.history
    return digest(history.current_candidate, next(reversed(history.observations), ""), *history.retired)


def _path(subject: Subject) -> str:
    return subject.store.home.cached("search", f"{subject.id}.sqlite")
