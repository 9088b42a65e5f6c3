"""Refusing one of a model's claims. It stands apart from `claims`, which needs msgspec, so that hooks can use it."""


class ClaimRejected(Exception):
    """The claim failed verification. The message says why."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ClaimRejected(otherwise)
