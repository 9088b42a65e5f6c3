"""The recall file's format: sections of JSON behind a table of contents, so a reader takes only what it needs.

The first line gives the length of the rest, so that a truncated file is detected. The second is the table, as
`|name=offset,length|...`. It has a thousand entries and a tool call needs three, so it is searched and never parsed.
"""

from __future__ import annotations

from binascii import crc32

from singularity.domain.base import quick_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, BinaryIO

FORMAT = 10  # raised whenever a section changes; the learner then writes the file again
BUCKETS = 256


def bucket_of(key: str) -> int:
    return crc32(key.encode(errors="replace")) % BUCKETS


def buckets(name: str, mapping: Mapping[str, object]) -> dict[str, dict[str, str]]:
    """Split a large mapping into small sections. Each value is a JSON string, so only those asked for are parsed."""
    import json

    encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode
    sections: dict[str, dict[str, str]] = {}
    for key, value in mapping.items():
        sections.setdefault(f"{name} {bucket_of(key)}", {})[key] = encode(value)
    return sections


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
        self._checksum = head["checksum"]
        self._buckets: dict[str, dict[str, str]] = {}

    def is_intact(self) -> bool:
        """Return whether the checksum matches.

        This reads the whole file, so hooks skip it and fall silent on a damaged section.
        """
        self._file.seek(self._table_start)
        return bool(crc32(self._file.read()) == self._checksum)

    def close(self) -> None:
        self._file.close()
        if self._lexicon_file:
            self._lexicon_file.close()

    def lexicon_file(self) -> SectionFile | None:
        """Return the lexicon's file, if there is one. Only a task needs it, so it is opened on first use."""
        if not self._lexicon_file and self._open_lexicon:
            self._lexicon_file = self._open_lexicon()
        return self._lexicon_file

    def with_section(self, name: str, data: bytes) -> bytes:
        """Return the bytes of a file that has this one's sections, and one more."""
        names = (entry.partition("=")[0] for entry in self._table.decode().split("|")[1:-1])
        return pack({each: self.raw(each) for each in names} | {name: data})

    def raw(self, name: str) -> bytes:
        """Return a section's bytes, which are empty if there is no such section."""
        entry = f"|{name}=".encode()
        if (at := self._table.find(entry)) < 0:
            return b""
        offset, length = map(int, self._table[at + len(entry) : self._table.index(b"|", at + 1)].split(b","))
        self._file.seek(self._table_start + len(self._table) + offset)
        return self._file.read(length)

    def plain(self, name: str) -> Any:
        return quick_json.loads(self.raw(name))

    def keyed(self, name: str, key: str) -> Any:
        """Return one value of a mapping that was split by `buckets`, or None."""
        section = f"{name} {bucket_of(key)}"
        if section not in self._buckets:
            self._buckets[section] = quick_json.loads(self.raw(section) or b"{}")
        return quick_json.loads(self._buckets[section].get(key, "null"))

    def as_objects(self, name: str) -> Any:
        return quick_json.as_objects(self.raw(name))
