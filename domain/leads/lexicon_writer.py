"""Writing the lexicon, and a supplement to it. Only the files that have changed since are read."""

import re
from array import array
from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count, pairwise
from typing import NamedTuple

from singularity.domain.base.section_file import SectionFile, pack
from singularity.domain.commits.exclusions import is_generated, is_ignored
from singularity.domain.leads import lexicon
from singularity.domain.leads.heads import METHOD, MODIFIERS
from singularity.domain.leads.lexicon import FIELD, FILE_FIELDS, FILE_SHIFT, KEY_SHIFT, SECTION_SHIFT, checksum
from singularity.domain.text.file_kinds import PROSE, SETTINGS, is_code, is_in_a_suite, is_test, kind_of
from singularity.domain.text.generated_headers import generated_header
from singularity.domain.text.words import STOP_WORDS, split, squash, stem

LARGEST_FILE = 1_000_000  # bytes
LARGEST_UNTOUCHED = 64_000  # a larger file that no record has touched is mostly data, or a translation
LARGEST_UNTOUCHED_CODE = 256_000
MOST_BYTES = 24_000_000  # in a larger tree, the files that records have touched come first
MOST_FILES = 20_000
MOST_SUPPLEMENTED = 1_000_000  # bytes; a session's start waits for them
LONGEST_IDENTIFIER = 60  # a longer one is data
SECTIONS = 1 << (64 - SECTION_SHIFT)

# Which quarter of an entry holds the file's number in this machine's byte order, and how that reads as a character.
_QUARTER, _ENCODING = (1, "utf-16-le") if array("H", [1]).tobytes()[0] else (2, "utf-16-be")
_MEDIA = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|ico|svg|woff2?|[ot]tf|mp[34]|webm|pdf|zip|gz|jar|wasm)$")
_SEPARATORS = bytes(
    code if code < 128 and (chr(code).isalnum() or chr(code) == "_") else ord(" ") for code in range(256)
)
_DECLARATION = re.compile(
    rb"\n[ \t]{0,4}+%b"
    rb"(?:(?:def|class|function|func|fun|fn|type|interface|struct|enum|trait|impl) (?:\([^)\n]*\) )?(\w+)"
    rb"|(?:const |var )?(\w+) = (?:async )?\(|(?<![ \t]{2})const (\w+)|%b)" % (MODIFIERS.encode(), METHOD.encode())
)


class TreeFile(NamedTuple):
    path: str
    blob: str
    size: int


ReadAll = Callable[[Sequence[TreeFile]], Iterable[str | None]]  # their texts, in order


def lexicon_file(
    commit: str, tree: Iterable[TreeFile], touched: Container[str], read: ReadAll, previous: SectionFile | None
) -> bytes:
    wanted = {(checksum(file.path), checksum(file.blob)): file for file in _worth_reading(tree, touched)}
    table = array("I", previous.raw(lexicon.FILES) if previous else b"")
    known = list(zip(table[::FILE_FIELDS], table[1::FILE_FIELDS], strict=True))
    gone = {number for number, file in enumerate(known) if file not in wanted}
    rows = {at: table[at * FILE_FIELDS : (at + 1) * FILE_FIELDS].tolist() for at in range(len(known)) if at not in gone}

    free = (number for number in count() if number not in rows)
    fresh = dict(zip(free, (wanted[file] for file in sorted(wanted.keys() - known)), strict=False))
    new_rows, entries = _indexed(fresh, read)
    rows |= new_rows

    table = array("I", (n for at in range(max(rows, default=-1) + 1) for n in rows.get(at, [0] * FILE_FIELDS)))
    sections, of_gone = {}, re.compile(f"[{re.escape(''.join(map(chr, gone)))}]" if gone else "(?!)")
    for name, added in entries.items():
        if section := _updated(previous.raw(name) if previous else b"", of_gone, added):
            sections[name] = section
    return pack({lexicon.COMMIT: commit.encode(), lexicon.FILES: table.tobytes(), **sections})


