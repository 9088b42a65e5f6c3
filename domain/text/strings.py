"""The texts inside any stored value."""

from collections.abc import Container, Iterator

import msgspec


def strings_in(value: object, but: Container[str] = ()) -> Iterator[str]:
    """Yield every string in a value, except the names of fields and whatever the fields in `but` hold."""
    waiting = [msgspec.to_builtins(value)]
    while waiting:
        if isinstance(each := waiting.pop(), str):
            yield each
        elif isinstance(each, dict | list | tuple):
            waiting += (each[key] for key in each if key not in but) if isinstance(each, dict) else each
