"""The test files that are likeliest to cover a change: by their names, by what they mention, and by history."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import log

from singularity.domain.leads import tuning
from singularity.domain.leads.guesses import changes_to
from singularity.domain.leads.index import Index
from singularity.domain.leads.lexicon import IDENTIFIER, WORD, Lexicon, counts_in
from singularity.domain.text.file_kinds import holds_tests, is_code, is_in_a_suite
from singularity.domain.text.paths import file_name, folder_of, name_key
from singularity.domain.text.words import split, squash

Scores = dict[str, float]  # by path


def tests_for(
    edited: Sequence[str], names: Iterable[str], index: Index, lexicon: Lexicon | None, paths: Collection[str]
) -> Scores:
    """Return the test files for a change, the likeliest first. `names` are the identifiers at and around its edits."""
    code = [path for path in edited if is_code(path) and not is_in_a_suite(path)][: tuning.FILES_TO_TEST]
    signals = {
        "changed with them": _changed_with(code, index),
        "named after one": _named_after(code, paths),
        "mentions its names": _mentioning(names, lexicon) if lexicon else {},
        "imports one": _mentioning(map(file_name, code), lexicon) if lexicon else {},
    }
    total: Scores = defaultdict(float)
    for signal, scores in signals.items():
        for path, score in scores.items():
            total[path] += tuning.TEST_SIGNS[signal] * score
    likely = (path for path, score in total.items() if score >= tuning.A_TEST_OF_IT and path in paths)
    return {path: total[path] for path in sorted(likely, key=lambda path: (-total[path], path))}


def worth_running(scores: Scores) -> list[str]:
    """Return the tests that are nearly as likely as the first."""
    return [path for path, score in scores.items() if score >= tuning.RUN_TOO * max(scores.values())]


def _changed_with(code: Sequence[str], index: Index) -> Scores:
    """Score the tests by their share of each file's latest changes. A change with many tests says less of each."""
    scores: Scores = defaultdict(float)
    for path in code:
        latest = changes_to(index, path)[-tuning.LATEST_WITH_A_FILE :]
        weights = [tuning.TESTS_FADING**age for age in range(len(latest))]
        for task, weight in zip(reversed(latest), weights, strict=True):
            tests = [each for file in index.changed[task] if holds_tests(each := index.paths[file])]
            for test in tests:
                scores[test] += weight / len(tests) ** 0.5 / (sum(weights) + 1)
    return scores


def _named_after(code: Sequence[str], paths: Collection[str]) -> Scores:
    """Score the tests that have a file's name. Of several, the one that shares most of its folders counts in full."""
    scores: Scores = {}
    for path in code:
        name, folders = file_name(path).lower()[:3], set(folder_of(path).split("/"))
        alike = (each for each in paths if name in each.lower() and name_key(each) == name_key(path))
        shared = {each: len(folders.intersection(each.split("/"))) for each in alike if holds_tests(each)}
        scores |= {each: (count + 1) / (max(shared.values()) + 1) for each, count in shared.items()}
    return scores


def _mentioning(names: Iterable[str], lexicon: Lexicon) -> Mapping[str, float]:
    """Score the tests that have the names, rare ones most, as a share of what one with all of them would get."""
    scores: Scores = defaultdict(float)
    whole = 0.0
    for name in list(dict.fromkeys(names))[: tuning.MOST_NAMES]:
        entries = lexicon.entries(IDENTIFIER if len(split(name)) > 1 else WORD, squash(name))
        if 0 < len(entries) <= tuning.COMMON_NAME * 3:
            tests = {
                path: n for file, n in counts_in(entries).items() if (path := lexicon.paths[file]) and holds_tests(path)
            }
            rarity = log(lexicon.size / len(entries) + 1) / max(len(tests), 1) ** 0.5
            whole += rarity * bool(tests)
            for path, times in tests.items():
                scores[path] += rarity * times / (times + 1)
    return {path: score / (whole + 2) for path, score in scores.items()}
