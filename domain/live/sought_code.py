"""The code that a search was after.

An agent whose search shows a line or two of some code, or only its file, mostly spends its next turn on reading the
rest. One whose search finds nothing spends it on another search. One that asks for lines around its hits has chosen how
much to see, and seldom reads on.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set
from fnmatch import fnmatchcase
from posixpath import basename
from typing import TYPE_CHECKING

from singularity.domain.base.keys import definition_key, file_key
from singularity.domain.handover import rendering
from singularity.domain.leads import tuning
from singularity.domain.leads.heads import declared_at, declared_on
from singularity.domain.live.blocks import Block, block_around, size_of
from singularity.domain.live.declarations import declarations_of
from singularity.domain.live.search_output import Hit, read_output
from singularity.domain.places.outline import Outline, lines_of
from singularity.domain.text.file_kinds import PAGES, PROGRAMS, is_test, kind_of
from singularity.domain.text.redaction import holds_a_secret

if TYPE_CHECKING:
    from singularity.domain.handover.quotes import Lines
    from singularity.domain.handover.tree_lookup import Tree
    from singularity.domain.leads.lexicon import Lexicon
    from singularity.domain.live.looks import Look
    from singularity.domain.live.surroundings import Surroundings

QUOTED = PROGRAMS | PAGES  # in prose and settings a line is mostly answer enough, and other files may hold credentials
NOTHING_FOUND = ("No matches found", "No files found", "(empty)")
KEYWORDS = frozenset({"class", "const", "def", "export", "fn", "func", "function", "interface", "struct", "type"})

_NAME_SOUGHT = re.compile(rf"(?:\^|\\b|\.\*|\\s[+*]|(?:{'|'.join(sorted(KEYWORDS))})\b ?)*(\w+)(?:\\?\(|\\b)?")
_WORD_SOUGHT = re.compile(r"(?<![\\\w])\w{3,}")
_PLAIN_TEXT = re.compile(r"(?:\\\W|[^\\^$*+?()\[\]{}])+")


def found_nothing(output: str) -> bool:
    return not output.strip() or output.startswith(NOTHING_FOUND)


def code_sought(look: Look, output: str, lexicon: Lexicon, context: Surroundings) -> Iterator[tuple[str, str]]:
    """Yield a key and a note for each block that a search led to and did not show, or for a name that it missed."""
    tree = context.tree()
    if found_nothing(output):
        for name, outline, at, _ in _named(look.patterns, lexicon, tree)[: tuning.DEFINITIONS_QUOTED]:
            if not holds_a_secret(outline.path, outline.lines, at):
                yield file_key(outline.path), rendering.declared_at(name, outline.path, at + 1, outline.lines[at])
        return
    words = {word.lower() for each in look.patterns for word in _WORD_SOUGHT.findall(each.replace(r"\b", " "))}
    words -= KEYWORDS
    files, hits, has_context = read_output(output, words, look, tree.paths, context.relative)
    if has_context:
        return
    if hits:
        hits = [hit for hit in hits if not (hit.paths and all(map(_is_aside, hit.paths)))] or hits
        blocks = _declared_by(hits, words, tree) or _around(hits, tree)
    else:
        named = _named(look.patterns, lexicon, tree) if 0 < len(files) <= tuning.MOST_LISTED else []
        blocks = [each for each in named if each.outline.path in files]
        in_code = [path for path in files if not _is_aside(path)] or files
        blocks = blocks or _around(_hits_in(in_code, look.patterns, tree), tree)
        blocks = blocks or _only_file(files, look.patterns, output, tree)
    unseen = [each for each in blocks if not each.was_seen(output, context.has_met)]
    for each, excerpt in zip(unseen, _excerpts(unseen), strict=True):
        path = each.outline.path
        key = definition_key(path, each.name or str(each.first))
        if each.is_the_file:
            yield from [(key, rendering.only_file(path, excerpt))] if excerpt else ()
        elif excerpt or not hits:  # a list of files leaves the agent to search for the line
            yield key, rendering.definition(each.name, path, each.lines, excerpt)


def _excerpts(blocks: Sequence[Block]) -> list[Lines]:
    """Return the lines of all the blocks, or of none. Where one is too long, that is mostly the one to be read."""
    excerpts = [each.excerpt(tuning.BYTES_QUOTED) for each in blocks]
    return excerpts if all(excerpts) and sum(map(size_of, excerpts)) <= tuning.BYTES_QUOTED else [[] for _ in blocks]


def _is_aside(path: str) -> bool:
    """Return whether a match in this file counts only if the code itself has none."""
    return kind_of(path) not in QUOTED or is_test(path)


def _declared_by(hits: Sequence[Hit], words: Set[str], tree: Tree) -> list[Block]:
    """Return the declarations of what was sought whose first lines were hit. A survey of many gets none."""
    named = [(name, hit) for hit in hits if (name := _name_in(hit, words, tree))]
    if len(named) > tuning.DEFINITIONS_QUOTED:
        named = [(name, hit) for name, hit in named if name.lower() in words]
    places = {hit.place_in(tree): name for name, hit in named} if len(named) <= tuning.DEFINITIONS_QUOTED else {}
    return [
        Block(name, Outline(place[0], tree.text(place[0]) or ""), place[1])
        for place, name in places.items()
        if place and kind_of(place[0]) in PROGRAMS
    ]


def _name_in(hit: Hit, words: Set[str], tree: Tree) -> str:
    """Return what the hit declares, if that was sought. Only the lines below tell a bare `total(` from a call."""
    name = declared_on(hit.line)
    if hit.line.endswith("(") and hit.line[:-1].lower() in words and (place := hit.place_in(tree)):
        name = declared_at(lines_of(tree.text(place[0]) or ""), place[1])
    return name if _is_meant(words, name.lower()) else ""


def _around(hits: Sequence[Hit], tree: Tree) -> list[Block]:
    """Return the blocks that the hits are in, if those are few and in one file."""
    is_narrow = 0 < len(hits) <= tuning.MOST_HITS and all(hit.paths == hits[0].paths for hit in hits)
    places = [place for hit in hits if (place := hit.place_in(tree))] if is_narrow else []
    path = places[0][0] if places and len(places) == len(hits) else ""
    if kind_of(path) not in QUOTED or any(each != path for each, _ in places):
        return []
    outline = Outline(path, tree.text(path) or "")
    blocks: list[Block] = []
    for _, at in places:
        if not any(at in each.lines for each in blocks) and (block := block_around(outline, at)):
            blocks = [*(each for each in blocks if each.first not in block.lines), block]
    return blocks if len(blocks) <= tuning.BLOCKS_QUOTED else []


def _only_file(files: Sequence[str], patterns: Sequence[str], output: str, tree: Tree) -> list[Block]:
    """Return the file that was sought by its name, if it is short and the output has only that and a heading."""
    is_alone = len(files) == 1 and len(output.strip().splitlines()) <= 2
    names = (re.sub(r"\{.*\}", "*", basename(each)) for each in patterns)
    is_sought = is_alone and any(fnmatchcase(basename(files[0]), each) for each in names)
    text = (is_sought and kind_of(files[0]) in QUOTED and tree.text(files[0])) or ""
    return [Block("", Outline(files[0], text), 0, is_the_file=True)] if 0 < len(text) <= tuning.BYTES_QUOTED else []


def _hits_in(files: Sequence[str], patterns: Sequence[str], tree: Tree) -> list[Hit]:
    """Return the lines that a search for plain text would have shown, if it listed one file for what is in it."""
    sought = _alternatives(patterns)
    if len(files) != 1 or not all(_PLAIN_TEXT.fullmatch(each) and each not in files[0] for each in sought):
        return []
    texts, lines = [re.sub(r"\\(.)", r"\1", each) for each in sought], (tree.text(files[0]) or "").split("\n")
    return [Hit(files, at, line.strip()) for at, line in enumerate(lines, 1) if any(map(line.__contains__, texts))]


def _named(patterns: Sequence[str], lexicon: Lexicon, tree: Tree) -> list[Block]:
    sought = map(_NAME_SOUGHT.fullmatch, _alternatives(patterns))
    declared = declarations_of((found[1] for found in sought if found), lexicon, tree)
    return [each[0] for each in declared if len(each) == 1]


def _alternatives(patterns: Sequence[str]) -> list[str]:
    return [each for pattern in patterns for each in re.split(r"\\?\|", pattern)]


def _is_meant(words: Set[str], name: str) -> bool:
    return any(word == name or (len(word) >= tuning.SHORTEST_PART and word in name) for word in words)
