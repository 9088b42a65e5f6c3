"""The signals that a bug report is about a file: its words, names, frames and messages, and like fixes before it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import nlargest
from math import log, log1p, sqrt

from singularity.domain.leads import index as by_history
from singularity.domain.leads import tuning
from singularity.domain.leads.definitions import Definition, definitions_in
from singularity.domain.leads.guesses import file_number
from singularity.domain.leads.index import Index
from singularity.domain.leads.lexicon import DECLARED, DECLARED_WORD, IDENTIFIER, WORD, Lexicon
from singularity.domain.text.file_kinds import PROSE, SETTINGS, is_in_a_suite, kind_of
from singularity.domain.text.others_files import is_changelog
from singularity.domain.text.paths import file_name, folder_of
from singularity.domain.text.reports import Report
from singularity.domain.text.words import STOP_WORDS, VAGUE, compounds, split, squash, stem

Scores = dict[str, float]  # by path


class ReportSignals:
    def __init__(self, report: Report, lexicon: Lexicon, index: Index, text_of: Callable[[str], str | None]) -> None:
        self._report, self._lexicon, self._index, self._text_of = report, lexicon, index, text_of
        in_frames = _stems(" ".join(each.function for each in report.citations))
        self._asked = dict.fromkeys(in_frames, tuning.REPORT_PARTS[-1]) | _weighted(report, _stems)
        self._names = _weighted(report, _names_in)
        self._rarities: dict[str, float] = {}
        self._is_code: dict[str | None, bool] = {None: False}
        self.fixes = self._like_fixes()
        self._scores = {
            "words": self._by_words(WORD, self._asked),
            "words in what it declares": self._by_words(DECLARED_WORD, self._asked),
            "identifiers": self._by_words(IDENTIFIER, self._names),
            "declares a name": self._declaring(),
            "like fixes": self._fixed_there(),
        }
        self.citations = [each for each in report.citations if self._may_be_fixed(each.path)]
        self._cited = self._by_citations()
        self._written = set(report.files)
        self.definitions: dict[str, list[Definition]] = {}

    @property
    def has_clue(self) -> bool:
        """Return whether the code has more of the report than one word, which any text may share with it."""
        return len(self._rarities) > 1 or bool(self.citations)

    def of_the_candidates(self) -> dict[str, dict[str, float]]:
        """Return the signals of the few files that are worth reading, by path. Most go from 0 to 1."""
        tops = {name: max(scores.values(), default=0.0) or 1.0 for name, scores in self._scores.items()}
        rough: Scores = defaultdict(
            float, self._cited["innermost frame"] | self._cited["linked"] | dict.fromkeys(self._written, 1.0)
        )
        for name, scores in self._scores.items():
            for path in nlargest(4 * tuning.FILES_READ, scores, key=scores.__getitem__):
                rough[path] += tuning.ROUGHLY[name] * scores[path] / tops[name]
        paths = nlargest(tuning.FILES_READ, filter(self._may_be_fixed, rough), key=rough.__getitem__)
        weights = {word: self._asked[word] * self._rarities[word] for word in self._asked if word in self._rarities}
        words = {word: weights[word] for word in nlargest(tuning.WORDS_SEARCHED, weights, key=weights.__getitem__)}
        texts = {path: self._text_of(path) or "" for path in paths}
        self.definitions = {path: definitions_in(path, texts[path], words, self._names.keys()) for path in paths}
        paths = [path for path in paths if not _are_tests(self.definitions[path])]
        best = {path: max((each.score for each in self.definitions[path]), default=0.0) for path in paths}
        whole, top = sum(words.values()) or 1.0, max(best.values(), default=0.0) or 1.0
        return {
            path: {name: scores.get(path, 0.0) / tops[name] for name, scores in self._scores.items()}
            | {name: scores.get(path, 0.0) for name, scores in self._cited.items()}
            | self._of_its_path(path)
            | {
                "always": 1.0,
                "a definition": best[path] / top,
                "much of the report": best[path] / whole,
                "a message": float(any(_has_message(texts[path], each) for each in self._report.messages)),
            }
            for path in paths
        }

    def _may_be_fixed(self, path: str | None) -> bool:
        if path not in self._is_code and path:
            self._is_code[path] = not (kind_of(path) in PROSE | SETTINGS or is_in_a_suite(path) or is_changelog(path))
        return self._is_code[path]

    def _by_words(self, kind: str, weights: Mapping[str, float]) -> Scores:
        """Score the files by BM25. Words that are nearly everywhere cost most and say least, so they go first."""
        lexicon, left, weighed = self._lexicon, tuning.ENTRIES_FOR_A_REPORT, []
        known = [(entries, word) for word in weights if (entries := lexicon.entries(kind, word))]
        for entries, word in sorted(known, key=lambda each: len(each[0]) / weights[each[1]]):
            if (left := left - len(entries)) < 0:
                break
            rarity = log(1 + (lexicon.size - len(entries) + 0.5) / (len(entries) + 0.5))
            if kind == WORD:
                self._rarities[word] = rarity
            weighed.append((entries, weights[word] * rarity))
        scores = lexicon.by_bm25(weighed, tuning.SATURATION, tuning.BY_LENGTH, tuning.CODE_IS_LONGER)
        best = nlargest(20 * tuning.FILES_READ, scores, key=scores.__getitem__)
        return {path: scores[file] for file in best if (path := lexicon.paths[file]) and self._may_be_fixed(path)}

    def _declaring(self) -> Scores:
        """Score the files by the report's names that they declare. A name that several declare is shared among them."""
        scores: Scores = defaultdict(float)
        for name, weight in self._names.items():
            paths = list(filter(self._may_be_fixed, self._lexicon.paths_in(self._lexicon.entries(DECLARED, name))))
            for path in paths:
                scores[path] += weight / len(paths)
        return scores

    def _like_fixes(self) -> list[tuple[int, float]]:
        """Return the earlier tasks whose words are most like the report's, each with its score."""
        index, scores = self._index, defaultdict[int, float](float)
        for word, weight in (self._asked | self._names).items():
            if tasks := index.find(by_history.WORD, word):
                rarity = log(len(index.changed) / len(tasks))
                for task in tasks[-tuning.LATEST_USES :]:
                    scores[task] += weight * rarity / sqrt(index.lengths[task] + tuning.SHORT_SUBJECT)
        return nlargest(2 * tuning.SIMILAR_TASKS, scores.items(), key=lambda each: each[1])

    def _fixed_there(self) -> Scores:
        scores: Scores = defaultdict(float)
        for task, score in self.fixes:
            paths = [path for file in self._index.changed[task] if self._may_be_fixed(path := self._index.paths[file])]
            for path in paths:
                scores[path] += score**2 / len(paths)
        return {path: sqrt(score) for path, score in scores.items()}

    def _by_citations(self) -> dict[str, Scores]:
        cited = self.citations
        frames = list(dict.fromkeys(each.path for each in reversed(cited) if not each.is_link))
        return {
            "innermost frame": {path: 1 / (1 + depth) ** 2 for depth, path in enumerate(frames)},
            "a frame": dict.fromkeys(frames, 1.0),
            "linked": {each.path: 1.0 for each in cited if each.is_link},
        }

    def _of_its_path(self, path: str) -> dict[str, float]:
        own, folder = _stems(file_name(path)), _stems(folder_of(path).rpartition("/")[2])
        title = set(_stems(self._report.title))
        file = file_number(self._index, path)
        changes = len(self._index.find(by_history.FILE, file)) / max(len(self._index.changed), 1)
        return {
            "its name in the title": sum(word in title for word in own) / max(len(own), 1),
            "its name": sum(min(self._asked.get(word, 0.0) / 2, 1.0) for word in own) / max(len(own), 1),
            "its folder": sum(min(self._asked.get(word, 0.0) / 2, 1.0) for word in folder) / max(len(folder), 1),
            "written out": float(path in self._written),
            "often changed": log1p(100 * changes) / 2,
        }


