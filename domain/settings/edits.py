"""Small edits to JSON text, in the layout that it already has. Each one makes the text's nodes stale."""

import json
import re

from singularity.domain.settings.document import BOM, Node

BLANKS = " \t\r\n"
DEFAULT_INDENT = "  "
FIRST_INDENT = re.compile(r'^([ \t]+)"', re.MULTILINE)
LINE_END = re.compile(r"[ \t]*[\r\n]")


def start_object(text: str) -> str:
    """Append an empty object to a text that holds only whitespace and comments."""
    newline = _newline(text)
    on_a_new_line = not text.removeprefix(BOM) or text.endswith("\n")
    return f"{text}{'' if on_a_new_line else newline}{{}}{newline}"


def append(text: str, parent: Node, value: object, key: str | None = None) -> str:
    """Add a last child, after any comments, so that they stay with what they describe."""
    label = "" if key is None else f"{json.dumps(key)}: "
    closer = parent.end - 1
    point = len(text[:closer].rstrip(BLANKS))
    last = parent.children[-1] if parent.children else None
    if last and _is_one_line(text, parent):
        entry = f" {label}{json.dumps(value)}"
    else:
        outer = _indent_at(text, parent.start)
        indent = _indent_at(text, last.start) if last else outer + _step(text)
        entry = _newline(text) + indent + label + _laid_out(text, value, indent)
        if not last and "\n" not in text[point:closer]:
            return text[:point] + entry + _newline(text) + outer + text[closer:]
    if last is None:
        return text[:point] + entry + text[point:]
    if last.comma is not None:  # the user keeps trailing commas
        return f"{text[:point]}{entry},{text[point:]}"
    return f"{text[: last.end]},{text[last.end : point]}{entry}{text[point:]}"


def replace(text: str, item: Node, value: object) -> str:
    """Put another value where an array's item is."""
    new = json.dumps(value) if _is_one_line(text, item) else _laid_out(text, value, _indent_at(text, item.start))
    return text[: item.start] + new + text[item.end :]


def remove(text: str, parent: Node, child: Node) -> str:
    """Remove a child in any position, undoing `append`. Comments around it stay."""
    before, after = text[: child.start], text[child.end :]
    if child.comma is not None:
        after = text[child.end : child.comma] + text[child.comma + 1 :]
    elif len(parent.children) > 1 and (comma := parent.children[-2].comma) is not None:
        before = before[:comma] + before[comma + 1 :]
    trimmed = before.rstrip(BLANKS)
    if len(trimmed) == parent.inside and after.lstrip(BLANKS).startswith(("]", "}")):
        return trimmed + after.lstrip(BLANKS)
    # A line break before the child may be what ends a comment, so it goes only if another takes its place.
    if "\n" in before[len(trimmed) :] and "//" in trimmed.rpartition("\n")[2] and not LINE_END.match(after):
        return before + after
    return trimmed + after


def holds_only(text: str, parent: Node, child: Node) -> bool:
    """Return whether the parent holds nothing but the child, not even a comment."""
    return not (text[parent.inside : child.start] + text[child.end : parent.end - 1]).strip(BLANKS + ",")


def _laid_out(text: str, value: object, indent: str) -> str:
    return json.dumps(value, indent=_step(text)).replace("\n", _newline(text) + indent)


def _is_one_line(text: str, node: Node) -> bool:
    return not {"\r", "\n"} & set(text[node.start : node.end])


def _indent_at(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _step(text: str) -> str:
    found = FIRST_INDENT.search(text)
    return found[1] if found else DEFAULT_INDENT


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
