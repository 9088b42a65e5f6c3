"""Files that were renamed, and blocks that went from one file to another."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from singularity.domain.places.labels import is_control_flow, label
from singularity.domain.records.commit import Move
from singularity.domain.records.raw import RawChange, ReadText
from singularity.domain.redaction import redact

ALIKE = 0.5  # the share of lines that a renamed file keeps, as in git
MOST_COMPARISONS = 10_000
SHORTEST_BLOCK = 3


def pair_renames(changes: Sequence[RawChange], read: ReadText) -> tuple[list[RawChange], list[Move]]:
    """The changes with each deletion and addition of one file made a single edit, and those renames."""
    gone = {change.path: change for change in changes if not change.new}
    added = {change.path: change for change in changes if not change.old}
    moves, edits = [], []
    for old, new in _likeliest_first(list(gone.values()), list(added.values()), read):
        if old.path in gone and new.path in added:
            del gone[old.path], added[new.path]
            moves.append(Move(old.path, new.path))
            edits += [RawChange(new.path, old.old, new.new)] if old.old != new.new else []
    kept = [change for change in changes if (change.old and change.new) or change.path in gone or change.path in added]
    return kept + edits, moves


def _likeliest_first(
    gone: list[RawChange], added: list[RawChange], read: ReadText
) -> Iterator[tuple[RawChange, RawChange]]:
    by_blob, by_name = defaultdict(list), defaultdict(list)
    for change in added:
        by_blob[change.new].append(change)
        by_name[posixpath.basename(change.path)].append(change)
    for old in gone:
        same = by_blob.get(old.old, [])
        if same and (len(same) == 1 or read(old.old)):  # all empty files are alike
            yield from ((old, new) for new in sorted(same, key=lambda new: -_shared_ending(old.path, new.path))[:3])
    rest = [old for old in gone if old.old not in by_blob]
    few = len(rest) * len(added) <= MOST_COMPARISONS
    pairs = [(old, new) for old in rest for new in (added if few else by_name[posixpath.basename(old.path)][:20])]
    lines = {blob: _lines(read(blob)) for blob in {blob for old, new in pairs for blob in (old.old, new.new)}}
    scored = [(_likeness(lines[old.old], lines[new.new]), old, new) for old, new in pairs]
    yield from ((old, new) for score, old, new in sorted(scored, key=lambda each: -each[0]) if score >= ALIKE)


def _lines(text: str | None) -> frozenset[str]:
    return frozenset(line for line in map(str.strip, (text or "").split("\n")) if len(line) > 2)


def _likeness(a: frozenset[str], b: frozenset[str]) -> float:
    return len(a & b) / max(len(a), len(b), 1)


def _shared_ending(a: str, b: str) -> int:
    return len(posixpath.commonprefix([a[::-1], b[::-1]]))


def moved_blocks(files: Iterable[tuple[str, Sequence[str], Sequence[str]]]) -> list[Move]:
    """From each file's removed and added lines: the blocks that left one file and came to exactly one other."""
    left: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
    came: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
    files = list(files)
    for path, removed, _ in files:
        for header, body in _blocks(removed):
            left[header].append((path, body))
    for path, _, added in files if left else ():
        for header, body in _blocks(added):
            came[header].append((path, body))
    moves = []
    for header, origins in left.items():
        for old, body in origins:
            homes = {new for new, arrived in came.get(header, ()) if len(body & arrived) >= ALIKE * len(body)}
            if len(homes) == 1 and old not in homes:
                moves.append(Move(old, homes.pop(), redact(header)))
    return list(dict.fromkeys(moves))


def _blocks(lines: Sequence[str]) -> Iterator[tuple[str, set[str]]]:
    """The named blocks in a run of lines, down to the members of a nested class."""
    filled = [(len(line) - len(line.lstrip()), line.strip()) for line in lines if line.strip()]
    levels = sorted({indent for indent, _ in filled})[:3]
    for at, (indent, header) in enumerate(filled):
        if indent in levels and header[0].isalpha() and not is_control_flow(header):
            end = next((i for i in range(at + 1, len(filled)) if filled[i][0] <= indent), len(filled))
            if end - at >= SHORTEST_BLOCK:
                yield label(header), {text for _, text in filled[at + 1 : end]}
