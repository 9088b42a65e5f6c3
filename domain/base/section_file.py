"""The recall file's format: sections of JSON behind a table of contents, so a reader takes only what it needs.

The first line gives the length of the rest, so that a truncated file is detected. The second is the table, as
`|name=offset,length|...`. A reader needs few of its entries, so it is searched and never parsed.
"""

from __future__ import annotations

from binascii import crc32

from singularity.domain.base import quick_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, BinaryIO

FORMAT = 17  # raised whenever a section changes; the learner then writes the file again
BUCKETS = 256
OFFSET_BYTES = 4


def bucket_of(key: str) -> int:
    return crc32(key.encode(errors="replace")) % BUCKETS


def keyed_section(mapping: Mapping[str, object], encode: Callable[[object], bytes]) -> bytes:
    """Return a large mapping as a section in which one value is found without parsing any other.

    It begins with the offset of each bucket, and of its own end. A bucket has a line of `KEY<tab>VALUE` for each of its
    keys, both in JSON.
    """
    buckets: list[list[bytes]] = [[] for _ in range(BUCKETS)]
    for key, value in mapping.items():
        buckets[bucket_of(key)] += _opening_of(key), encode(value)
    return _with_offsets([b"".join(bucket) for bucket in buckets])


def with_keys(section: bytes, changes: Mapping[str, object], encode: Callable[[object], bytes]) -> bytes:
    """Return what `keyed_section` would for the section's mapping with these changes, without parsing the rest."""
    offsets = [int.from_bytes(section[at * OFFSET_BYTES : (at + 1) * OFFSET_BYTES]) for at in range(BUCKETS + 1)]
    bodies = [section[offsets[at] : offsets[at + 1]] for at in range(BUCKETS)]
    for key, value in changes.items():
        before, _, rest = bodies[bucket_of(key)].partition(_opening_of(key))
        bodies[bucket_of(key)] = b"".join([before, _opening_of(key), encode(value), *rest.partition(b"\n")[1:]])
    return _with_offsets(bodies)


def _with_offsets(bodies: list[bytes]) -> bytes:
    offsets = [(BUCKETS + 1) * OFFSET_BYTES]
    for body in bodies:
        offsets.append(offsets[-1] + len(body))
    return b"".join([*(offset.to_bytes(OFFSET_BYTES) for offset in offsets), *bodies])


def _opening_of(key: str) -> bytes:
    return f"\n{quick_json.dumps(key)}\t".encode()


def pack(sections: Mapping[str, bytes]) -> bytes:
    table, offset = [], 0
    for name, data in sections.items():
        table.append(f"|{name}={offset},{len(data)}")
        offset += len(data)
    rest = b"".join(["".join(table).encode(), b"|\n", *sections.values()])
    return quick_json.dumps({"format": FORMAT, "length": len(rest), "checksum": crc32(rest)}).encode() + b"\n" + rest


class SectionFile:
    """A reader of a recall file's sections. It raises ValueError unless the file is complete and of this format."""

    def __init__(self, file: BinaryIO, open_lexicon: Callable[[], SectionFile | None] | None = None) -> None:
        self._file, self._open_lexicon = file, open_lexicon
        self._lexicon_file: SectionFile | None = None
        head = quick_json.loads(file.readline())
        self._table_start, self._table = file.tell(), file.readline()
        if (
            not isinstance(head, dict)
            or head.get("format") != FORMAT
            or file.seek(0, 2) != self._table_start + head["length"]
        ):
            raise ValueError("not a recall file of this version")
        self.checksum: int = head["checksum"]
        self._offsets: dict[str, tuple[int, bytes]] = {}  # by keyed section, its start and its buckets' offsets

    def is_intact(self) -> bool:
        """Return whether the checksum matches.

        This reads the whole file, so hooks skip it and fall silent on a damaged section.
        """
        self._file.seek(self._table_start)
        return crc32(self._file.read()) == self.checksum

    def close(self) -> None:
        self._file.close()
        if self._lexicon_file:
            self._lexicon_file.close()

    def lexicon_file(self) -> SectionFile | None:
        """Return the lexicon's file, if there is one. Only a task needs it, so it is opened on first use."""
        if not self._lexicon_file and self._open_lexicon:
            self._lexicon_file = self._open_lexicon()
        return self._lexicon_file

    def with_sections(self, sections: Mapping[str, bytes]) -> bytes:
        """Return the bytes of a file that has these sections, and for the rest this one's."""
        names = (entry.partition("=")[0] for entry in self._table.decode().split("|")[1:-1])
        return pack({each: self.raw(each) for each in names} | dict(sections))

    def raw(self, name: str) -> bytes:
        """Return a section's bytes, which are empty if there is no such section."""
        return self._read(*self._span(name))

    def plain(self, name: str) -> Any:
        return quick_json.loads(self.raw(name))

    def keyed(self, name: str, key: str) -> Any:
        """Return one value of a `keyed_section`, or None."""
        if name not in self._offsets:
            start, length = self._span(name)
            self._offsets[name] = start, self._read(start, min(length, (BUCKETS + 1) * OFFSET_BYTES))
        (start, offsets), at = self._offsets[name], bucket_of(key) * OFFSET_BYTES
        first, end = (int.from_bytes(offsets[each : each + OFFSET_BYTES]) for each in (at, at + OFFSET_BYTES))
        _, found, rest = self._read(start + first, end - first).partition(_opening_of(key))
        return quick_json.loads(rest.partition(b"\n")[0]) if found else None

    def as_objects(self, name: str) -> Any:
        return quick_json.as_objects(self.raw(name))

    def _span(self, name: str) -> tuple[int, int]:
        """Return a section's start in the file and its length, which is 0 if there is no such section."""
        entry = f"|{name}=".encode()
        if (at := self._table.find(entry)) < 0:
            return 0, 0
        offset, length = map(int, self._table[at + len(entry) : self._table.index(b"|", at + 1)].split(b","))
        return self._table_start + len(self._table) + offset, length

    def _read(self, start: int, length: int) -> bytes:
        self._file.seek(start)
        return self._file.read(length)
