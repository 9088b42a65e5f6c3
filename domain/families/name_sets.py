"""Identifiers that stand side by side in several lists: a type's fields, its defaults, and where they are passed on."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from singularity.domain.families import tuning
from singularity.domain.places.labels import label
from singularity.domain.text.file_kinds import PROSE, SETTINGS, kind_of
from singularity.domain.text.member_names import LONGEST_NAME, key_of
from singularity.domain.text.redaction import redact
from singularity.domain.text.words import split

_LINE = re.compile(
    r"""^([ \t]*+)(?:((?:[|,] |(?:export|pub|const|public|static|final|readonly|case|va[lr]) |self\.|this\.)*+["':]?)"""
    r"""([A-Za-z_][\w-]{1,59}+)["']?(?:[ \t]*+(?:[?!]?:(?!:)|=(?!=)|[,;]|\r?$)|(?<=\w) ++[\w*\[]"""
    r"""|\([^\n]*+(?<=\),)|(?<=[a-z]) \{)|(?=[^\s/*#]))""",  # the last two are an enum's cases with values
    re.MULTILINE,
)
_KEYWORDS = frozenset(
    """
    async await break catch class const continue def default defer del do elif else end enum except export finally fn
    for from func function go if impl import interface let match mod new package pass private protected pub public raise
    return static struct switch throw try type unless use var void when while with yield
    """.split()  # noqa: SIM905
)
_IMPORT = re.compile(r"\s*(?:import|from|use|export \{|export type \{|require)\b|\s*export \{")
_TABLE = re.compile(r"= ?[\w.\[\]*&]*[{\[(]\s*$|^const \($")
_TYPED_CONSTANTS = re.compile(r"const \(\s*+(?://.*\s*+)*+\w+ +(\w+) *=")  # Go's form of an enum
_TYPE = re.compile(r"\b(?:interface|type|struct|enum|class|record)\s")


class NameSet(NamedTuple):
    path: str
    header: str  # the label of the block around it
    names: dict[str, str]  # by key
    is_type: bool  # it is the body of a type
    is_table: bool  # or of a constant
    written: Sequence[str]  # the names as they stand in the file
    type: str  # that the first entry states, in a block without a name


def name_sets(texts: Mapping[str, str]) -> list[NameSet]:
    """Return the lists whose names come back in other lists, the most widely used first, one for each family."""
    code = (path for path in texts if kind_of(path) not in PROSE | SETTINGS)
    lists = [each for path in code for each in _lists_in(path, texts[path])]
    having: dict[str, list[int]] = defaultdict(list)
    for number, each in enumerate(lists):
        for key in each.names:
            having[key].append(number)
    uses = {}
    for number, each in enumerate(lists):
        if not (each.is_type or each.is_table):
            continue
        shared = Counter(o for key in each.names if len(having[key]) <= tuning.COMMON_NAME for o in having[key])
        needed = max(tuning.FEWEST_NAMES - 1, tuning.LISTED * len(each.names))
        others = {other: count for other, count in shared.items() if count >= needed and other != number}
        has_defaults = bool(others) and len(each.names) >= tuning.LONG_TYPE  # a manual may be its third list
        if has_defaults or len(others) > 1 or any(lists[other].path != each.path for other in others):
            uses[number] = sum(others.values()) * (1 + each.is_type)
    chosen: list[NameSet] = []
    for each in (lists[number] for number in sorted(uses, key=lambda number: -uses[number])):
        is_new = len(chosen) < tuning.MOST_FAMILIES and not any(are_one(each.names, other.names) for other in chosen)
        if is_new and all(redact(name) == name for name in each.written):  # a list of keys is no family
            chosen.append(each)
    return chosen


def are_one(a: Mapping[str, str], b: Mapping[str, str]) -> bool:
    """Return whether two sets of names are the same family: most of the first is in the second."""
    return len(a.keys() & b.keys()) >= tuning.SAME_FAMILY * len(a)


class _Block(Struct):
    indent: int
    header: int  # where its line begins in the text
    entries: dict[str, list[str]]  # the names that begin its lines, by what stands before them


def _lists_in(path: str, text: str) -> Iterator[NameSet]:
    blocks = [_Block(-1, 0, defaultdict(list))]
    closed = []
    for found in _LINE.finditer(text):
        indentation, lead, name = found.groups()
        while blocks[-1].indent >= len(indentation):
            if (block := blocks.pop()).entries:
                closed.append(block)
        if name and name not in _KEYWORDS:
            blocks[-1].entries[indentation + lead].append(name)
        blocks.append(_Block(len(indentation), found.start(), defaultdict(list)))
    for block in (*closed, *blocks):
        for entries in (each for each in block.entries.values() if len(each) >= tuning.FEWEST_NAMES):
            header = text[block.header : text.find("\n", block.header)] if block.indent >= 0 else ""
            names = _without_affix([split(name) for name in entries])
            if tuning.FEWEST_NAMES <= len(names) <= tuning.MOST_NAMES and not _IMPORT.match(header):
                is_table = block.indent == 0 and bool(_TABLE.search(header))
                typed = _TYPED_CONSTANTS.match(text, block.header) if is_table else None
                is_type = bool(typed or _TYPE.search(header))
                yield NameSet(path, label(header), names, is_type, is_table, entries, typed[1] if typed else "")


def _without_affix(names: list[list[str]]) -> dict[str, str]:
    """Return the names by key, without a first or last word that nearly all of them have."""
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        words = Counter(name[end] for name in names if len(name) > 1)
        for word, count in words.most_common(1):
            if count >= tuning.USUAL_AFFIX * len(names):
                names = [name[rest] for name in names if len(name) > 1 and name[end] == word]
    return {key_of("".join(name)): " ".join(name) for name in names if 0 < len(name) <= LONGEST_NAME}
