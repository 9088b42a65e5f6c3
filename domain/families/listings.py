"""The lists in which a family's members have entries: lines that begin alike, up to a member's name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import takewhile
from statistics import median_low

from msgspec import Struct

from singularity.domain.commits.compared import kept_label
from singularity.domain.families import tuning
from singularity.domain.memory.survey import Listing
from singularity.domain.places.entries import entries_in, entry_span, headers_of, openings_of
from singularity.domain.places.finder import Span
from singularity.domain.places.outline import Outline
from singularity.domain.text.member_names import key_of, names_within
from singularity.domain.text.redaction import holds_a_secret
from singularity.domain.text.spelling import style_of
from singularity.domain.text.words import split

_TOKEN = re.compile(r"[A-Za-z][\w-]{0,79}+", re.ASCII)
LONGEST_LEAD = 80  # characters
SAMPLE = 9  # entries of a list that tell its spelling and length


class Mention(Struct, frozen=True, gc=False):
    line: int
    start: int
    end: int


class Mentions:
    """Where the tree mentions the names of all families, each file being read once."""

    def __init__(self, texts: Mapping[str, str], keys: Set[str]) -> None:
        self._texts = texts
        self._within = cache(lambda token: tuple(names_within(token, keys)))
        self._files: dict[str, set[str]] = defaultdict(set)
        for path, text in texts.items():
            for token in set(_TOKEN.findall(text)):
                for _, _, key in self._within(token):
                    self._files[key].add(path)
        self._read = cache(self._mentions_in)

    def listings(self, names: Mapping[str, str], own_files: Set[str]) -> list[Listing]:
        """Return the lists of these names, which are given by key. The fullest comes first."""
        needed = max(tuning.FEWEST_LISTED, tuning.LISTED * len(names))
        counts = Counter(path for key in names for path in self._files[key] if path not in own_files)
        paths = sorted((path for path in counts if counts[path] >= needed), key=lambda path: (-counts[path], path))
        found: list[Listing] = []
        for path in paths[: tuning.MOST_FILES_SEARCHED]:
            found += sorted(self._in_file(path, names, needed), key=lambda each: -each.count)[: tuning.MOST_IN_A_FILE]
        return sorted(found, key=lambda listing: -listing.count)[: tuning.MOST_LISTINGS]

    def entries(self, listing: Listing, keys: Set[str]) -> dict[str, str]:
        """Return the text of each member's entry in a list, by key."""
        outline = self._read(listing.path)[0]
        spans = (
            (key, entry_span(outline, at))
            for at, key in entries_in(outline, listing.blocks, listing.lead, keys).items()
        )
        return {key: "\n".join(outline.lines[start : end + 1]) for key, (start, end) in spans}

    def _mentions_in(self, path: str) -> tuple[Outline, dict[str, list[Mention]]]:
        outline, found = Outline(path, self._texts[path]), defaultdict(list)
        for at, line in enumerate(outline.lines):
            is_heading = outline.is_document and line.startswith("#")  # "## Git branch" spells a name too
            tokens = (
                [(0, line)] if is_heading else ((t.start(), t[0]) for t in _TOKEN.finditer(line, 0, 2 * LONGEST_LEAD))
            )
            for offset, token in tokens:
                for start, end, key in self._within(token):
                    found[key].append(Mention(at, offset + start, offset + end))
        return outline, found

    def _in_file(self, path: str, names: Mapping[str, str], needed: float) -> Iterator[Listing]:
        outline, mentions = self._read(path)
        longest: dict[tuple[int, int], tuple[str, Mention]] = {}
        for key in sorted(names.keys() & mentions.keys(), key=lambda key: (len(key), key)):
            longest |= {(each.line, each.start): (key, each) for each in mentions[key] if each.start <= LONGEST_LEAD}
        by_lead: dict[str, list[tuple[str, Mention]]] = defaultdict(list)
        for (line, start), entry in sorted(longest.items()):
            by_lead[outline.lines[line][:start]].append(entry)
        lists = [each for entries in by_lead.values() for each in _lists_among(outline, entries, needed)]
        covered: set[int] = set()
        opened = [(*each, openings_of(outline, [m.line for _, m in each[1]], len(each[0]))) for each in lists]
        for headers, entries, openings in sorted(opened, key=lambda each: _outermost_first(outline, *each[1:])):
            spans = [entry_span(outline, at) for at in openings]
            first = entries[0][1]
            is_nested = 2 * sum(mention.line in covered for _, mention in entries) > len(entries)
            if is_nested or holds_a_secret(path, outline.lines, first.line):
                continue
            covered.update(line for start, end in spans for line in range(start, end + 1))
            spelled = ((names[key], outline.lines[m.line][m.start : m.end]) for key, m in _most_telling(entries, names))
            yield Listing(
                path=path,
                blocks=tuple(kept_label(outline, header) for header in headers),
                lead=outline.lines[first.line][: first.start],
                spelling=style_of(spelled, "snake"),
                count=len({key for key, _ in entries}),
                length=median_low(end - start + 1 for start, end in spans),
                is_uniform=_is_uniform(outline, [names[key] for key, _ in entries], spans),
            )


Entries = list[tuple[str, Mention]]


def _lists_among(outline: Outline, entries: Entries, needed: float) -> Iterator[tuple[tuple[int, ...], Entries]]:
    """Part lines that begin alike by the blocks around them. Blocks that share the members out are one list."""
    if len({key for key, _ in entries}) < needed:
        return
    by_block: dict[tuple[int, ...], Entries] = defaultdict(list)
    for entry in entries:
        by_block[headers_of(outline, entry[1].line)].append(entry)
    full = [(headers, each) for headers, each in by_block.items() if len({key for key, _ in each}) >= needed]
    yield from full
    if not full and len(entries) <= tuning.ONCE_EACH * len({key for key, _ in entries}):
        yield (
            tuple(each[0] for each in takewhile(lambda each: len(set(each)) == 1, zip(*by_block, strict=False))),
            entries,
        )


def _is_uniform(outline: Outline, names: Sequence[str], spans: Sequence[Span]) -> bool:
    """Return whether most entries have the same words, apart from their own names."""
    forms: Counter[frozenset[str]] = Counter()
    for name, (start, end) in zip(names[:SAMPLE], spans, strict=False):
        words = set(split(" ".join(outline.lines[start : end + 1])))
        forms[frozenset(words - {*name.split(), key_of(name)})] += 1
    return max(forms.values()) >= tuning.UNIFORM * forms.total()


def _outermost_first(outline: Outline, entries: Entries, openings: Sequence[int]) -> tuple[int, int, int, int]:
    first = entries[0][1]
    return outline.depth(openings[0]), -len({key for key, _ in entries}), outline.depth(first.line), first.start


def _most_telling(entries: Entries, names: Mapping[str, str]) -> Entries:
    """Return a few entries, those with names of several words first: one word fits several spellings."""
    return sorted(entries, key=lambda entry: " " not in names[entry[0]])[:SAMPLE]
