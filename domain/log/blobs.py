"""Blobs hold all text, each under the digest of its bytes."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct

from singularity.domain.log.identity import Ref, content_ref

T = TypeVar("T")


class Blob(Struct, frozen=True):
    ref: Ref
    data: bytes
    sources: tuple[str, ...]  # the records and sessions it came from, so that forgetting one can find it


class Blobs(Protocol):
    """Read access to blobs.

    A ref always names the same bytes, so reading through this is as pure as passing them in.
    """

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]: ...
    def present(self, refs: Sequence[Ref]) -> dict[Ref, bytes]: ...


class WithUnsaved:
    """A store's blobs, and some that are yet to be stored."""

    def __init__(self, stored: Blobs, unsaved: Iterable[Blob]) -> None:
        self._stored, self._unsaved = stored, {blob.ref: blob.data for blob in unsaved}

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]:
        stored = iter(self._stored.load([ref for ref in refs if ref not in self._unsaved], kind))
        decode = msgspec.json.Decoder(kind).decode
        return [decode(self._unsaved[ref]) if ref in self._unsaved else next(stored) for ref in refs]

    def present(self, refs: Sequence[Ref]) -> dict[Ref, bytes]:
        return self._stored.present(refs) | {ref: self._unsaved[ref] for ref in refs if ref in self._unsaved}


def blob_of(value: object, sources: Iterable[str] = ()) -> Blob:
    data = msgspec.json.encode(value, order="deterministic")
    return Blob(content_ref(data), data, tuple(sorted(set(sources))))


def load_one(blobs: Blobs, ref: Ref, kind: type[T]) -> T:
    return blobs.load([ref], kind)[0]
