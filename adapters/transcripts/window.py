"""Holding entries back for a while, because later rows complete earlier ones."""

from collections import OrderedDict
from collections.abc import Iterator

from singularity.domain.sessions.transcript import Entry

REACH = 256  # entries; a result that is further than this from its call is taken as missing


class Window:
    """The latest entries by key, in the order in which each first came. A key leaves only once."""

    def __init__(self, seen: set[int] | None = None) -> None:
        """Windows that share `seen` give an entry once between them."""
        self._held: OrderedDict[str, Entry] = OrderedDict()
        self._seen = set() if seen is None else seen  # hashes, which take a third of the keys' memory

    def get(self, key: str) -> Entry | None:
        return self._held.get(key)

    def add(self, key: str, entry: Entry) -> None:
        """Hold an entry, unless it is a copy of an earlier one."""
        if hash(key) not in self._seen:
            self._seen.add(hash(key))
            self._held[key] = entry

    def put(self, key: str, entry: Entry) -> None:
        """Hold an entry, in the place of its earlier form if that is still here."""
        if key in self._held:
            self._held[key] = entry
        else:
            self.add(key, entry)

    def release(self, keep: int = REACH) -> Iterator[Entry]:
        while len(self._held) > keep:
            yield self._held.popitem(last=False)[1]
