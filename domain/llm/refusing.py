"""Refusing one of a model's claims, with the reason."""


class ClaimRejected(Exception):
    """The claim failed verification. The message says why."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ClaimRejected(otherwise)
