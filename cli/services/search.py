"""Searching one subject. The search that finds the index stale makes it again, so learning never pays for it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from singularity.adapters.cache.search_index import SearchIndex
from singularity.cli.extras import needing
from singularity.cli.services.subject import Subject
from singularity.domain.base.errors import UsageError
from singularity.domain.log.identity import digest
from singularity.domain.search.documents import Document, DocumentType, Hit
from singularity.domain.search.meaning import fused, gist_of, nearest
from singularity.domain.search.tokens import clauses
from singularity.projections.search import search_documents


class Query(NamedTuple):
    text: str
    exact: bool
    kind: DocumentType | None
    limit: int
    meaning: bool = False


class Results(NamedTuple):
    hits: list[Hit]
    partial: bool = False  # nothing has every word, so these have some


def search(subject: Subject, query: Query) -> Results:
    if not query.text.strip():
        raise UsageError("There is nothing to search for. Give one or more words.")
    if query.exact and query.meaning:
        raise UsageError("--exact and --meaning exclude each other. Give one of them.")
    query = query._replace(text=query.text.encode(errors="replace").decode())  # an argument need not be UTF-8
    with suppress(sqlite3.DatabaseError), closing(SearchIndex.at(_path(subject))) as index:
        if index.is_from(_stamp(subject)):
            return _answer(subject, index, query)
    with closing(_index_of(subject)) as index:
        with suppress(OSError):  # a full or read-only cache costs only time
            index.save(_path(subject))
        return _answer(subject, index, query)


def rebuild_index(subject: Subject) -> None:
    """Rebuild the search index, and drop the embeddings. The next search that needs them makes them again."""
    Path(_vectors_path(subject)).unlink(missing_ok=True)
    with closing(_index_of(subject)) as index:
        index.save(_path(subject))


def _answer(subject: Subject, index: SearchIndex, query: Query) -> Results:
    by_words = _ask(index, query)
    if not query.meaning:
        return by_words
    near = _by_meaning(subject, index.documents(), query)
    if by_words.partial:  # a match by meaning is better than one of only some words
        return Results(near) if near else by_words
    return Results(fused(by_words.hits, near, query.limit))


def _by_meaning(subject: Subject, documents: Sequence[Document], query: Query) -> list[Hit]:
    with needing("meaning", "Search by meaning"):
        from singularity.adapters.cache.embeddings import Embedder, Embeddings

    progress = subject.store.progress
    embedder = Embedder(
        subject.store.home.cached("search", "model"), lambda: progress.tell("Downloading the model (23 MB), once ...")
    )
    embeddings = Embeddings(_vectors_path(subject), embedder)
    gists = [gist_of(document) for document in documents]
    if missing := embeddings.missing(gists):
        try:
            with progress.bar("Embedding", len(missing)) as advance:
                for gist in missing:
                    embeddings.add(gist)
                    advance(1)
        finally:  # after Ctrl-C too
            with suppress(OSError):
                embeddings.save(gists)
    wanted = [document for document in documents if query.kind in (None, document.type)]
    return nearest(wanted, embeddings.cosines(query.text, list(map(gist_of, wanted))), query.limit)


def _ask(index: SearchIndex, query: Query) -> Results:
    """Search for all the words, or else for some. An exact query, or one without words, is taken literally."""
    if query.exact or not (words := clauses(query.text)):
        return Results(index.with_literal(query.text, query.kind, query.limit))
    if hits := index.with_words(words, query.kind, query.limit, every=True):
        return Results(hits)
    hits = index.with_words(words, query.kind, query.limit, every=False)
    return Results(hits, partial=bool(hits))


def _index_of(subject: Subject) -> SearchIndex:
    stamp = _stamp(subject)  # first: if a learner appends meanwhile, the index must count as stale
    return SearchIndex.of(search_documents(subject.as_of(None).memory, subject.records()), stamp)


def _stamp(subject: Subject) -> str:
    history = subject.history
    latest = next(reversed(history.observations), "")
    return digest(history.current_candidate, latest, *history.chosen, *history.taken_in)


def _path(subject: Subject) -> str:
    return subject.store.home.cached("search", f"{subject.id}.sqlite")


def _vectors_path(subject: Subject) -> str:
    return subject.store.home.cached("search", f"{subject.id}.npz")
