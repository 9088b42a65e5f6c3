"""Finding a remembered file or block in today's tree, wherever it has gone since memory last learned."""

from collections.abc import Mapping, Sequence, Set
from functools import cache, cached_property
from typing import Protocol

from singularity.domain.base.section_file import SectionFile
from singularity.domain.places.finder import Span, find_blocks, is_same_block, search_word
from singularity.domain.places.labels import is_control_flow
from singularity.domain.places.outline import Outline


class Tree(Protocol):
    """Read access to a work tree's tracked files and their history."""

    @property
    def paths(self) -> Set[str]: ...

    def text(self, path: str) -> str | None: ...

    def text_at(self, commit: str, path: str) -> str | None: ...

    def log(self, commits: int) -> Sequence[tuple[str, Sequence[str]]]:
        """Return the subject and the files of the latest commits, newest first."""

    def renamed_since(self, commit: str) -> Mapping[str, str]: ...

    def supplement_to(self, lexicon_file: SectionFile) -> SectionFile | None:
        """Return the words of the files that differ from the lexicon's, if any are known."""

    def files_holding(self, text: str) -> Sequence[str]:
        """Return the files that have exactly this text."""

    def changes_of(self, commit: str, paths: Sequence[str]) -> str:
        """Return what the commit did to these files as a unified diff, or "" if the clone lacks it."""

    def gained_since(self, commit: str, word: str) -> Sequence[str]:
        """Return the files in which the count of this word has changed since the commit."""


MOST_SEARCHES = 3  # each asks git
MOST_SUSPECTS = 20


class TreeLookup:
    def __init__(self, tree: Tree, last_commit: str) -> None:
        self._tree, self._last_commit = tree, last_commit
        self._outlines: dict[str, Outline | None] = {}
        self._find = cache(find_blocks)
        self._searched: dict[tuple[str, ...], tuple[str, Outline, Span] | None] = {}

    def file(self, path: str) -> tuple[str, Outline] | None:
        if path not in self._tree.paths:
            path = self._renames.get(path, "")
        outline = self._outline(path)
        return (path, outline) if outline else None

    def block(self, path: str, blocks: Sequence[str]) -> tuple[str, Outline, Span] | None:
        """Find a block in its own file, or else in the only file that has gained it. Return None if it is gone."""
        if (found := self.file(path)) and (spans := self._find(found[1], tuple(blocks))):
            return *found, spans[-1]
        if not blocks or is_control_flow(blocks[0]) or not self._last_commit:
            return None
        if (path, *blocks) not in self._searched and len(self._searched) < MOST_SEARCHES:
            self._searched[path, *blocks] = self._search(path, blocks)
        return self._searched.get((path, *blocks))

    def _search(self, path: str, blocks: Sequence[str]) -> tuple[str, Outline, Span] | None:
        if not (was := self._formerly(path, blocks)):
            return None
        suspects = self._tree.gained_since(self._last_commit, search_word(blocks[0]))[:MOST_SUSPECTS]
        homes = [
            (suspect, outline, spans[-1])
            for suspect in suspects
            if (outline := self._outline(suspect)) and (spans := find_blocks(outline, blocks))
            if is_same_block(*was, outline, spans[-1][0]) and not self._formerly(suspect, blocks)
        ]
        return homes[0] if len(homes) == 1 else None

    def _formerly(self, path: str, blocks: Sequence[str]) -> tuple[Outline, Span] | None:
        """Return the block as it was when memory last learned, or None."""
        outline = Outline(path, self._tree.text_at(self._last_commit, path) or "")
        return (outline, spans[-1]) if (spans := find_blocks(outline, blocks)) else None

    @cached_property
    def _renames(self) -> Mapping[str, str]:
        return self._tree.renamed_since(self._last_commit) if self._last_commit else {}

    def _outline(self, path: str) -> Outline | None:
        if path not in self._outlines:
            text = self._tree.text(path)
            self._outlines[path] = None if text is None else Outline(path, text)
        return self._outlines[path]
