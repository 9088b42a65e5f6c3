"""What the tree and the history know of a task's words."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from heapq import nlargest
from itertools import accumulate, pairwise
from math import log

from singularity.domain.leads import index as by_history
from singularity.domain.leads.index import Index
from singularity.domain.leads.lexicon import DECLARED, IDENTIFIER, PAIR, WORD, Lexicon, counts_in
from singularity.domain.picking import tuning
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, VAGUE, compounds, split, squash, stem


class TreeWords:
    def __init__(self, task: Task, lexicon: Lexicon | None, index: Index) -> None:
        self._task, self._lexicon, self._index = task, lexicon, index
        self.size = lexicon.size if lexicon else 0  # files
        self._counts: dict[str, int] = {}

    def files_with(self, name: str) -> int:
        """Return how many files have the name, in any spelling."""
        if name not in self._counts and self._lexicon and (words := split(name)):
            as_one = len(self._lexicon.entries(WORD, stem("".join(words))))
            self._counts[name] = max(as_one, len(self._lexicon.entries(IDENTIFIER, squash(name))))
        return self._counts.get(name, 0)

    def paths_with(self, name: str) -> dict[str, int]:
        """Return how often each file has the name, also as part of a longer identifier. It may hold a few too many."""
        stems = [stem(word) for word in split(name) if word not in STOP_WORDS and len(word) > 1]
        if not (self._lexicon and stems):
            return {}
        keys = [(PAIR, f"{a} {b}") for a, b in pairwise(stems)] or [(WORD, stems[0])]
        first, *others = (counts_in(self._lexicon.entries(*key)) for key in keys)
        found = {file: min([count, *(each.get(file, 0) for each in others)]) for file, count in first.items()}
        return {path: count for file, count in found.items() if count and (path := self._lexicon.paths[file])}

    def paths_declaring(self, name: str) -> list[str]:
        return self._lexicon.paths_in(self._lexicon.entries(DECLARED, squash(name))) if self._lexicon else []

    def is_in_messages(self, word: str) -> bool:
        return bool(self._index.find(by_history.WORD, stem(word)))

    @cached_property
    def lately_changed(self) -> Counter[str]:
        """Return how many of the latest records changed each file."""
        return Counter(self._index.paths[file] for files in self._index.changed[-tuning.LATELY :] for file in files)

    @property
    def records(self) -> int:
        return len(self._index.changed)

    @property
    def paths(self) -> list[str]:
        return [path for path in self._lines if path]

    def lines_of(self, path: str) -> int:
        return self._lines.get(path, 0)

    @cached_property
    def likest_files(self) -> dict[str, float]:
        """Return the files that share most with the task for their length, by BM25, the best first."""
        if not (lexicon := self._lexicon):
            return {}
        rarest = self._entries[: bisect_right(list(accumulate(map(len, self._entries))), tuning.MOST_ENTRIES)]
        scores = lexicon.by_bm25(((each, self._rarity(each)) for each in rarest), tuning.SATURATION, tuning.BY_LENGTH)
        best = nlargest(tuning.LIKEST_FILES, scores, key=scores.__getitem__)
        return {path: scores[file] for file in best if (path := lexicon.paths[file])}

    @property
    def share_unknown(self) -> float:
        """Return the share of the task's words that no file has."""
        return sum(not entries for entries in self._entries) / (len(self._entries) + 1)

    @property
    def share_in_one_file(self) -> float:
        """Return how much of the task the likest file has. What is still to be written stands in none."""
        return next(iter(self.likest_files.values()), 0.0) / (sum(map(self._rarity, self._entries)) + 1)

    @property
    def lead_of_one_file(self) -> float:
        """Return how far the likest file is ahead of the fifth, as a share of its score."""
        best = list(self.likest_files.values())[: tuning.FILES_IN_THE_LEAD]
        return 1 - best[-1] / best[0] if best else 0.0

    @cached_property
    def _entries(self) -> list[Sequence[int]]:
        """Return the lexicon's entries for each of the task's words and identifiers, the rarest first."""
        text = self._task.wanted
        stems = {stem(word) for word in split(text) if word not in STOP_WORDS and len(word) > 1} - VAGUE
        keys = [*((WORD, each) for each in sorted(stems)), *((IDENTIFIER, each) for each in compounds(text))]
        return sorted((self._lexicon.entries(*key) for key in keys), key=len) if self._lexicon else []

    def _rarity(self, entries: Sequence[int]) -> float:
        return log((self.size + 1) / (len(entries) + 0.5))

    @cached_property
    def _lines(self) -> dict[str | None, int]:
        return dict(zip(self._lexicon.paths, self._lexicon.lines, strict=True)) if self._lexicon else {}
