"""JSON for a tool call that needs no answer. Importing `json` takes almost as long as starting Python.

This calls the C code that `json` itself runs on. Input that it does not read cleanly goes to `json`, which detects
encodings and gives proper errors. On an interpreter without that C code, all input does.
"""

from __future__ import annotations

try:
    from _json import encode_basestring_ascii as _quoted
except ImportError:
    from json.encoder import encode_basestring_ascii as _quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_BLANKS = " \t\r\n"
_scanners: dict[object, Any] = {}  # by object hook; a task asks for hundreds of small values


class Fields:
    """A JSON object whose keys are attributes. `SimpleNamespace` costs an import, and a copy of each object."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.__dict__ = fields

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fields) and vars(self) == vars(other)

    __hash__ = None  # type: ignore[assignment]


def loads(data: str | bytes, object_hook: Callable[[dict[str, Any]], object] | None = None) -> Any:
    try:
        text = (data.decode() if isinstance(data, bytes) else data).strip(_BLANKS)
        value, end = (_scanners.get(object_hook) or _scanner(object_hook))(text, 0)
        if end == len(text):
            return value
    except Exception:
        pass
    import json

    return json.loads(data, object_hook=object_hook)


def as_objects(data: str | bytes) -> Any:
    """Parse JSON with its objects as `Fields`, which read like the Structs that they were encoded from."""
    return loads(data, Fields)


def dumps(value: object) -> str:
    """Return the value as one line of ASCII JSON. Keys must be strings, and numbers finite."""
    if isinstance(value, str):
        return _quoted(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_quoted(key)}: {dumps(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(dumps, value)) + "]"
    if isinstance(value, int | float):
        return repr(value).lower()  # which spells True and False as well
    if value is None:
        return "null"
    raise TypeError(f"JSON has no {type(value).__name__}")


def _scanner(object_hook: Callable[[dict[str, Any]], object] | None) -> Any:
    from _json import make_scanner

    numbers = {"parse_int": int, "parse_float": float, "parse_constant": float}
    settings: Any = Fields({"strict": True, "object_pairs_hook": None, "object_hook": object_hook, **numbers})
    return _scanners.setdefault(object_hook, make_scanner(settings))