def supplement_file(commit: str, changed: Iterable[TreeFile], read: ReadAll, learned: SectionFile) -> bytes:
    """Return a supplement with those of the `changed` files that the lexicon does not have as they are.

    If they are too many, code goes first, and of that what the lexicon knows nothing of.
    """
    table = array("I", learned.raw(lexicon.FILES))
    numbers, free = dict(zip(table[::FILE_FIELDS], count())), count(len(table) // FILE_FIELDS)

    def rank(file: TreeFile) -> tuple[bool, bool, int]:
        return is_test(file.path) or not is_code(file.path), checksum(file.path) in numbers, file.size

    known = set(zip(table[::FILE_FIELDS], table[1::FILE_FIELDS], strict=True))
    unknown = (file for file in changed if (checksum(file.path), checksum(file.blob)) not in known)
    typed = (file for file in unknown if 0 < file.size <= LARGEST_UNTOUCHED_CODE and _is_typed(file.path))
    files = _within(sorted(typed, key=rank), MOST_SUPPLEMENTED)
    numbered = {numbers[key] if (key := checksum(file.path)) in numbers else next(free): file for file in files}
    rows, entries = _indexed(numbered, read)
    for number, row in sorted(rows.items()):
        table[number * FILE_FIELDS : (number + 1) * FILE_FIELDS] = array("I", row)
    about = {lexicon.COMMIT: commit.encode(), lexicon.ADDS_TO: str(learned.checksum).encode()}
    sections = {name: array("Q", added).tobytes() for name, added in entries.items() if added}
    return pack({**about, lexicon.FILES: table.tobytes(), **sections})


def _indexed(files: Mapping[int, TreeFile], read: ReadAll) -> tuple[dict[int, list[int]], dict[str, list[int]]]:
    """Read the numbered files, and return their rows of the table, and their sorted entries for every section."""
    keys_of = cache(_keys_of)
    rows: dict[int, list[int]] = {}
    entries: list[int] = []
    for (number, file), text in zip(files.items(), read(list(files.values())), strict=True):
        rows[number] = [checksum(file.path), checksum(file.blob), text.count("\n") + 1 if text else 0]
        counts = _counts((text or "").encode(errors="replace"), keys_of)
        counts |= {checksum(lexicon.GENERATED): 1} if generated_header(file.path, text or "") else {}
        entries += [key << KEY_SHIFT | number << FILE_SHIFT | min(times, FIELD) for key, times in counts.items()]
    entries.sort()
    cuts = pairwise(bisect_left(entries, section << SECTION_SHIFT) for section in range(SECTIONS + 1))
    return rows, {lexicon.ENTRIES.format(section): entries[start:end] for section, (start, end) in enumerate(cuts)}


def is_media(path: str) -> bool:
    return bool(_MEDIA.search(path))


def _updated(section: bytes, of_gone: re.Pattern[str], added: Sequence[int]) -> bytes:
    """Return a section without the entries of the files that are gone, and with the `added` ones in their places.

    The entries' file numbers are searched as the characters of a text, which is many times faster than a loop.
    """
    if not section:
        return array("Q", added).tobytes()
    entries = array("Q", section)
    numbers = array("H", section)[_QUARTER::4].tobytes().decode(_ENCODING)
    for found in reversed(list(of_gone.finditer(numbers))):
        del entries[found.start()]
    for entry in added:
        insort(entries, entry)
    return entries.tobytes()


def _worth_reading(tree: Iterable[TreeFile], touched: Container[str]) -> Iterator[TreeFile]:
    small = (file for file in tree if 0 < file.size <= _largest(file.path, touched))
    typed = (file for file in small if _is_typed(file.path))
    return _within(sorted(typed, key=lambda file: (file.path not in touched, file.size, file.path)), MOST_BYTES)


def _is_typed(path: str) -> bool:
    return not (is_media(path) or is_ignored(path) or is_generated(path))


def _within(files: Sequence[TreeFile], left: int) -> Iterator[TreeFile]:
    for file in files[:MOST_FILES]:
        if (left := left - file.size) >= 0:
            yield file


def _largest(path: str, touched: Container[str]) -> int:
    if path in touched:
        return LARGEST_FILE
    return LARGEST_UNTOUCHED if kind_of(path) in PROSE | SETTINGS or is_in_a_suite(path) else LARGEST_UNTOUCHED_CODE


def _counts(text: bytes, keys_of: Callable[[bytes], Sequence[int]]) -> dict[int, int]:
    counts: dict[int, int] = {}
    for identifier, times in Counter(text.translate(_SEPARATORS).split()).items():
        for key in keys_of(identifier):
            counts[key] = counts.get(key, 0) + times
    for name in (b"".join(groups).decode() for groups in _DECLARATION.findall(b"\n" + text.replace(b"\r", b""))):
        words = (lexicon.DECLARED_WORD + stem(word) for word in split(name))
        for key in map(checksum, (lexicon.DECLARED + squash(name), *words)):
            counts[key] = counts.get(key, 0) + 1
    return counts


def _keys_of(identifier: bytes) -> list[int]:
    if len(identifier) > LONGEST_IDENTIFIER or identifier[:1].isdigit():
        return []
    words = split(name := identifier.decode())
    stems = [stem(word) for word in words if word not in STOP_WORDS and len(word) > 1]
    keys = [lexicon.WORD + each for each in stems] + [f"{lexicon.PAIR}{a} {b}" for a, b in pairwise(stems)]
    return list(map(checksum, [*keys, lexicon.IDENTIFIER + squash(name)] if len(words) > 1 else keys))
