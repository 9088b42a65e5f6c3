"""Checking an answer against its JSON schema, so that the code which reads it can rely on its shape."""

from typing import Any

TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "null": (type(None),),
}


def misfit(value: Any, schema: dict[str, Any], where: str = "the answer") -> str:
    """Return the first violation of the schema, or "". Supports `type`, `enum`, `required`, `properties`, `items`."""
    named = schema.get("type", list(TYPES))
    names = [named] if isinstance(named, str) else named
    if not any(type(value) in TYPES[name] for name in names):
        return f"{where} is no {' or '.join(names)}"
    if "enum" in schema and value not in schema["enum"]:
        return f"{where} is none of the choices"
    parts = []
    if isinstance(value, dict):
        if missing := [key for key in schema.get("required", ()) if key not in value]:
            return f"{where} lacks '{missing[0]}'"
        parts = [(value[key], part, f"'{key}'") for key, part in schema.get("properties", {}).items() if key in value]
    elif isinstance(value, list):
        parts = [(each, schema.get("items", {}), f"an item of {where}") for each in value]
    return next(filter(None, (misfit(*part) for part in parts)), "")
