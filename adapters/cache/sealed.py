"""Cache files that hold one value behind its checksum, so that a damaged one is as good as missing."""

from typing import TypeVar

import msgspec

from singularity.adapters.home.files import write_atomically
from singularity.domain.log.identity import DIGEST_LENGTH, content_ref

T = TypeVar("T")


def write_sealed(path: str, value: object) -> None:
    data = msgspec.msgpack.encode(value)
    write_atomically(path, content_ref(data).encode() + data, durable=False)


def read_sealed(path: str, kind: type[T]) -> T | None:
    try:
        with open(path, "rb") as file:
            checksum, data = file.read(DIGEST_LENGTH), file.read()
        return msgspec.msgpack.decode(data, type=kind) if checksum == content_ref(data).encode() else None
    except (OSError, msgspec.DecodeError):
        return None
