"""The signals that a task edits a file. A subject's ranking weighs them; nothing here decides."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from heapq import nlargest
from itertools import compress
from math import log, sqrt

from singularity.domain.leads.index import CODE_WORD, FILE, FOLDER_WORD, KIND, NAME, NAME_WORD, SCOPE, WORD, Index
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.leads.tuning import (
    CANDIDATES_BY_SIGNAL,
    COMMON_IN_CODE,
    HALF_LIFE,
    LATEST_USES,
    LENGTH_PENALTY,
    LONGEST_FILE_NAME,
    MOST_WORDS,
    NAMING_WORDS,
    OLD_VOTE,
    SHORT_HALF_LIFE,
    SIMILAR_TASKS,
    VOTE_FOR_NONE,
    YOUNG,
)
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.path_sets import bases_of
from singularity.domain.text.paths import folder_of, name_key, name_terms, paths_named
from singularity.domain.text.task import PLAN, Task
from singularity.domain.text.words import REMEMBERED, VAGUE, phrases, split, squash, terms

Shares = dict[int, float]  # by file number

_is_test = lru_cache(REMEMBERED)(is_test)


class Signals:
    def __init__(self, index: Index, task: Task, situation: RecentWork) -> None:
        self._index, self._now = index, len(index.changed)
        named, self.written_out = paths_named(task.wanted, situation.paths)
        self.written_out |= {} if task.is_plan else dict.fromkeys(named, 1.0)
        # Files that the agent already knows of: not worth naming, but the best sign of what else it will need.
        self.given = list(dict.fromkeys([*(named if task.is_plan else ()), *reversed(situation.edited)]))
        self.just_changed = situation.just_changed()
        self.task, self.situation = task, situation
        self._asks_for_tests = "test" in task.wanted[:PLAN].lower()
        asked = [word for word in terms(task.wanted) if self._now >= YOUNG or word not in VAGUE]
        rarity = {word: self._rarity(len(uses)) for word in asked if (uses := index.find(WORD, word))}
        self.words = dict(nlargest(MOST_WORDS, rarity.items(), key=lambda item: item[1]))
        self._asked = set(asked)
        # A long text names things in passing.
        self._brevity: float = min(1.0, sqrt(MOST_WORDS / 2 / max(len(asked), 1)))
        runs = phrases(split(task.wanted)[:NAMING_WORDS], LONGEST_FILE_NAME)
        self.names = {squash("".join(run)): len(run) for run in runs}
        self.overlap = self._overlap(len(asked))
        self.neighbours = self._neighbours()
        self._similar, self._similar_folders = self._votes()
        self._best_word, self._all_words = self._by_words()
        self._scope_name = squash(task.scope)
        self._scope = self.shares(index.find(SCOPE, self._scope_name)) if task.scope else {}
        self._kind = self.shares(index.find(KIND, task.kind)) if task.kind else {}
        self._habitual = self.shares(range(self._now))
        self._in_name = self._word_matches(NAME_WORD, asked)
        self._in_folder = self._word_matches(FOLDER_WORD, asked)
        self._in_code = self._word_matches(CODE_WORD, asked)
        rarities = {word: self.rarity_of(word) for word in asked[: 4 * MOST_WORDS]}
        whole = 1 + sum(rarities.values())
        self.worked_on = situation.worked_on({word: rarity / whole for word, rarity in rarities.items()})
        self._top_code = max(self._in_code.values(), default=1.0)
        # The gate weighs one task under several rankings.
        self._of_files: dict[tuple[str, int], dict[str, float]] = {}
        self._beside_files: dict[int, Shares] = {}

    @property
    def has_clue(self) -> bool:
        """Return whether the task shares a word with anything known, or comes with files.

        Without this test, the busiest files would be offered for any text at all.
        """
        return bool(self.words or self._in_name or self._in_code or self.written_out or self.given)

    def candidates(self) -> list[int]:
        """Return the numbers of the files that some signal points to."""
        sources = (self._similar, self._best_word, self._scope, self._in_name, self._in_code)
        found = {file for shares in sources for file in _best(shares, CANDIDATES_BY_SIGNAL)}
        named = (files for name in self.names if len(files := self._index.find(NAME, name)) <= CANDIDATES_BY_SIGNAL)
        return sorted(found.union(_best(self._habitual, 3), *named))

    def recently_changed(self) -> list[str]:
        """Return the files of the latest commits, which memory may not have learned from yet."""
        return [
            *self.just_changed,
            *nlargest(CANDIDATES_BY_SIGNAL // 2, self.worked_on, key=self.worked_on.__getitem__),
        ]

    def names_file(self, path: str) -> bool:
        return path in self.written_out or squash(path.rpartition("/")[2].partition(".")[0]) in self.names

    def named_among(self, paths: Collection[str]) -> list[str]:
        """Return the paths whose file names the task mentions, whether or not a record has touched them."""
        openings = {name[:3] for name in self.names}
        likely = compress(paths, [base[:3].lower() in openings for base in bases_of(paths)])
        return sorted(path for path in likely if name_key(path) in self.names)[: 2 * CANDIDATES_BY_SIGNAL]

    def of(self, path: str, file: int) -> dict[str, float]:
        """Return a file's signals, most of them between 0 and 1. `file` is -1 if no record has touched it."""
        if (path, file) not in self._of_files:
            self._of_files[path, file] = self._of(path, file)
        return self._of_files[path, file]

    def shares_beside(self, file: int) -> Shares:
        """Return, for each file, the share of this one's changes that changed it too."""
        if file not in self._beside_files:
            self._beside_files[file] = self.shares(self._index.find(FILE, file))
        return self._beside_files[file]

    def _of(self, path: str, file: int) -> dict[str, float]:
        key, uses = name_key(path), self._index.find(FILE, file)
        named = self._brevity * (key in self.names)
        own_words = name_terms(path)
        folder = self._similar_folders.get(folder_of(path), 0.0)
        age = self._now - uses[-1] if uses else self._now + HALF_LIFE
        similar = self._similar.get(file, 0.0)
        return {
            "bias": 1.0,
            "long task": 1 - self._brevity,
            "plan": float(self.task.is_plan),
            "just changed": self.just_changed.get(path, 0.0),
            "just changed, in talk": self.just_changed.get(path, 0.0) * (self.task.is_talk and not self.task.is_plan),
            "a test, as asked": float(self._asks_for_tests and _is_test(path)),
            "just changed, for a like task": self.worked_on.get(path, 0.0),
            "never changed": float(not uses),
            "a test": float(_is_test(path)),
            "similar": sqrt(similar),
            "very similar": similar * (self.neighbours[0][1] if self.neighbours else 0.0),
            "best word": self._best_word.get(file, 0.0),
            "all words": sqrt(self._all_words.get(file, 0.0)),
            "scope": sqrt(self._scope.get(file, 0.0)),
            "kind": sqrt(self._kind.get(file, 0.0)),
            "habitual": sqrt(self._habitual.get(file, 0.0)),
            "recent": 0.5 ** (age / SHORT_HALF_LIFE),
            "alive": 0.5 ** (age / HALF_LIFE),
            "written out": self.written_out.get(path, 0.0),
            "named": named,
            "named alone": named / max(len(self._index.find(NAME, key)), 1),
            "named at length": named * (self.names.get(key, 0) > 1),
            "named in scope": float(bool(key) and key == self._scope_name),
            "named in a likely folder": named * sqrt(folder),
            "likely folder": folder,
            "words of the name": self._brevity * len(own_words & self._asked) / max(len(own_words), 1),
            "rare words of the name": self._in_name.get(file, 0.0),
            "words of the folder": self._in_folder.get(file, 0.0),
            "words of the code": self._in_code.get(file, 0.0),
            "most words of the code": (self._in_code.get(file, 0.0) / self._top_code) ** 2,
        }

    def shares(self, tasks: Sequence[int]) -> Shares:
        """Return, for each file, the share of these tasks that changed it.

        Recent tasks weigh more, and a small sample is discounted.
        """
        votes: Shares = defaultdict(float)
        total, changed, now = 1.0, self._index.changed, self._now
        for task in tasks[-LATEST_USES:]:
            weight = _recency(now - task) + OLD_VOTE
            total += weight
            for file in changed[task]:
                votes[file] += weight
        return {file: vote / total for file, vote in votes.items()}

    def recency(self, task: int) -> float:
        return _recency(self._now - task)

    def rarity_of(self, word: str) -> float:
        """Return a word's rarity from 0 to 1, where 1 is a word that at most one earlier task had."""
        return self._rarity(len(self._index.find(WORD, word)) or 1) / (self._rarity(1) or 1.0)

    def _rarity(self, uses: int) -> float:
        return log(1 + self._now / uses)

    def _overlap(self, asked: int) -> dict[int, float]:
        """Return, for each earlier task, the share of this task's words that it has. Rare words count most."""
        unknown = min(asked, MOST_WORDS) - len(self.words)
        whole = sum(rarity**2 for rarity in self.words.values()) + unknown * self._rarity(1) ** 2 / 4
        overlap: dict[int, float] = defaultdict(float)
        for word, rarity in self.words.items():
            share = rarity**2 / whole
            for task in self._index.find(WORD, word)[-4 * LATEST_USES :]:
                overlap[task] += share
        return overlap

    def _neighbours(self) -> list[tuple[int, float]]:
        """Return the most similar earlier tasks, preferring short and recent ones among those that overlap most."""

        def similarity(task: int) -> float:
            brevity: float = min(1.0, len(self.words) / self._index.lengths[task]) ** LENGTH_PENALTY
            return self.overlap[task] * brevity * (1 + self.recency(task)) / 2

        overlapping = nlargest(10 * SIMILAR_TASKS, self.overlap, key=lambda task: (self.overlap[task], task))
        return nlargest(SIMILAR_TASKS, ((task, similarity(task)) for task in overlapping), key=lambda item: item[1])

    def _votes(self) -> tuple[Shares, dict[str, float]]:
        files: Shares = defaultdict(float)
        folders: dict[str, float] = defaultdict(float)
        total = sum(similarity**2 for _, similarity in self.neighbours) + VOTE_FOR_NONE
        for task, similarity in self.neighbours:
            for file in self._index.changed[task]:
                files[file] += similarity**2 / total
            for folder in {folder_of(self._index.paths[file]) for file in self._index.changed[task]}:
                folders[folder] += similarity**2 / total
        return files, folders

    def _by_words(self) -> tuple[Shares, Shares]:
        best: Shares = defaultdict(float)
        mean: Shares = defaultdict(float)
        total = sum(self.words.values())
        for word, rarity in self.words.items():
            for file, share in self.shares(self._index.find(WORD, word)).items():
                mean[file] += share * rarity / total
                if share > best[file]:
                    best[file] = share
        return best, mean

    def _word_matches(self, kind: str, words: Iterable[str]) -> Shares:
        """Return how much of the task's rare vocabulary each file has, scaled to below 1."""
        found: Shares = defaultdict(float)
        for word in words:
            if 0 < len(files := self._index.find(kind, word)) <= COMMON_IN_CODE:
                weight = self._brevity / sqrt(len(files))
                for file in files:
                    found[file] += weight
        return {file: weight / (1 + weight) for file, weight in found.items()}


@cache
def _recency(age: int) -> float:
    return float(0.5 ** (age / HALF_LIFE))


def _best(shares: Mapping[int, float], count: int) -> list[int]:
    return nlargest(count, shares, key=shares.__getitem__)
