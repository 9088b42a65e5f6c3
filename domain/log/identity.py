"""Ids and digests, which are the same on every machine."""

import hashlib
from collections.abc import Iterable

from singularity.domain.base.errors import SingularityError

Ref = str  # the name of a blob: the digest of its bytes
DIGEST_LENGTH = 32  # hex digits, so that a digest is also a UUID
SHORT_LENGTH = 8


def content_ref(data: bytes) -> Ref:
    return hashlib.sha256(data).hexdigest()[:DIGEST_LENGTH]


def digest(*parts: object) -> str:
    return content_ref("\0".join(map(str, parts)).encode(errors="replace"))


def short(name: str) -> str:
    return name[:SHORT_LENGTH]


def by_prefix(prefix: str, names: Iterable[str]) -> str | None:
    """Return the one name that `prefix` abbreviates, or None. Raise an error if it is ambiguous."""
    matches = sorted({name for name in names if prefix and name.startswith(prefix)})
    if len(matches) > 1:
        raise SingularityError(f"'{prefix}' could be any of {len(matches)} ids. Give more of it.")
    return matches[0] if matches else None
