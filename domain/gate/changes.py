"""What differs between two memories.

Nearly every version counts each step over one more change. That is no news, so it is reported as "recounted".
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from singularity.domain.gate.matching import previous_ids
from singularity.domain.memory.habits import Remembered
from singularity.domain.memory.memory import Memory

TALLIES = frozenset(
    {"count", "of", "share", "evidence", "runs", "right", "wrong", "precision", "passed", "changes", "sessions"}
    | {"cost", "commits", "earlier", "example", "examples", "anchors", "landmarks", "words", "family"}  # of the latest
)


class NestedField(NamedTuple):
    """A field that holds items of its own."""

    field: str
    kind: str
    key: tuple[str, ...]  # the fields that say whether two items are the same one


PARTS = {
    "workflow": (
        NestedField("blanks", "blank", ("label",)),
        NestedField("cues", "cue", ("phrase",)),
        NestedField("steps", "step", ("action", "path", "near")),
        NestedField("check", "check", ()),
        NestedField("edges", "edge", ("to", "when")),
        NestedField("revisions", "revision", ("path", "why")),
    ),
    "step": (NestedField("places", "place", ("blocks",)),),
    "route": (NestedField("steps", "route step", ("name",)),),
}


class MemoryChange(Struct, frozen=True, kw_only=True):
    kind: str
    how: Literal["added", "removed", "changed", "recounted"]
    before: Any = None
    after: Any = None
    fields: tuple[str, ...] = ()  # its own fields that differ, tallies aside
    parts: tuple["MemoryChange", ...] = ()  # its nested items that differ, tallies aside


def changes_between(
    earlier: Memory, later: Memory, lines: tuple[Sequence[Remembered], Sequence[Remembered]] = ((), ())
) -> list[MemoryChange]:
    """List the items that differ between two memories. `lines` holds the user's remembered lines for each."""
    old, new = _items(earlier, lines[0]), _items(later, lines[1])
    renamed = {
        successor: previous_id for previous_id, successor in previous_ids(later, earlier).items()
    }  # each item has one successor at most
    return [
        change
        for kind in old
        for change in _changes(
            kind,
            {each.id: each for each in old[kind]},
            {renamed.get(each.id, each.id): each for each in new[kind]},
            renamed,
        )
    ]


def _items(memory: Memory, lines: Sequence[Remembered]) -> dict[str, Sequence[Any]]:
    habits = memory.habits
    return {
        "workflow": memory.workflows,
        "pitfall": habits.calls.pitfalls,
        "finish": habits.calls.finishes,
        "rule": habits.calls.rules,
        "chore": habits.routines,
        "style": habits.styles,
        "saying": habits.sayings,
        "line": lines,
        "route": memory.routes.kinds,
        "warning": memory.routes.warnings,
    }


def _changes(
    kind: str, old: Mapping[Any, Any], new: Mapping[Any, Any], renamed: Mapping[str, str]
) -> Iterator[MemoryChange]:
    yield from (MemoryChange(kind=kind, how="removed", before=item) for key, item in old.items() if key not in new)
    for key, item in new.items():
        if key not in old:
            yield MemoryChange(kind=kind, how="added", after=item)
        elif item != old[key]:
            yield _changed(kind, old[key], item, renamed)


def _changed(kind: str, before: Any, after: Any, renamed: Mapping[str, str]) -> MemoryChange:
    parts = tuple(
        change
        for part in PARTS.get(kind, ())
        for change in _changes(part.kind, _keyed(before, part, {}), _keyed(after, part, renamed), renamed)
        if change.how != "recounted"
    )
    apart = {part.field for part in PARTS.get(kind, ())}
    if kind in ("step", "route step", "edge"):  # these ids follow from another item's, where the change is reported
        apart |= {"id", "to"}
    old, new = _substance(before), _substance(after)
    fields = tuple(name for name in new if name not in apart and old[name] != new[name])
    how: Literal["changed", "recounted"] = "changed" if fields or parts else "recounted"
    return MemoryChange(kind=kind, how=how, before=before, after=after, fields=fields, parts=parts)


def _keyed(item: Any, part: NestedField, renamed: Mapping[str, str]) -> dict[tuple[Any, ...], Any]:
    held = getattr(item, part.field)
    items = held if isinstance(held, tuple) else filter(None, [held])
    return {tuple(renamed.get(v := getattr(each, name), v) for name in part.key): each for each in items}


def _substance(value: Any) -> Any:
    if isinstance(value, Struct):
        return {name: _substance(getattr(value, name)) for name in value.__struct_fields__ if name not in TALLIES}
    return [_substance(each) for each in value] if isinstance(value, tuple) else value
