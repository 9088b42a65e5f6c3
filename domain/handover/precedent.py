"""One earlier change to a member, moved to the member that the task names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from math import log
from typing import NamedTuple

from singularity.domain.handover.meeting import words_besides
from singularity.domain.handover.old_value import LinesByFile, member_at, old_value_in
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import (
    ALL_OF_THE_TASK,
    COMMON_WORD,
    FEW_RECORDS,
    LIKE_THE_TASK,
    MOST_TRIED,
    OF_THE_TASK,
    REACH,
    SAME_ADDITION,
    SAME_LINE,
    SHORTEST_NAME,
)
from singularity.domain.leads import index as by_history
from singularity.domain.picking.reading import Reading
from singularity.domain.places.finder import Anchors
from singularity.domain.places.outline import Outline
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import name_in, paths_by_key
from singularity.domain.text.spelling import occurs, with_blank
from singularity.domain.text.words import jaccard, split

PastEdits = Sequence[tuple[int, str, str, int]]  # the line, what stood above and below it, and the lines replaced


class Precedent(NamedTuple):
    record: str
    commit: str  # none for an eval run
    subject: str
    earlier: str  # the member that it changed
    member: str  # the one that the task is about; none if it adds one
    lines: LinesByFile  # that member's, its own file first
    additions: LinesByFile  # the lines below which it added something that belongs to no member
    paths: Sequence[str]  # that it edited, the earlier member's own file first


def precedent_for(
    reading: Reading, old_lines: LinesByFile, recall_file: RecallFile, tree: Tree, today: TreeLookup
) -> Precedent | None:
    """Return the precedent most like the task, if its places have counterparts for the task's member.

    `old_lines` hold a value that the task quotes. They say which member is meant, and half must be among the places.
    """
    value = old_value_in(reading.task)
    for record, template, earlier, said in _likest(reading, recall_file):
        if not template:
            if added := _same_addition(reading, record, earlier, said, recall_file, today):
                return added
            continue
        siblings = paths_by_key(template, tree.paths)
        if not (key := member_at(old_lines, value, siblings, today) or _named(reading, siblings)):
            continue
        member = " ".join(split(name_in(template, siblings[key])))
        commit, subject, ((own, own_edits), *shared) = recall_file.precedent(record)
        is_done = commit and key == key_of(earlier) and not old_lines  # then it is a follow-up, which leads serve
        if is_done or not (old_lines or _asks_the_same(reading, member, said, recall_file)):
            continue
        lines = {siblings[key]: _in_own_file(today, own, own_edits, siblings[key], earlier, member)}
        moved = {path: _in_shared_file(today, path, edits, earlier, member) for path, edits in shared}
        additions = {path: _additions(today, path, edits, earlier) for path, edits in shared if not moved[path]}
        lines |= {path: found for path, found in moved.items() if found}
        among = [at in lines.get(path, ()) for path, numbers in old_lines.items() for at in numbers]
        has_the_value = 2 * sum(among) >= len(among)
        if all(lines.values()) and has_the_value and 2 * sum(map(bool, moved.values())) > len(moved):
            return Precedent(record, commit, subject, earlier, member, lines, additions, [own, *moved])
    return None


def _same_addition(
    reading: Reading, record: str, earlier: str, said: Sequence[str], recall_file: RecallFile, today: TreeLookup
) -> Precedent | None:
    """Return an earlier addition with its own places, if the task asks for the same under a name that is new."""
    asked = words_besides("", reading.task)
    known = [word for word in asked if word in said or reading.tree.files_with(word)]
    likeness = min(_share(said, set(known), recall_file), _share(known, set(said), recall_file))
    if not reading.mood.adds or reading.mood.repairs or len(known) == len(asked) or likeness < SAME_ADDITION:
        return None
    commit, subject, files = recall_file.precedent(record)
    lines = {path: [at for at, _ in _edited(file[1], edits)] for path, edits in files if (file := today.file(path))}
    is_there = len(lines) == len(files) and all(lines.values())
    return Precedent(record, commit, subject, earlier, "", lines, {}, list(lines)) if is_there else None


def _likest(reading: Reading, recall_file: RecallFile) -> list[tuple[str, str, str, list[str]]]:
    sharing = [each for each in recall_file.precedents if not reading.terms.isdisjoint(each[3])]
    shares = {record: _share(said, reading.terms, recall_file) for record, _, _, said in sharing}
    alike = (each for each in sharing if shares[each[0]] >= ALL_OF_THE_TASK)
    return sorted(alike, key=lambda each: -shares[each[0]])[:MOST_TRIED]


def _asks_the_same(reading: Reading, member: str, said: Sequence[str], recall_file: RecallFile) -> bool:
    """Return whether the task and the precedent say much the same, apart from their members."""
    asked = words_besides(member, reading.task)
    index = recall_file.index
    most = max(COMMON_WORD * len(index.changed), FEW_RECORDS)
    if all(len(index.find(by_history.WORD, word)) > most for word in set(asked).intersection(said)):
        return False
    of_the_task = _share(asked, set(said), recall_file)
    is_alike = _share(said, reading.terms, recall_file) >= LIKE_THE_TASK and of_the_task >= OF_THE_TASK
    return is_alike or set(asked) <= set(said)


def _share(words: Sequence[str], among: set[str], recall_file: RecallFile) -> float:
    """Return the share of the words that are among the others. One that few records have counts more."""
    index = recall_file.index
    rarity = {word: log(2 + len(index.changed) / (1 + len(index.find(by_history.WORD, word)))) for word in words}
    return sum(rarity[word] for word in among.intersection(words)) / (sum(rarity.values()) or 1)


def _named(reading: Reading, keys: Iterable[str]) -> str:
    telling = {key for key in keys if len(key) >= SHORTEST_NAME and not is_everyday(key)}
    runs = [(end - start, key) for start, end, key in reading.words.runs_among(telling)]
    return max(runs, default=(0, ""))[1]


def _edited(outline: Outline, edits: PastEdits) -> Iterator[tuple[int, bool]]:
    """Yield today's line of each earlier edit, and whether it only inserted. Then it is the line above."""
    anchors = Anchors(outline, {line for _, above, below, _ in edits for line in (above, below)})
    for line, above, below, replaced in edits:
        if not (span := anchors.find(above, below, line)):
            continue
        top, bottom = span
        if top == bottom:
            is_below = bool(below) and outline.lines[top].strip().startswith(below)
            top, bottom = (top - 2, top) if is_below else (top, top + 2)
        # An anchor is the nearest line that tells something, so others may stand between it and the edit.
        at = min(max(line - 1, top + 1), bottom - 1) if replaced else top
        yield min(max(at, 0), len(outline.lines) - 1), not replaced


