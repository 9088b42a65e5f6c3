"""Files that were renamed, and blocks that went from one file to another."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from singularity.domain.commits.commit import Move
from singularity.domain.commits.compared import Compared, kept_blocks, kept_label
from singularity.domain.commits.raw import RawChange, ReadText
from singularity.domain.places.finder import is_same_block
from singularity.domain.places.labels import is_control_flow, label
from singularity.domain.places.outline import Outline

ALIKE = 0.5  # the share of lines that a renamed file keeps, as in git
MOST_COMPARISONS = 10_000
MOST_ARRIVALS = 20  # of blocks with one header
SHORTEST_BLOCK = 3  # lines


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


def moved_blocks(files: Sequence[Compared]) -> list[Move]:
    """The blocks that left one file and came to exactly one other. What went along inside one is not listed."""
    arrivals: dict[str, list[tuple[Compared, int]]] = defaultdict(list)
    for file in files:
        for at in _headers(file.new, (range(hunk.new_start, hunk.new_end) for hunk in file.hunks)):
            arrivals[label(file.new.lines[at])].append((file, at))
    moves = []
    for file in files:
        moved_until = -1
        for at in _headers(file.old, (range(hunk.old_start, hunk.old_end) for hunk in file.hunks)):
            namesakes = arrivals.get(label(file.old.lines[at]), [])[:MOST_ARRIVALS]
            if at > moved_until and (move := _move(file, at, namesakes)):
                moves.append(move)
                moved_until = file.old.end_of(at)
    return list(dict.fromkeys(moves))


def _move(file: Compared, header: int, namesakes: Sequence[tuple[Compared, int]]) -> Move | None:
    if all(other is file for other, _ in namesakes):
        return None
    span = (header, file.old.end_of(header))
    if span[1] - header + 1 < SHORTEST_BLOCK:
        return None
    homes = [(other, at) for other, at in namesakes if is_same_block(file.old, span, other.new, at)]
    if len(homes) != 1 or homes[0][0] is file:
        return None
    home, at = homes[0]
    return Move(
        file.change.path,
        home.change.path,
        kept_label(file.old, header),
        kept_blocks(file.old, header, file.old.depth(header)),
        kept_blocks(home.new, at, home.new.depth(at)),
    )


def _headers(outline: Outline, changed: Iterable[range]) -> Iterator[int]:
    """The changed lines that may open a named block: those that a deeper line, or an empty one, follows."""
    for lines in changed:
        for at in lines[:-1]:
            line = outline.lines[at]
            if outline.depth_of(line) < outline.depth_of(outline.lines[at + 1]) and not is_control_flow(line.lstrip()):
                yield from [at] if outline.can_open(line) else []
