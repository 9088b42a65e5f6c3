"""Reads JSON as people keep it (a BOM, comments, trailing commas) and notes where each value stands in the text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from msgspec import Struct

from singularity.domain.base.errors import SingularityError

BOM = "\ufeff"
MAX_DEPTH = 100
CLOSERS = {"{": "}", "[": "]"}
FILLER = re.compile(r"(?:[ \t\r\n]+|//[^\r\n]*|/\*.*?\*/)*", re.DOTALL)
STRING = r'"(?:[^"\\\n]|\\.)*"'
SCALAR = re.compile(rf"{STRING}|[\w.+-]+")
MARKS = re.compile(rf"{STRING}|//[^\r\n]*|/\*[\s\S]*?\*/|,|{BOM}")


class Unreadable(SingularityError):
    """The text is not a settings file that can be edited safely."""

    def __init__(self, text: str, position: int, reason: str) -> None:
        super().__init__(f"line {_line(text, position)}: {reason}")


class Node(Struct, kw_only=True):
    """A value, with its key if it is a member of an object."""

    start: int  # of the key, if there is one
    end: int
    value: object  # as `json.loads` would give it
    key: str = ""
    comma: int | None = None  # the position of the comma that follows
    inside: int = 0  # just past an object's or an array's opening bracket
    children: list[Node] = []

    def member(self, key: str) -> Node | None:
        """Return the child with this key, or None. Of duplicates the last counts, as it does for the agents."""
        return next((child for child in reversed(self.children) if child.key == key), None)


def parse(text: str) -> Node | None:
    """Parse the text's one value. Return None if it holds only whitespace and comments."""
    if "\0" in text:
        raise Unreadable(text, text.index("\0"), "the file is not UTF-8 text")
    position = _skip(text, int(text.startswith(BOM)))
    if position == len(text):
        return None
    root = _value(text, position, depth=0)
    if (position := _skip(text, root.end)) < len(text):
        raise _expected("the end of the file", text, position)
    return root


def liberties(text: str) -> Iterator[tuple[str, int]]:
    """Yield each thing in a readable text that strict JSON forbids, with its line number."""
    for mark in MARKS.finditer(text):
        if mark[0] == BOM:
            yield "byte order mark", 1
        elif mark[0].startswith("/"):
            yield "comment", _line(text, mark.start())
        elif mark[0] == "," and text.startswith(("]", "}"), _skip(text, mark.end())):
            yield "trailing comma", _line(text, mark.start())


def _value(text: str, start: int, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise Unreadable(text, start, "values are nested too deeply")
    if text[start : start + 1] in CLOSERS:
        return _container(text, start, depth)
    if token := SCALAR.match(text, start):
        try:
            return Node(start=start, end=token.end(), value=json.loads(token[0]))
        except ValueError:
            if token[0].startswith('"'):
                raise Unreadable(text, start, "a string holds a tab or a backslash that is not escaped") from None
    raise _expected("a value", text, start)


def _container(text: str, start: int, depth: int) -> Node:
    closer = CLOSERS[text[start]]
    children: list[Node] = []
    position = _skip(text, start + 1)
    while not text.startswith(closer, position):
        if children and children[-1].comma is None:
            raise _expected(f"',' or '{closer}'", text, position)
        child = (_member if closer == "}" else _value)(text, position, depth + 1)
        children.append(child)
        position = _skip(text, child.end)
        if text.startswith(",", position):
            child.comma, position = position, _skip(text, position + 1)
    value = {child.key: child.value for child in children} if closer == "}" else [child.value for child in children]
    return Node(start=start, inside=start + 1, end=position + 1, value=value, children=children)


def _member(text: str, start: int, depth: int) -> Node:
    if not text.startswith('"', start):
        raise _expected("a key in double quotes", text, start)
    key = _value(text, start, depth)
    if not text.startswith(":", colon := _skip(text, key.end)):
        raise _expected("':'", text, colon)
    member = _value(text, _skip(text, colon + 1), depth)
    member.start, member.key = start, str(key.value)
    return member


def _skip(text: str, position: int) -> int:
    filler = FILLER.match(text, position)
    return filler.end() if filler else position


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _expected(what: str, text: str, position: int) -> Unreadable:
    found = repr(text[position]) if position < len(text) else "the end of the file"
    return Unreadable(text, min(position, len(text.rstrip())), f"expected {what}, found {found}")