def _weighted(report: Report, find: Callable[[str], Iterable[str]]) -> dict[str, float]:
    """Return what `find` finds in the report's parts, weighted by the part and a little by repetition."""
    weights: dict[str, float] = defaultdict(float)
    for text, weight in zip((report.title, report.prose, report.code), tuning.REPORT_PARTS, strict=True):
        for word, times in Counter(find(text[: tuning.PART_READ])).items():
            weights[word] += weight * (1 + log(times))
    return dict(weights)


def _stems(text: str) -> list[str]:
    stems = (stem(word) for word in split(text) if word not in STOP_WORDS and len(word) > 1 and not word.isdigit())
    return [word for word in stems if word not in VAGUE]


def _names_in(text: str) -> list[str]:
    """Return the identifiers of several words, and the single words that are called or set in backticks."""
    return [*compounds(text), *(squash(a or b) for a, b in re.findall(r"\b([A-Za-z]{4,})\(|`([A-Za-z]{4,})`", text))]


def _are_tests(definitions: Sequence[Definition]) -> bool:
    return 2 * sum(each.name.lower().startswith("test") for each in definitions) > len(definitions)


def _has_message(text: str, message: str) -> bool:
    """Return whether the text has a few words of the message in a row. The others may be values."""
    words = message.split()
    runs = (
        " ".join(words[at : at + tuning.WORDS_OF_A_MESSAGE]) for at in range(len(words) - tuning.WORDS_OF_A_MESSAGE + 1)
    )
    return any(run in text for run in runs)
