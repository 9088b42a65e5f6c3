"""Which files an agent will need next, judged by its first searches and reads as well as by its task."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import nlargest
from math import log, sqrt
from typing import NamedTuple

from singularity.domain.leads import tuning
from singularity.domain.leads.guesses import changes_to
from singularity.domain.leads.index import NAME, WORD, Index
from singularity.domain.leads.lexicon import DECLARED, IDENTIFIER, Lexicon, counts_in
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.paths import folder_of, name_key, name_terms
from singularity.domain.text.words import compounds, terms

Scores = dict[str, float]  # by path
# Of the earlier sessions that opened a file: how many there were, and for other files how many opened and edited them.
Company = tuple[int, Sequence[tuple[str, int, int]]]
ANY_FILE = ""  # stands for a path, to ask about all sessions


class SoFar(NamedTuple):
    """What is known of a task after a few look-ups."""

    likely: Mapping[str, float]  # each file's chance at the prompt
    read: Sequence[str]  # oldest first
    patterns: Sequence[str]
    looks: int


def next_file_signals(
    so_far: SoFar, index: Index, lexicon: Lexicon | None, company_of: Callable[[str], Company | None], now: RecentWork
) -> dict[str, dict[str, float]]:
    """Return the signals of each file that may be needed next, by path. Most go from 0 to 1."""
    opened = [path for path in dict.fromkeys([*reversed(so_far.read), *reversed(now.edited)]) if path in now.paths]
    opened = opened[: tuning.FILES_OPENED]
    searched = " ".join(so_far.patterns).replace("\\b", " ")
    words, names = terms(searched)[: tuning.MOST_WORDS], compounds(searched)[: tuning.MOST_WORDS]
    in_commits = [_changed_with(index, changes_to(index, path)) for path in opened]
    companies = [company_of(path) or (0, ()) for path in opened]
    opened_too, edited_too = ([_shares_in(each, column) for each in companies] for column in (0, 1))
    everyone = company_of(ANY_FILE) or (0, ())
    keys = {name_key(path) for path in opened}
    namesakes = (index.paths[file] for key in keys for file in index.find(NAME, key)[: tuning.COMPANIONS])
    scores = {
        "likely at the prompt": {path: sqrt(chance) for path, chance in so_far.likely.items()},
        "changed with one": _best_of(in_commits),
        "changed with all": _mean_of(in_commits),
        "opened with one": _best_of(opened_too),
        "opened with all": _mean_of(opened_too),
        "edited with one": _best_of(edited_too),
        "often opened": _shares_in(everyone, 0),
        "a namesake": dict.fromkeys(namesakes, 1.0),
        "just changed": now.just_changed(),
        "changed for the words": _mean_of([_changed_with(index, index.find(WORD, word)) for word in words]),
        "declares a name": _having(lexicon, DECLARED, names) if lexicon else {},
        "uses a name": _having(lexicon, IDENTIFIER, names) if lexicon else {},
    }
    for how in ("changed", "opened"):
        scores[f"nearly always {how} with one"] = {path: each**6 for path, each in scores[f"{how} with one"].items()}
    best = (nlargest(tuning.CANDIDATES_FROM_CODE, each, key=each.__getitem__) for each in scores.values())
    paths = sorted(path for path in set().union(*best).difference(opened) if path in now.paths)
    folders, reads_tests = set(map(folder_of, opened)), any(map(is_test, opened))
    tested = {name_key(path) for path in opened if not is_test(path)}
    return {
        path: {name: each.get(path, 0.0) for name, each in scores.items()}
        | {
            "bias": 1.0,
            "later look": log(so_far.looks),
            "has edited": float(bool(now.edited)),
            "few sessions": 1 / sqrt(1 + everyone[0]),
            "in a folder that was read": float(folder_of(path) in folders),
            "words of the name": len(name_terms(path).intersection(words)) / max(len(name_terms(path)), 1),
            "a test": float(is_test(path)),
            "a test, like one that was read": float(is_test(path) and reads_tests),
            "its test": float(is_test(path) and name_key(path) in tested),
        }
        for path in paths
    }


def _changed_with(index: Index, tasks: Sequence[int]) -> Scores:
    """Return, for each file, the share of the latest of these tasks that changed it. A small sample is discounted."""
    latest, shares = tasks[-tuning.LATEST_WITH_A_FILE :], defaultdict[str, float](float)
    for task in latest:
        for file in index.changed[task]:
            shares[index.paths[file]] += 1 / (len(latest) + 1)
    return shares


def _shares_in(company: Company, column: int) -> Scores:
    sessions, others = company
    return {path: counts[column] / (sessions + 1) for path, *counts in others}


def _having(lexicon: Lexicon, kind: str, names: Iterable[str]) -> Scores:
    """Score the files that have any of the names. A name that several have is shared among them."""
    scores: Scores = {}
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
