"""Blobs hold all text, each under the digest of its bytes."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct

from singularity.domain.identity import Ref, content_ref

T = TypeVar("T")


class Blob(Struct, frozen=True):
    ref: Ref
    data: bytes
    sources: tuple[str, ...]  # the records and sessions it came from, so that forgetting one can find it


class Blobs(Protocol):
    """A ref always names the same bytes, so reading through this is as pure as passing them in."""

    def load(self, refs: Sequence[Ref], kind: type[T]) -> list[T]: ...
    def present(self, refs: Sequence[Ref]) -> dict[Ref, bytes]: ...


def blob_of(value: object, sources: Iterable[str] = ()) -> Blob:
    data = msgspec.json.encode(value, order="deterministic")
    return Blob(content_ref(data), data, tuple(sorted(set(sources))))


def load_one(blobs: Blobs, ref: Ref, kind: type[T]) -> T:
    return blobs.load([ref], kind)[0]
