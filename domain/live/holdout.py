"""Which sessions go without memory, so that `stats` can compare."""

HELD_OUT, HELD_IN = "held out", "held in"  # the two arms, as the `moment` of a `LoggedHandOver` without places


def arm_of(session: str, home: str, share: float) -> str:
    """Return the session's arm. Only the ids decide, so all its hooks agree and its work has no influence."""
    from hashlib import sha256

    lot = int.from_bytes(sha256(f"{home} {session}".encode(errors="replace")).digest()[:4]) / 2**32
    return HELD_OUT if lot < share else HELD_IN
