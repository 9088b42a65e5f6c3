"""The test files that are likeliest to cover a change: by their names, by what they mention, and by history."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import log
from posixpath import basename

from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.leads.guesses import changes_to
from singularity.domain.leads.index import Index
from singularity.domain.leads.lexicon import IDENTIFIER, WORD, Lexicon, counts_in
from singularity.domain.review import tuning
from singularity.domain.review.change import ChangedFile
from singularity.domain.review.company import company_nearby
from singularity.domain.review.members import Addition, tests_of
from singularity.domain.text.file_kinds import holds_tests, is_code, is_in_a_suite
from singularity.domain.text.paths import file_name, folder_of, name_key
from singularity.domain.text.words import split, squash

Scores = dict[str, float]  # by path


def tests_for(
    files: Sequence[ChangedFile], additions: Sequence[Addition], recall_file: RecallFile, paths: Collection[str]
) -> Scores:
    """Return the test files for a change to these files, the likeliest first."""
    files, lexicon = files[: tuning.MOST_FILES], recall_file.lexicon
    code = [file.path for file in files if is_code(file.path) and not is_in_a_suite(file.path)][: tuning.FILES_TO_TEST]
    tests = list(filter(holds_tests, paths))
    names = (name for file in files for name in file.names_at_the_edits())
    signals = {
        "a step of its workflow": dict(test for addition in additions for test in tests_of(addition)),
        "changed with them": _changed_with(code, recall_file.index),
        "changed with those lines": _changed_nearby(files, recall_file),
        "mentions its names": _mentioning(names, lexicon) if lexicon else {},
        "imports one": _mentioning(map(file_name, code), lexicon) if lexicon else {},
        "named after one": _named_after(code, tests),
        "named after its folder": _named((basename(folder_of(path)) for path in code), tests),
        "named in a comment": _named((word for file in files for word in file.words_of_new_comments()), tests),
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
        latest = changes_to(index, path)[-tuning.CHANGES_TO_A_FILE :]
        weights = [tuning.TESTS_FADING**age for age in range(len(latest))]
        for task, weight in zip(reversed(latest), weights, strict=True):
            tests = [each for file in index.changed[task] if holds_tests(each := index.paths[file])]
            for test in tests:
                scores[test] += weight / len(tests) ** 0.5 / (sum(weights) + 1)
    return scores


def _changed_nearby(files: Sequence[ChangedFile], recall_file: RecallFile) -> Scores:
    """Score the tests by their share of the earlier changes that were near these edits."""
    scores: Scores = defaultdict(float)
    for company in (company_nearby(file, recall_file) for file in files):
        for test in filter(holds_tests, company.counts):
            scores[test] += company.counts[test] / (company.changes + 1)
    return scores


def _named(words: Iterable[str], tests: Sequence[str]) -> Scores:
    """Score the tests whose own name is one of the words."""
    keys = set(map(squash, words)) - {""}
    return {test: 1.0 for test in (tests if keys else ()) if name_key(test) in keys}


def _named_after(code: Sequence[str], tests: Sequence[str]) -> Scores:
    """Score the tests that have a file's name. Of several, the one that shares most of its folders counts in full."""
    scores: Scores = {}
    for path in code:
        name, folders = file_name(path).lower()[:3], set(folder_of(path).split("/"))
        alike = (each for each in tests if name in each.lower() and name_key(each) == name_key(path))
        shared = {each: len(folders.intersection(each.split("/"))) for each in alike}
        scores |= {each: (count + 1) / (max(shared.values()) + 1) for each, count in shared.items()}
    return scores


def _mentioning(names: Iterable[str], lexicon: Lexicon) -> Mapping[str, float]:
    """Score the tests that have the names, rare ones most, as a share of what one with all of them would get."""
    scores: Scores = defaultdict(float)
    whole = 0.0
    for name in list(dict.fromkeys(names))[: tuning.MOST_NAMES]:
        entries = lexicon.entries(IDENTIFIER if len(split(name)) > 1 else WORD, squash(name))
        if 0 < len(entries) <= tuning.COMMON_NAME:
            tests = {
                path: n for file, n in counts_in(entries).items() if (path := lexicon.paths[file]) and holds_tests(path)
            }
            rarity = log(lexicon.size / len(entries) + 1) / max(len(tests), 1) ** 0.5
            whole += rarity * bool(tests)
            for path, times in tests.items():
                scores[path] += rarity * times / (times + 1)
    return {path: score / (whole + 2) for path, score in scores.items()}
