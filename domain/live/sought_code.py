"""The code that a search was after.

An agent whose search shows a definition's first line, or only its file, mostly spends its next turn on reading the
rest. One whose search finds nothing spends it on another search.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.domain.base.keys import definition_key, file_key
from singularity.domain.handover import rendering
from singularity.domain.leads import tuning
from singularity.domain.leads.definitions import declared_on
from singularity.domain.leads.lexicon import Lexicon
from singularity.domain.live.declarations import (
    Declaration,
    declarations_in,
    files_declaring,
    only_declarations,
    size_of,
)
from singularity.domain.text.redaction import holds_a_secret

if TYPE_CHECKING:
    from singularity.domain.handover.tree_lookup import Tree

NOTHING_FOUND = ("No matches found", "No files found", "(empty)")
KEYWORDS = frozenset({"class", "const", "def", "export", "fn", "func", "function", "interface", "struct", "type"})

_NAME_SOUGHT = re.compile(rf"(?:\^|\\b|\.\*|\\s[+*]|(?:{'|'.join(sorted(KEYWORDS))})\b ?)*(\w+)(?:\\?\(|\\b)?")
_WORD_SOUGHT = re.compile(r"(?<![\\\w])\w{3,}")
_HIT = re.compile(r"(?: *Line )?(?:(?P<path>(?:[A-Za-z]:)?[^\s:]+\.\w+):)?(?:L?\d+:)?(?P<line>.*)")


def code_sought(
    patterns: Sequence[str], output: str, lexicon: Lexicon, tree: Tree, has_met: Callable[[str], bool]
) -> Iterator[tuple[str, str]]:
    """Yield a key and a note for each definition that a search led to and did not show, or that it did not find."""
    if not output.strip() or output.startswith(NOTHING_FOUND):
        for name, outline, at in _named(patterns, lexicon, tree):
            if not holds_a_secret(outline.path, outline.lines, at):
                yield file_key(outline.path), rendering.declared_at(name, outline.path, at + 1, outline.lines[at])
        return
    hits, room = _hit(patterns, output, lexicon, tree), tuning.BYTES_QUOTED
    for each in hits or _listed(patterns, output, lexicon, tree):
        if each.telling_text in output or has_met(each.telling_text):
            continue
        path, excerpt = each.outline.path, each.excerpt(room)
        room -= size_of(excerpt)
        if excerpt or not hits:  # a list of files leaves the agent to search for the line
            yield definition_key(path, each.name), rendering.definition(each.name, path, each.lines, excerpt)


def _hit(patterns: Sequence[str], output: str, lexicon: Lexicon, tree: Tree) -> list[Declaration]:
    """Return the declarations of what was sought whose first lines are in the output. A survey of many gets none."""
    sought = {word.lower() for each in patterns for word in _WORD_SOUGHT.findall(each.replace(r"\b", " "))} - KEYWORDS
    hits: dict[tuple[str, str], str] = {}
    for row in output.split("\n"):
        hit = _HIT.match(row) if len(row) <= tuning.LONGEST_HIT and any(map(row.lower().__contains__, sought)) else None
        if hit and (name := declared_on(hit["line"])) and any(_is_meant(word, name.lower()) for word in sought):
            hits[(hit["path"] or "").replace("\\", "/"), hit["line"].strip()] = name
    if len(hits) > tuning.DEFINITIONS_QUOTED:
        return []
    found = []
    for (printed, line), name in hits.items():
        paths = _paths_printed_as(printed, tree) or files_declaring(name, lexicon)
        having = [each for each in declarations_in(paths, name, tree) if each.outline.lines[each.first].strip() == line]
        found += having if len(having) == 1 else []
    return found


def _listed(patterns: Sequence[str], output: str, lexicon: Lexicon, tree: Tree) -> list[Declaration]:
    """Return the declarations of what was sought in the files that the output only lists."""
    rows = output.replace("\\", "/").splitlines()
    listed = {path for row in rows[: tuning.MOST_LISTED] for path in _paths_printed_as(row.strip(), tree)}
    return [each for each in _named(patterns, lexicon, tree) if each.outline.path in listed] if listed else []


def _named(patterns: Sequence[str], lexicon: Lexicon, tree: Tree) -> list[Declaration]:
    sought = (_NAME_SOUGHT.fullmatch(each) for pattern in patterns for each in re.split(r"\\?\|", pattern))
    return only_declarations((found[1] for found in sought if found), lexicon, tree)


def _is_meant(word: str, name: str) -> bool:
    return word == name or (len(word) >= tuning.SHORTEST_PART and word in name)


def _paths_printed_as(printed: str, tree: Tree) -> list[str]:
    """Return the file that a search printed by its path from the top, or from any folder above that."""
    parts = printed.split("/")
    return [path for at in range(len(parts)) if (path := "/".join(parts[at:])) in tree.paths][:1]
