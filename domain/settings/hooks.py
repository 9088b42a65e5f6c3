"""Puts our hooks into a settings text, finds them there, and takes them out.

Most agents have this shape: {"hooks": {EVENT: [{"matcher": ..., "hooks": [{"command": ...}]}]}}. The objects in
an event's list are groups, and those in a group's list are handlers. In the flat shape a handler stands in the event's
list as its own group, and the file states its version: {"version": 1, "hooks": {EVENT: [{"command": ...}]}}.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from singularity.domain.settings import edits
from singularity.domain.settings.command import is_ours
from singularity.domain.settings.document import Node, Unreadable, parse

HOOKS = "hooks"
VERSION = "version"
Groups = Mapping[str, object]  # our group for each event


class FoundHandler(NamedTuple):
    """One of our handlers, with all that encloses it."""

    root: Node
    events: Node
    event: Node
    group: Node
    handlers: Node
    handler: Node
    command: str


def group(command: str, matcher: str, timeout: int, *both_parts: str, shell: str = "") -> dict[str, object]:
    named = {"shell": shell} if shell else {}
    handlers = [{"type": "command", "command": each, "timeout": timeout, **named} for each in (command, *both_parts)]
    return {"matcher": matcher, HOOKS: handlers} if matcher else {HOOKS: handlers}


def flat_group(command: str, matcher: str, timeout: int) -> dict[str, object]:
    return {"type": "command", "command": command, "timeout": timeout} | ({"matcher": matcher} if matcher else {})


def find(text: str) -> Iterator[FoundHandler]:
    if not (root := parse(text)) or not (events := root.member(HOOKS)):
        return
    for event in events.children:
        for each in event.children if event is events.member(event.key) else ():
            handlers = each.member(HOOKS) or Node(start=each.start, end=each.end, value=[each.value], children=[each])
            for handler in handlers.children:
                if (command := handler.member("command")) and is_ours(command.value):
                    yield FoundHandler(root, events, event, each, handlers, handler, str(command.value))


def are_exactly(found: Sequence[FoundHandler], groups: Groups) -> bool:
    """Return whether these handlers make up those groups, each of them once."""
    is_each_once = len({each.group.start for each in found}) == len(groups)
    return is_each_once and {each.event.key: each.group.value for each in found} == groups


def with_hooks(text: str, groups: Groups) -> str:
    """Return the text with exactly these hooks of ours.

    A new group goes last and an old one is renewed where it stands: Codex trusts a hook by its position, so the
    user's own must not move.
    """
    while unwanted := _first_unwanted(text, groups):
        text = _without(text, unwanted, before=None)
    for event, wanted in groups.items():
        found = next((found for found in find(text) if found.event.key == event), None)
        if found is None:
            text = _with_group(text, event, wanted)
        elif found.group.value != wanted:
            text = edits.replace(text, found.group, wanted)
    is_flat = any(isinstance(each, dict) and HOOKS not in each for each in groups.values())
    if is_flat and (root := parse(text)) and not root.member(VERSION):
        return edits.append(text, root, 1, VERSION)
    return text


def without_hooks(text: str, before: str) -> str:
    """Return the text without our hooks. `before` is the text as it was before they went in.

    If the user has changed nothing since, that is what comes back. Otherwise their changes are kept.
    """
    groups = {found.event.key: found.group.value for found in find(text)}
    if not groups:
        return text
    try:
        root = parse(before)
        untouched = _without_any(with_hooks(before, groups), root)
    except Unreadable:  # a damaged backup must not stand in the way
        return _without_any(text, None)
    cleaned = _without_any(text, root)
    return before if cleaned == untouched and not any(find(before)) else cleaned


def _with_group(text: str, event: str, wanted: object) -> str:
    if (root := parse(text)) is None:
        return _with_group(edits.start_object(text), event, wanted)
    if not isinstance(root.value, dict):
        raise Unreadable(text, root.start, "the settings are not an object")
    if (events := root.member(HOOKS)) is None:
        return edits.append(text, root, {event: [wanted]}, HOOKS)
    if not isinstance(events.value, dict):
        raise Unreadable(text, events.start, f'"{HOOKS}" is not an object')
    if (listed := events.member(event)) is None:
        return edits.append(text, events, [wanted], event)
    if not isinstance(listed.value, list):
        raise Unreadable(text, listed.start, f'"{event}" is not a list')
    return edits.append(text, listed, wanted)


def _first_unwanted(text: str, groups: Groups) -> FoundHandler | None:
    """Return our first handler that is for an event we no longer hook, in a second group, or beside the user's."""
    ours = list(find(text))
    first_groups: dict[str, Node] = {}
    for found in ours:
        is_first = first_groups.setdefault(found.event.key, found.group) is found.group
        is_shared = len(found.handlers.children) > sum(other.group is found.group for other in ours)
        if found.event.key not in groups or not is_first or is_shared:
            return found
    return None


def _without_any(text: str, before: Node | None) -> str:
    while found := next(find(text), None):
        text = _without(text, found, before)
    return text


def _without(text: str, found: FoundHandler, before: Node | None) -> str:
    """Take a handler out, with whatever was there only to hold it."""
    events_before = before.member(HOOKS) if before else None
    if len(found.handlers.children) > 1:
        return edits.remove(text, found.handlers, found.handler)
    had_event = events_before and events_before.member(found.event.key)
    if had_event or not edits.holds_only(text, found.event, found.group):
        return edits.remove(text, found.event, found.group)
    if events_before or not edits.holds_only(text, found.events, found.event):
        return edits.remove(text, found.events, found.event)
    return edits.remove(text, found.root, found.events)