def _in_own_file(today: TreeLookup, own: str, edits: PastEdits, path: str, earlier: str, member: str) -> list[int]:
    if not ((before := today.file(own)) and (after := today.file(path))):
        return []
    lines, everywhere = before[1].lines, range(len(after[1].lines))
    found = [_counterpart(lines[at], earlier, after[1], everywhere, member) for at, _ in _edited(before[1], edits)]
    kept = [at for at in found if at is not None]
    return sorted(set(kept)) if 2 * len(kept) >= len(edits) else []


def _in_shared_file(today: TreeLookup, path: str, edits: PastEdits, earlier: str, member: str) -> list[int]:
    """Return the member's lines that stand to its name as the edited lines stand to the earlier member's."""
    if not (file := today.file(path)):
        return []
    outline, found = file[1], set()
    first_word = member.split()[0]
    naming = [at for at, line in enumerate(outline.lines) if first_word in line.lower() and occurs(member, line)]
    for at, _ in _edited(outline, edits):
        if (name := _line_naming(outline, at, earlier)) is not None:
            same = _counterpart(outline.lines[name], earlier, outline, naming, member)
            found |= set() if same is None else {min(same + at - name, len(outline.lines) - 1)}
    return sorted(found)


def _additions(today: TreeLookup, path: str, edits: PastEdits, earlier: str) -> list[int]:
    """Return the lines below which the precedent only inserted, away from its member: in a table of values, say."""
    if not (file := today.file(path)):
        return []
    return [at for at, inserts in _edited(file[1], edits) if inserts and _line_naming(file[1], at, earlier) is None]


def _line_naming(outline: Outline, line: int, name: str) -> int | None:
    return next((at for at in range(line, max(line - REACH, 0) - 1, -1) if occurs(name, outline.lines[at])), None)


def _counterpart(line: str, earlier: str, outline: Outline, among: Sequence[int], member: str) -> int | None:
    """Return the line that is most like this one, with the two members' names taken out. Brackets alone match none."""
    wanted = _tokens(line, earlier)
    likeness = {at: jaccard(wanted, _tokens(outline.lines[at], member)) for at in among if any(map(str.isalpha, line))}
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best is not None and likeness[best] >= SAME_LINE else None


def _tokens(line: str, name: str) -> set[str]:
    return set(re.findall(r"\w+|\S", with_blank(line, name, " \0 ")))
