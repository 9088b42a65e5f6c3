"""Holding entries back for a while, because later rows complete earlier ones."""

from collections import OrderedDict
from collections.abc import Iterator

from singularity.domain.sessions.transcript import Entry

REACH = 256  # entries; a result that is further than this from its call is taken as missing
RECALL = 250_000  # keys; a copy that is further than this from its original may be taken as new


class Seen:
    """The latest keys, in bounded memory: as hashes, and in two generations of which the older is dropped."""

    def __init__(self) -> None:
        self._recent: set[int] = set()
        self._older: set[int] = set()

    def is_new(self, key: str) -> bool:
        """Remember the key, and return whether it was new."""
        code = hash(key)
        if code in self._recent or code in self._older:
            return False
        if len(self._recent) == RECALL:
            self._recent, self._older = set(), self._recent
        self._recent.add(code)
        return True


class Window:
    """The latest entries by key, in the order in which each first came. Each key is released only once."""

    def __init__(self, seen: Seen) -> None:
        """Start empty. Windows that share `seen` release an entry only once between them."""
        self._held: OrderedDict[str, Entry] = OrderedDict()
        self._seen = seen

    def get(self, key: str) -> Entry | None:
        return self._held.get(key)

    def add(self, key: str, entry: Entry) -> None:
        """Hold an entry, unless it is a copy of an earlier one."""
        if self._seen.is_new(key):
            self._held[key] = entry

    def put(self, key: str, entry: Entry) -> None:
        """Hold an entry, in the place of its earlier form if that is still here."""
        if key in self._held:
            self._held[key] = entry
        else:
            self.add(key, entry)

    def release(self, keep: int = REACH) -> Iterator[Entry]:
        """Remove and yield the oldest entries until only `keep` are left."""
        while len(self._held) > keep:
            yield self._held.popitem(last=False)[1]
