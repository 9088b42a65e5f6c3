"""What the tree and the history know of a task's words."""

from collections import defaultdict
from functools import cached_property
from heapq import nlargest
from itertools import pairwise
from math import log

from singularity.domain.leads import index as by_history
from singularity.domain.leads.index import Index
from singularity.domain.leads.lexicon import IDENTIFIER, PAIR, WORD, Lexicon, counts_in
from singularity.domain.picking import tuning
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, VAGUE, compounds, split, squash, stem


class TreeWords:
    def __init__(self, task: Task, lexicon: Lexicon | None, index: Index) -> None:
        self._task, self._lexicon, self._index = task, lexicon, index
        self.size = lexicon.size if lexicon else 0  # files

    def files_with(self, name: str) -> int:
        """Return how many files have the name, in any spelling."""
        if not (self._lexicon and (words := split(name))):
            return 0
        as_one = len(self._lexicon.entries(WORD, stem("".join(words))))
        return max(as_one, len(self._lexicon.entries(IDENTIFIER, squash(name))))

    def paths_with(self, name: str) -> dict[str, int]:
        """Return how often each file has the name, also as part of a longer identifier. It may hold a few too many."""
        stems = [stem(word) for word in split(name) if word not in STOP_WORDS and len(word) > 1]
        if not (self._lexicon and stems):
            return {}
        keys = [(PAIR, f"{a} {b}") for a, b in pairwise(stems)] or [(WORD, stems[0])]
        first, *others = (counts_in(self._lexicon.entries(*key)) for key in keys)
        found = {file: min([count, *(each.get(file, 0) for each in others)]) for file, count in first.items()}
        return {path: count for file, count in found.items() if count and (path := self._lexicon.paths[file])}

    def is_in_messages(self, word: str) -> bool:
        return bool(self._index.find(by_history.WORD, stem(word)))

    def lines_of(self, path: str) -> int:
        return self._lines.get(path, 0)

    @cached_property
    def likest_files(self) -> dict[str, float]:
        """Return the files that share most with the task for their length, by BM25, the best first."""
        if not (lexicon := self._lexicon):
            return {}
        text = self._task.wanted
        stems = {stem(word) for word in split(text) if word not in STOP_WORDS and len(word) > 1} - VAGUE
        keys = [*((WORD, each) for each in sorted(stems)), *((IDENTIFIER, each) for each in compounds(text))]
        usual = sum(lexicon.lines) / lexicon.size
        scores: dict[int, float] = defaultdict(float)
        left = tuning.MOST_ENTRIES
        for entries in sorted(filter(None, (lexicon.entries(*key) for key in keys)), key=len):
            if (left := left - len(entries)) < 0:
                break
            rarity = log((lexicon.size + 1) / (len(entries) + 0.5))
            for file, times in counts_in(entries).items():
                length = 1 - tuning.BY_LENGTH + tuning.BY_LENGTH * lexicon.lines[file] / usual
                scores[file] += rarity * times / (times + tuning.SATURATION * length)
        best = nlargest(tuning.LIKEST_FILES, scores, key=scores.__getitem__)
        return {path: scores[file] for file in best if (path := lexicon.paths[file])}

    @cached_property
    def _lines(self) -> dict[str | None, int]:
        return dict(zip(self._lexicon.paths, self._lexicon.lines, strict=True)) if self._lexicon else {}
