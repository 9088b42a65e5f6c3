"""The lines where a member and an aspect of it meet, such as "csv export" and "timeout"."""

from collections.abc import Iterator, Mapping
from math import log

from singularity.domain.handover.old_value import LinesByFile
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import NEAR_THE_BEST, SHORTEST_PREFIX, TELLING
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.places.outline import Outline
from singularity.domain.text.others_files import written_for_the_change
from singularity.domain.text.spelling import occurs
from singularity.domain.text.task import Task
from singularity.domain.text.words import VAGUE, split, stem, terms

MOST_FILES_READ = 30
MOST_FILES = 5  # that are shown
MOST_IN_A_FILE = 2  # lines


def aspects_in(task: Task, member: str, words: TreeWords) -> dict[str, float]:
    """Return the other words of the task's first sentence, each with its rarity in the tree."""
    sentence = task.wanted.partition(". ")[0]
    others = (term for term in terms(sentence) if term not in VAGUE and term not in terms(member))
    return {term: log((words.size + 1) / (count + 0.5)) for term in others if (count := words.files_with(term))}


def in_own_file(outline: Outline, aspects: Mapping[str, float]) -> list[int]:
    """Return the lines of a member's own file that have most of the aspects."""
    scores = {at: _score(line, aspects) for at, line in enumerate(outline.lines)}
    best = max(scores.values(), default=0.0)
    return [at for at, score in scores.items() if score and score >= NEAR_THE_BEST * best][:MOST_IN_A_FILE]


def in_shared_files(
    member: str, aspects: Mapping[str, float], words: TreeWords, tree: Tree, today: TreeLookup
) -> LinesByFile:
    """Return the lines that name the member and have the aspects, or whose next line has them."""
    counts = words.paths_with(member)
    paths = sorted(written_for_the_change(counts, tree.paths), key=lambda path: (-counts[path], path))
    files = filter(None, map(today.file, paths[:MOST_FILES_READ]))
    met = sorted((-score, path, at) for path, outline in files for at, score in _meetings(outline, member, aspects))
    found: LinesByFile = {}
    for score, path, at in met:
        is_telling = -score >= max(TELLING, NEAR_THE_BEST * -met[0][0])
        if is_telling and len(found.get(path, ())) < MOST_IN_A_FILE and (path in found or len(found) < MOST_FILES):
            found.setdefault(path, []).append(at)
    return found


def _meetings(outline: Outline, member: str, aspects: Mapping[str, float]) -> Iterator[tuple[int, float]]:
    first_word = member.split()[0]
    for at, line in enumerate(outline.lines):
        if first_word in line.lower() and occurs(member, line):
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
