"""One earlier change to a member, moved to the member that the task names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from singularity.domain.handover.old_value import LinesByFile, member_at
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import LIKE_THE_TASK, MOST_TRIED, REACH, SAME_LINE
from singularity.domain.leads import index as by_history
from singularity.domain.picking.signs import Reading
from singularity.domain.places.finder import Anchors
from singularity.domain.places.outline import Outline
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_paths import name_in, paths_by_key
from singularity.domain.text.spelling import occurs, with_blank
from singularity.domain.text.words import jaccard, split

PastEdits = Sequence[tuple[int, str, str]]  # the line, and what stood above and below it


class Precedent(NamedTuple):
    commit: str  # none for an eval run
    subject: str
    earlier: str  # the member that it changed
    member: str  # the one that the task is about
    lines: LinesByFile  # that member's, its own file first
    paths: Sequence[str]  # that it edited


def precedent_for(
    reading: Reading, old_lines: LinesByFile, recall_file: RecallFile, tree: Tree, today: TreeLookup
) -> Precedent | None:
    """Return the precedent most like the task, if each of its places has a counterpart for the task's member."""
    for record, template, earlier in _likest(reading, recall_file):
        siblings = paths_by_key(template, tree.paths)
        runs = [(end - start, key) for start, end, key in reading.words.runs_among(siblings) if not is_everyday(key)]
        named = [key for _, key in sorted(runs, reverse=True)]
        if not (key := member_at(old_lines, siblings, today) or next(iter(named), "")):
            continue
        member = " ".join(split(name_in(template, siblings[key])))
        commit, subject, ((own, own_edits), *shared) = recall_file.precedent(record)
        lines = {siblings[key]: _in_own_file(today, own, own_edits, siblings[key], earlier, member)}
        moved = {path: _in_shared_file(today, path, edits, earlier, member) for path, edits in shared}
        if all(lines.values()) and 2 * sum(map(bool, moved.values())) > len(moved):
            lines |= {path: found for path, found in moved.items() if found}
            return Precedent(commit, subject, earlier, member, lines, [own, *moved])
    return None


def _likest(reading: Reading, recall_file: RecallFile) -> Iterator[tuple[str, str, str]]:
    index = recall_file.index

    def rarity(term: str) -> float:
        return log(2 + len(index.changed) / (1 + len(index.find(by_history.WORD, term))))

    sharing = [each for each in recall_file.precedents if not reading.terms.isdisjoint(each[3])]
    shares = [sum(map(rarity, reading.terms.intersection(said))) / sum(map(rarity, said)) for *_, said in sharing]
    for share, (record, template, earlier, _) in sorted(zip(shares, sharing, strict=True), key=lambda e: -e[0])[
        :MOST_TRIED
    ]:
        if share >= LIKE_THE_TASK:
            yield record, template, earlier


def _edited(outline: Outline, edits: PastEdits) -> Iterator[int]:
    """Yield the first line that each earlier edit has in today's file."""
    anchors = Anchors(outline, {line for _, above, below in edits for line in (above, below)})
    for line, above, below in edits:
        if span := anchors.find(above, below, line):
            is_below = span[0] == span[1] and outline.lines[span[0]].strip().startswith(below) and bool(below)
            yield min(max(span[0] + (-1 if is_below else 1), 0), len(outline.lines) - 1)


def _in_own_file(today: TreeLookup, own: str, edits: PastEdits, path: str, earlier: str, member: str) -> list[int]:
    if not ((before := today.file(own)) and (after := today.file(path))):
        return []
    everywhere = range(len(after[1].lines))
    found = (
        _counterpart(before[1].lines[at], earlier, after[1], everywhere, member) for at in _edited(before[1], edits)
    )
    return sorted({at for at in found if at is not None})


def _in_shared_file(today: TreeLookup, path: str, edits: PastEdits, earlier: str, member: str) -> list[int]:
    """Return the member's lines that stand to its name as the edited lines stand to the earlier member's."""
    if not (file := today.file(path)):
        return []
    outline, found = file[1], set()
    first_word = member.split()[0]
    naming = [at for at, line in enumerate(outline.lines) if first_word in line.lower() and occurs(member, line)]
    for at in _edited(outline, edits):
        above = (each for each in range(at, max(at - REACH, 0) - 1, -1) if occurs(earlier, outline.lines[each]))
        if (name := next(above, None)) is not None:
            same = _counterpart(outline.lines[name], earlier, outline, naming, member)
            found |= set() if same is None else {min(same + at - name, len(outline.lines) - 1)}
    return sorted(found)


def _counterpart(line: str, earlier: str, outline: Outline, among: Sequence[int], member: str) -> int | None:
    wanted = _tokens(line, earlier)
    likeness = {at: jaccard(wanted, _tokens(outline.lines[at], member)) for at in among}
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best is not None and likeness[best] >= SAME_LINE else None


def _tokens(line: str, name: str) -> set[str]:
    return set(re.findall(r"\w+|\S", with_blank(line, name, " \0 ")))
