"""Which files hold a word or declare a name: an index of the tree at the last commit that memory learned from.

It holds no text. Words and paths are there as checksums, and each entry is one number: key, file and count.
The entries are sorted, so a look-up is a bisection in one small section of the file.

A checkout that is at another commit has a **supplement** in the same format, with the files that differ. Its table of
files is the lexicon's, with the new ones at the end.
"""

from binascii import crc32
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from singularity.domain.base.section_file import SectionFile

# Kinds of key. A pair is two words that follow each other in an identifier.
WORD, PAIR, IDENTIFIER, DECLARED, DECLARED_WORD = "w ", "p ", "i ", "d ", "e "
GENERATED = "g"  # a key by itself, of the files whose header says so

COMMIT, FILES, ENTRIES = "commit", "files", "entries {}"  # sections
TOOLING = "tooling"  # a section that is added to them
ADDS_TO = "adds to"  # a supplement's section, with the checksum of its lexicon
KEY_SHIFT, FILE_SHIFT, SECTION_SHIFT = 32, 16, 56
FIELD = 0xFFFF  # the largest file number, and the largest count
FILE_FIELDS = 3  # the checksums of its path and of its blob's id, and its number of lines; a free number has zeros
MANY = 100  # files with a key; among more, it does not matter that a changed one is counted twice


def checksum(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def commit_of(section_file: SectionFile) -> str:
    return section_file.raw(COMMIT).decode(errors="replace")


def belongs_to(supplement: SectionFile, lexicon_file: SectionFile) -> bool:
    return supplement.raw(ADDS_TO) == str(lexicon_file.checksum).encode()


class Lexicon:
    """A reader of the lexicon. Files are known by number; one that is not among today's `paths` has no path."""

    def __init__(
        self,
        section_file: SectionFile,
        paths: Iterable[str],
        renames: Mapping[str, str],
        supplement: SectionFile | None = None,
    ) -> None:
        self._learned, self._newer = _Entries(section_file), supplement and _Entries(supplement)
        table = memoryview((supplement or section_file).raw(FILES)).cast("I")
        known = table[::FILE_FIELDS].tolist()
        today: dict[int, str | None] = dict.fromkeys(known)
        for path in paths:  # there may be very many, so `checksum` is not called for each
            if (number := crc32(path.encode())) in today:
                today[number] = path
        learned = len(section_file.raw(FILES)) // (table.itemsize * FILE_FIELDS) if renames else len(known)
        added = set(known[learned:])  # a renamed file that the supplement has read anew must not count twice
        today |= {checksum(old): new for old, new in renames.items() if checksum(new) not in added}
        self.paths = list(map(today.get, known))
        self.has_lost_files = self.paths.count(None) > known.count(0)
        self.lines = table[FILE_FIELDS - 1 :: FILE_FIELDS].tolist()
        self.size = len(self.lines) - self.lines.count(0)

    def entries(self, kind: str, text: str) -> Sequence[int]:
        """Return one entry for each file that has the key, or had it when memory learned."""
        key = checksum(kind + text)
        learned = self._learned.under(key)
        if not (self._newer and (newer := self._newer.under(key))):
            return learned
        both = [*learned, *newer]
        return both if len(learned) > MANY else list({entry >> FILE_SHIFT: entry for entry in both}.values())

    def by_bm25(
        self, weighed: Iterable[tuple[Sequence[int], float]], saturation: float, by_length: float, usual: float = 1.0
    ) -> dict[int, float]:
        """Score the files, given each word's entries and weight. The `usual` length is a multiple of the average."""
        lines, scores = self.lines, defaultdict[int, float](float)
        fixed, a_line = saturation * (1 - by_length), saturation * by_length * self.size / (usual * sum(lines) or 1)
        for entries, weight in weighed:
            for entry in entries:
                file, times = entry >> FILE_SHIFT & FIELD, entry & FIELD
                scores[file] += weight * times / (times + fixed + a_line * lines[file])
        return scores

    def paths_in(self, entries: Iterable[int]) -> list[str]:
        """Return the entries' files, as far as they are in today's tree."""
        return [path for file in counts_in(entries) if (path := self.paths[file])]


class _Entries:
    def __init__(self, section_file: SectionFile) -> None:
        self._read = section_file.raw
        self._sections: dict[int, Sequence[int]] = {}

    def under(self, key: int) -> Sequence[int]:
        """Return the key's entries. They can be counted without being read."""
        first = key << KEY_SHIFT
        if (section := self._sections.get(number := first >> SECTION_SHIFT)) is None:
            section = self._sections[number] = memoryview(self._read(ENTRIES.format(number))).cast("Q")
        return section[bisect_left(section, first) : bisect_left(section, first + (1 << KEY_SHIFT))]


def counts_in(entries: Iterable[int]) -> dict[int, int]:
    """Return the entries' counts by file number."""
    return {entry >> FILE_SHIFT & FIELD: entry & FIELD for entry in entries}
