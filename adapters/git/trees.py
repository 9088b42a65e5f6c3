"""What differs between two trees. Equal folders are not entered, so a small change to a huge tree costs little."""

import re
import stat
from collections.abc import Callable
from functools import lru_cache

from singularity.domain.commits.raw import RawChange

RECENT_TREES = 64  # what one commit wrote, the next starts from

Entry = tuple[bytes, bytes, bytes]  # mode in octal, name, object id


class Trees:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        """Read trees with `read`, which returns an object's bytes."""
        self._read = read
        self._entries = lru_cache(RECENT_TREES)(self._parse)

    def changes(self, old: str, new: str) -> list[RawChange]:
        """Return the changes to regular files between two trees, sorted by path. "" stands for the empty tree."""
        changes, folders = [], [(b"", old, new)]
        while folders:
            folder, old, new = folders.pop()
            before, after = self._entries(old), self._entries(new)
            left, came = before - after, after - before
            folders += [(folder + name + b"/", was, now) for name, was, now in _paired(left, came, stat.S_ISDIR)]
            files = _paired(left, came, stat.S_ISREG)
            changes += [RawChange((folder + name).decode(errors="replace"), was, now) for name, was, now in files]
        return sorted(changes, key=lambda change: change.path)

    def _parse(self, tree: str) -> frozenset[Entry]:
        entry = rb"(?s)([0-7]{1,7}) ([^\0]+)\0(.{%d})" % (len(tree) // 2)
        return frozenset(re.findall(entry, self._read(tree)) if tree else ())


def _paired(
    left: frozenset[Entry], came: frozenset[Entry], is_wanted: Callable[[int], bool]
) -> list[tuple[bytes, str, str]]:
    """Return each name with its old and new id, unless only the mode has changed."""
    old, new = ({name: raw.hex() for mode, name, raw in side if is_wanted(int(mode, 8))} for side in (left, came))
    return [
        (name, old.get(name, ""), new.get(name, "")) for name in sorted(old | new) if old.get(name) != new.get(name)
    ]
