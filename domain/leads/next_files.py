"""Which files an agent will need next, judged by its first searches and reads as well as by its task."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from heapq import nlargest
from math import log, sqrt
from typing import NamedTuple

from singularity.domain.leads import tuning
from singularity.domain.leads.guesses import changes_to
from singularity.domain.leads.index import WORD, Index
from singularity.domain.leads.lexicon import DECLARED, IDENTIFIER, Lexicon, counts_in
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.text.file_kinds import PROGRAMS, TEST_ENDINGS, is_code, is_test, kind_of
from singularity.domain.text.path_sets import paths_called
from singularity.domain.text.paths import file_name, folder_of
from singularity.domain.text.words import compounds, terms

Scores = dict[str, float]  # by path
# Of the earlier sessions that opened a file: how many there were, and for other files how many opened them too.
Company = tuple[int, Sequence[tuple[str, int]]]


class Outset(NamedTuple):
    """What is known of a task from its own words."""

    likely: Mapping[str, float] = {}  # each file's chance
    given: Sequence[str] = ()  # the files that a plan names
    names: Sequence[str] = ()  # its identifiers, squashed


class SoFar(NamedTuple):
    """What is known of a task after a few look-ups."""

    outset: Outset
    read: Sequence[str]  # oldest first
    patterns: Sequence[str]
    looks: int


def next_file_signals(
    so_far: SoFar, index: Index, lexicon: Lexicon | None, company_of: Callable[[str], Company | None], now: RecentWork
) -> dict[str, dict[str, float]]:
    """Return the signals of each file that may be needed next, by path. Most go from 0 to 1."""
    opened = [path for path in dict.fromkeys([*reversed(so_far.read), *reversed(now.edited)]) if path in now.paths]
    opened = opened[: tuning.FILES_OPENED]
    likely, given, task_names = so_far.outset
    in_hand = [*opened, *given]
    searched = " ".join(so_far.patterns).replace("\\b", " ")
    words, names = terms(searched)[: tuning.MOST_WORDS], compounds(searched)[: tuning.MOST_WORDS]
    changed_too = [_changed_with(index, changes_to(index, path)) for path in opened]
    opened_too = [_opened_with(company_of(path)) for path in opened]
    twins = _twins_of(in_hand, now.paths)
    scores = {
        "likely at the prompt": {path: sqrt(chance) for path, chance in likely.items()},
        "changed with one": _best_of(changed_too),
        "opened with one": _best_of(opened_too),
        "opened with all": _mean_of(opened_too),
        "its test": {path: share for path, share in twins.items() if is_test(path)},
        "what it tests": {path: share for path, share in twins.items() if not is_test(path)},
        "just changed": now.just_changed(),
        "changed for the words": _mean_of([_changed_with(index, index.find(WORD, word)) for word in words]),
        "declares a name": _having(lexicon, DECLARED, names),
        "uses a name": _having(lexicon, IDENTIFIER, names),
        "declares a name of the task": _having(lexicon, DECLARED, task_names),
        "uses a name of the task": _having(lexicon, IDENTIFIER, task_names),
    }
    for how in ("changed", "opened"):
        scores[f"nearly always {how} with one"] = {path: each**6 for path, each in scores[f"{how} with one"].items()}
    best = (nlargest(tuning.CANDIDATES_FROM_CODE, each, key=each.__getitem__) for each in scores.values())
    paths = sorted(path for path in set().union(*best).difference(in_hand) if path in now.paths)
    folders, reads_tests = set(map(folder_of, in_hand)), any(map(is_test, opened))
    return {
        path: {name: each.get(path, 0.0) for name, each in scores.items()}
        | {
            "bias": 1.0,
            "later look": log(so_far.looks),
            "has edited": float(bool(now.edited)),
            "beside a plan": float(bool(given)),
            "in the folder of one": float(folder_of(path) in folders),
            "a document": float(not is_code(path)),
            "a test": float(is_test(path)),
            "a test, like one that was read": float(is_test(path) and reads_tests),
        }
        for path in paths
    }


def worth_naming(chances: Scores, outset: Outset) -> list[str]:
    """Return the likely files, the likeliest first. A plan that leaves a test out mostly does so on purpose."""
    likely = (path for path in chances if chances[path] >= tuning.NEEDED_NEXT and not (outset.given and is_test(path)))
    return sorted(likely, key=lambda path: -chances[path])


def _twins_of(files: Sequence[str], paths: Collection[str]) -> Scores:
    """Score the test of each file, and the file of each test. Of several, those with most of its folders share."""
    bases = {file: _twin_names(file) for file in files if kind_of(file) in PROGRAMS}
    namesakes = paths_called(set().union(*bases.values()), paths)
    scores: Scores = {}
    for file, names in bases.items():
        twins = (path for path in namesakes if path.rpartition("/")[2] in names and is_test(path) != is_test(file))
        shared = {path: len(set(file.split("/")).intersection(folder_of(path).split("/"))) for path in twins}
        nearest = [path for path in shared if shared[path] == max(shared.values())]
        scores |= {path: 1 / len(nearest) for path in nearest}
    return scores


def _twin_names(path: str) -> set[str]:
    name, extension = file_name(path), path.rpartition(".")[2]
    stems = [name] if is_test(path) else [f"test_{name}", *(name + ending for ending in TEST_ENDINGS)]
    return {f"{stem}.{extension}" for stem in stems}


def _changed_with(index: Index, tasks: Sequence[int]) -> Scores:
    """Return, for each file, the share of the latest of these tasks that changed it. A small sample is discounted."""
    latest, shares = tasks[-tuning.LATEST_WITH_A_FILE :], defaultdict[str, float](float)
    for task in latest:
        for file in index.changed[task]:
            shares[index.paths[file]] += 1 / (len(latest) + 1)
    return shares


def _opened_with(company: Company | None) -> Scores:
    sessions, others = company or (0, ())
    return {path: count / (sessions + 1) for path, count in others}


def _having(lexicon: Lexicon | None, kind: str, names: Iterable[str]) -> Scores:
    """Score the files that have any of the names. A name that several have is shared among them."""
    scores: Scores = {}
    if not lexicon:
        return scores
    for name in names:
        files = counts_in(lexicon.entries(kind, name)[: tuning.COMMON_NAME])
        for path in filter(None, (lexicon.paths[file] for file in files)):
            scores[path] = max(scores.get(path, 0.0), 1 / sqrt(len(files)))
    return scores


def _best_of(several: Sequence[Scores]) -> Scores:
    return {path: sqrt(max(each.get(path, 0.0) for each in several)) for scores in several for path in scores}


def _mean_of(several: Sequence[Scores]) -> Scores:
    total: Scores = defaultdict(float)
    for scores in several:
        for path, score in scores.items():
            total[path] += score / len(several)
    return {path: sqrt(score) for path, score in total.items()}
