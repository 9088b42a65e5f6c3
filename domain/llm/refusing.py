"""Refusing one of a model's claims, with the reason."""


class Untrue(Exception):
    """The claim failed verification. The message says why."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Untrue(otherwise)
