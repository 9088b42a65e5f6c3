"""Keeping a subject's sketches in one file, which spares a round the blobs of its older commits."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from singularity.adapters.cache.sealed import read_sealed, write_sealed
from singularity.domain.commits.sketch import Sketch
from singularity.domain.log.blobs import Blobs
from singularity.domain.log.identity import Ref

T = TypeVar("T")
MOST_UNSAVED = 200  # fewer are read from their blobs sooner than the file is written


class WithSketches:
    """A store's blobs, where those that are asked for as a `Sketch` come from the file at `path` if it has them."""

    def __init__(self, stored: Blobs, path: str, *, afresh: bool) -> None:
        self._stored, self._path = stored, path
        self._sketches: dict[Ref, Any] = (None if afresh else read_sealed(path, dict[Ref, Sketch])) or {}

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]:
        if kind is not Sketch:
            return self._stored.load(refs, kind)
        wanted = [ref for ref in refs if ref not in self._sketches]
        self._sketches.update(zip(wanted, self._stored.load(wanted, Sketch), strict=True))
        if len(wanted) > MOST_UNSAVED:
            with suppress(OSError):  # a full or read-only cache must not fail a command
                write_sealed(self._path, {ref: self._sketches[ref] for ref in refs})  # so none that is forgotten
        return [self._sketches[ref] for ref in refs]

    def present(self, refs: Sequence[Ref]) -> dict[Ref, bytes]:
        return self._stored.present(refs)
