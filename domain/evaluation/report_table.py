"""A document in which everything is stored once, however often it occurs.

Hundreds of versions of a memory differ in a few counts each, so a page that holds them all is mostly repetition.
"""

from collections.abc import Hashable

from singularity.domain.text.quoting import plain

LONGEST_TEXT = 2000
LIST = -1  # in the place of an object's keys


def packed(document: object) -> list[object]:
    """Return the document as a table of distinct values, with the document itself last.

    An entry refers only to earlier ones, by position. A list is `[LIST, *items]`, and an object `[its list of keys,
    *values]`. Anything else stands for itself. All text goes through `plain` here, so that no caller can forget to.
    """
    table: list[object] = []
    positions: dict[Hashable, int] = {}
    walked: dict[int, tuple[int, object]] = {}  # by identity; holding the value keeps its id from being reused

    def position_of(value: object) -> int:
        if id(value) in walked:
            return walked[id(value)][0]
        entry = entry_for(value)
        position = positions.setdefault((type(entry), entry), len(table))  # with its type, since True == 1
        if position == len(table):
            table.append(entry)
        walked[id(value)] = position, value
        return position

    def entry_for(value: object) -> Hashable:
        if isinstance(value, dict):
            return position_of(tuple(value)), *map(position_of, value.values())
        if isinstance(value, list | tuple):
            return LIST, *map(position_of, value)
        if isinstance(value, str):
            return plain(value, LONGEST_TEXT)
        if value is None or isinstance(value, int | float):
            return value
        raise TypeError(f"A document cannot hold a {type(value).__name__}.")

    position_of(document)
    return table
