"""Signals that a replay lacks: where the task's words, names and quotes occur in the code, and unfinished work."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import nsmallest
from itertools import pairwise
from math import log, log1p, sqrt

from singularity.domain.leads.lexicon import DECLARED, DECLARED_WORD, IDENTIFIER, PAIR, WORD, Lexicon, counts_in
from singularity.domain.leads.signals import Signals
from singularity.domain.leads.tuning import (
    CANDIDATES_FROM_CODE,
    COMMON_NAME,
    MOST_ENTRIES,
    MOST_NAMES,
    MOST_QUOTES,
    MOST_WORDS,
    SUSPECTS,
    USUAL_LINES,
)
from singularity.domain.places.outline import is_document
from singularity.domain.text.words import STOP_WORDS, VAGUE, compounds, split, stem

Scores = dict[int, float]  # by the lexicon's file number


class CodeSignals:
    def __init__(self, lexicon: Lexicon, text_of: Callable[[str], str | None], signals: Signals) -> None:
        self._lexicon, self._task, self._situation = lexicon, signals.task, signals.situation
        self._unfinished = signals.situation.unfinished()
        self._numbers = {path: file for file, path in enumerate(lexicon.paths) if path}
        stems = _stems(signals.task.wanted)
        spelled = compounds(signals.task.wanted)[:MOST_NAMES]
        self._scores = self._by_words(word for word in dict.fromkeys(stems) if word not in VAGUE) | {
            "pairs in the file": self._shares(PAIR, [f"{a} {b}" for a, b in pairwise(stems[: 4 * MOST_NAMES])]),
            "uses a name": self._shares(IDENTIFIER, spelled),
            "declares a name": self._shares(DECLARED, spelled),
            "has a quote": self._by_quotes(signals.task.quotes[:MOST_QUOTES], text_of),
        }
        self._tops = {name: max(scores.values(), default=1.0) for name, scores in self._scores.items()}

    @property
    def has_clue(self) -> bool:
        """Return whether the task has a name or quote from the code, or is a prompt that refers to earlier work.

        Single words do not count: any text shares some with any code.
        """
        is_named = any(self._scores[name] for name in ("uses a name", "has a quote"))
        return is_named or (self._task.is_spoken and self._task.looks_back)

    def candidates(self) -> list[str]:
        total: Scores = defaultdict(float)
        for scores in self._scores.values():
            for file, score in scores.items():
                total[file] += score / (1 + score)
        ranked = sorted([(-score, path) for file, score in total.items() if (path := self._lexicon.paths[file])])
        return [path for _, path in ranked[:CANDIDATES_FROM_CODE]]

    def of(self, path: str) -> dict[str, float]:
        """Return a file's signals. Each score is given twice: scaled to below 1, and as a share of the best file's."""
        unfinished = self._unfinished.get(path, 0.0)
        found = {
            "later task": float(self._situation.is_later),
            "a document": float(is_document(path)),
            "unfinished": unfinished * (not self._task.is_plan),
            "unfinished, as the task says": unfinished * self._task.looks_back,
        }
        if (file := self._numbers.get(path)) is None:
            return found | {"newer than the lexicon": float(any(path in files for files in self._situation.latest))}
        for name, scores in self._scores.items():
            if score := scores.get(file):
                found[name] = score / (1 + score)
                found[f"{name}, of the best"] = score / self._tops[name]
        return found

    def _by_words(self, words: Iterable[str]) -> dict[str, Scores]:
        lines, everything = self._lexicon.lines, sum(self._lexicon.lines)
        rarest = _rarest(words, self._lexicon)
        rarities = {word: log((self._lexicon.size + 1) / (len(entries) + 0.5)) for word, entries in rarest.items()}
        often: Scores = defaultdict(float)
        densely: Scores = defaultdict(float)
        mostly: Scores = defaultdict(float)
        declared: Scores = defaultdict(float)
        for word, entries in rarest.items():
            weight, counts = rarities[word] / sum(rarities.values()), counts_in(entries)
            total = sum(counts.values()) or 1
            sparseness, of_one = everything / total / USUAL_LINES, weight / sqrt(total)
            for file, times in counts.items():
                room = lines[file] / USUAL_LINES + 1
                often[file] += weight * times / (times + room)
                densely[file] += weight * log1p(times / room * sparseness)
                mostly[file] += of_one * sqrt(times)
            for file, share in self._shares(DECLARED_WORD, [word]).items():
                declared[file] += weight * share
        return {
            "words in the file": often,
            "words, for its length": densely,
            "words, of all their uses": mostly,
            "words in what it declares": declared,
        }

    def _shares(self, kind: str, names: Iterable[str]) -> Scores:
        """Score files by the names that they have. Each name is split among its files, by how often they have it."""
        scores: Scores = defaultdict(float)
        for name in dict.fromkeys(names):
            if len(entries := self._lexicon.entries(kind, name)) <= COMMON_NAME:
                total = sum((counts := counts_in(entries)).values())
                for file, times in counts.items():
                    scores[file] += sqrt(times / total)
        return scores

    def _by_quotes(self, quotes: Iterable[str], text_of: Callable[[str], str | None]) -> Scores:
        scores: Scores = defaultdict(float)
        for quote in quotes:
            for file in (holders := files_quoting(quote, self._lexicon, text_of)):
                scores[file] += 1 / len(holders)
        return scores


def files_quoting(quote: str, lexicon: Lexicon, text_of: Callable[[str], str | None]) -> list[int]:
    """Return files that contain the quote. The lexicon knows no word order, so a few with all its words are read."""
    if not (uses := [counts_in(entries) for entries in _rarest(_stems(quote), lexicon).values()]):
        return []
    paths = ((file, lexicon.paths[file]) for file in set(uses[0]).intersection(*uses))
    suspects = nsmallest(SUSPECTS, ((-min(each[file] for each in uses), path, file) for file, path in paths if path))
    return [file for _, path, file in suspects if as_printed(quote) in as_printed(text_of(path) or "")]


def as_printed(code: str) -> str:
    """Return the code with one space for each run of white space, whether that is written out or escaped."""
    return " ".join(code.replace("\\n", " ").replace("\\t", " ").split())


def _rarest(words: Iterable[str], lexicon: Lexicon) -> dict[str, Sequence[int]]:
    known = [(word, entries) for word in words if (entries := lexicon.entries(WORD, word))]
    rarest, left = {}, MOST_ENTRIES
    for word, entries in sorted(known, key=lambda each: len(each[1]))[:MOST_WORDS]:
        if (left := left - len(entries)) >= 0:
            rarest[word] = entries
    return rarest


def _stems(text: str) -> list[str]:
    return [stem(word) for word in split(text) if word not in STOP_WORDS and len(word) > 1]
