"""A change as review sees it: each file before and after, and the lines and names that it brings in."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.places.outline import DEEPEST, Outline
from singularity.domain.text.languages import language_of

IDENTIFIER = re.compile(r"[A-Za-z_]\w{2,}")
MOST_LINES = 400  # that are read of what one file gained


class Omission(NamedTuple):
    """A file that a change lacks."""

    path: str
    reason: str
    confidence: float
    name: str = ""  # that the file lacks, if it is for want of one


class ChangedFile:
    def __init__(self, path: str, old: str | None, new: str | None) -> None:
        """Take None for a file that is absent on that side, and "" for one that is no text."""
        self.path, self.old, self.new = path, old or "", new or ""
        self.is_created, self.is_deleted = old is None, new is None

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.path, self.new)

    @cached_property
    def added(self) -> list[int]:
        """Return the numbers of the lines that are new, from 0. A line that has only moved is not."""
        left = Counter(line.strip() for line in self.old.split("\n"))
        added = []
        for at, line in enumerate(self.outline.lines):
            left[line.strip()] -= 1
            added += [at] if left[line.strip()] < 0 and line.strip() else []
        return added[:MOST_LINES]

    @cached_property
    def removed(self) -> list[str]:
        """Return the lines that are gone, other than comments."""
        kept, before = {line.strip() for line in self.outline.lines}, Outline(self.path, self.old)
        gone = (at for at, line in enumerate(before.lines) if line.strip() not in kept)
        return [before.lines[at] for at in gone if before.depth(at) < DEEPEST][:MOST_LINES]

    @cached_property
    def new_code(self) -> list[int]:
        """Return those of the new lines that are no comments."""
        return [at for at in self.added if self.outline.depth(at) < DEEPEST]

    @property
    def growth(self) -> int:
        """Return how many lines it has gained. A change that only rearranges code gains none."""
        return self.new.count("\n") - self.old.count("\n")

    @cached_property
    def old_names(self) -> set[str]:
        return set(IDENTIFIER.findall(self.old))

    @cached_property
    def blocks(self) -> set[str]:
        """Return the labels of the blocks that hold the new lines."""
        lines = [] if self.is_created else self.new_code[:: len(self.new_code) // 20 + 1]
        return {label for at in lines for label in self.outline.blocks_above(at, self.outline.depth(at))}

    def words_of_new_comments(self) -> Iterator[str]:
        comments = sorted(set(self.added).difference(self.new_code))
        return (word for at in comments for word in IDENTIFIER.findall(self.outline.lines[at]))

    def names_at_the_edits(self) -> Iterator[str]:
        yield from (name for label in sorted(self.blocks) for name in IDENTIFIER.findall(label)[-1:])
        yield from (name for at in self.new_code for name in IDENTIFIER.findall(self.outline.lines[at]))


class Change:
    """The changed files, laid over a tree."""

    def __init__(self, files: Sequence[ChangedFile], tree: Tree) -> None:
        self.files, self.tree = {file.path: file for file in files}, tree
        gone = {file.path for file in files if file.is_deleted}
        self.paths = {*tree.paths, *self.files} - gone

    def untouched_with(self, text: str, language: str) -> list[str]:
        """Return the files in this language that have the text, and that the change has left alone."""
        return [
            path for path in self.tree.files_holding(text) if path not in self.files and language_of(path) == language
        ]

    def in_language(self, language: str) -> list[ChangedFile]:
        return [file for file in self.files.values() if language_of(file.path) == language]

    def text(self, path: str) -> str:
        return self.files[path].new if path in self.files else self.tree.text(path) or ""
