"""The lines where a member and an aspect of it meet, such as "csv export" and "timeout"."""

import re
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from math import log

from singularity.domain.handover.old_value import LinesByFile, without_tests
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import NEAR_THE_BEST, SHORTEST_PREFIX, TELLING
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.places.outline import Outline
from singularity.domain.text.others_files import written_for_the_change
from singularity.domain.text.spelling import occurs
from singularity.domain.text.task import Task
from singularity.domain.text.words import VAGUE, split, squash, stem, terms

MOST_FILES_READ = 30
MOST_FILES = 5  # that are shown
MOST_IN_A_FILE = 2  # lines

_COMMENT = re.compile(r"\s*(?://|# |/?\*)")


def words_besides(member: str, task: Task) -> list[str]:
    """Return the terms of the task's first sentence that are neither vague nor part of the member's name."""
    left_out = {*VAGUE, *terms(member), squash(member)}
    sentence = Task(task.wanted).statement.strip().partition("\n")[0].partition(". ")[0]
    return [term for term in terms(sentence) if term not in left_out]


def aspects_in(task: Task, member: str, nouns: Container[str], words: TreeWords) -> dict[str, float]:
    """Return what the task says of the member, each word with its rarity in the tree. `nouns` only name its kind."""
    counts = {term: words.files_with(term) for term in words_besides(member, task) if term not in nouns}
    return {term: log((words.size + 1) / (count + 0.5)) for term, count in counts.items() if count}


def in_own_files(
    paths: Sequence[str], aspects: Mapping[str, float], today: TreeLookup, one_of: Collection[str] = ()
) -> LinesByFile:
    """Return the lines of a member's own files that have most of the aspects, without tests and comments.

    If `one_of` holds words, a line must have one of them.
    """
    scored = []
    for path, outline in filter(None, map(today.file, paths)):
        for at, line in enumerate(without_tests(outline.lines)):
            if not _COMMENT.match(line) and (not one_of or any(word in one_of for word in split(line))):
                scored.append((-_score(line, aspects), path, at))
    return _best(sorted(scored), 0.0)


def in_shared_files(
    member: str, aspects: Mapping[str, float], words: TreeWords, tree: Tree, today: TreeLookup
) -> LinesByFile:
    """Return the lines that name the member and have the aspects, or whose next line has them."""
    counts = words.paths_with(member)
    paths = sorted(written_for_the_change(counts, tree.paths), key=lambda path: (-counts[path], path))
    files = filter(None, map(today.file, paths[:MOST_FILES_READ]))
    met = sorted((-score, path, at) for path, outline in files for at, score in _meetings(outline, member, aspects))
    return _best(met, TELLING)


def _best(scored: Sequence[tuple[float, str, int]], least: float) -> LinesByFile:
    """Return a few of the lines, which come with their negated scores and best first."""
    found: LinesByFile = {}
    for score, path, at in scored:
        is_telling = score < 0 and -score >= max(least, NEAR_THE_BEST * -scored[0][0])
        if is_telling and len(found.get(path, ())) < MOST_IN_A_FILE and (path in found or len(found) < MOST_FILES):
            found.setdefault(path, []).append(at)
    return found


def _meetings(outline: Outline, member: str, aspects: Mapping[str, float]) -> Iterator[tuple[int, float]]:
    for at in outline.lines_having(max(member.split(), key=len)):
        if occurs(member, line := outline.lines[at]):
            following = "".join(outline.lines[at + 1 : at + 2])
            is_a_sibling = split(following)[-1:] == split(line)[-1:] or _shape(following) == _shape(line)
            own, below = _score(line, aspects), 0.0 if is_a_sibling else _score(following, aspects)
            yield (at, own) if own >= below else (at + 1, below)


def _shape(line: str) -> str:
    """Return a line's punctuation. Entries of one list have the same."""
    return "".join(char for char in line if not char.isalnum() and char != "_")


def _score(line: str, aspects: Mapping[str, float]) -> float:
    words = {stem(word) for word in split(line)}
    starts = tuple(word for word in words if len(word) >= SHORTEST_PREFIX)
    return sum(rarity / (1 if term in words else 2) for term, rarity in aspects.items() if term.startswith(starts))
