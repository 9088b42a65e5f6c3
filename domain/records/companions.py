"""Files that nearly always change with another: what a hint after an edit is drawn from."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from singularity.domain.places.labels import is_control_flow
from singularity.domain.records.record import Record

LATEST = 12  # changes to a file
FEWEST = 3
FEWEST_IN_A_BLOCK = 5  # there are many more blocks than files, so more agree by chance
DEEPEST = 2  # blocks
NEARLY_ALWAYS = 0.85
MOST_COMPANIONS = 2


def companions_of(records: Sequence[Record]) -> dict[str, list[tuple[str, str, int, int]]]:
    """For a file: one of its blocks ("" for all of it), the companion, and in how many of how many changes."""
    changes: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
    for record in records:
        edited = [file.path for file in record.edited]
        for file in record.edited:
            blocks = (block for edit in file.edits for block in edit.blocks[:DEEPEST] if not is_control_flow(block))
            for block in dict.fromkeys(["", *blocks]):
                changes[file.path, block].append(edited)
    companions: dict[str, list[tuple[str, str, int, int]]] = defaultdict(list)
    for (path, block), every in changes.items():
        if len(latest := every[-LATEST:]) < (FEWEST_IN_A_BLOCK if block else FEWEST):
            continue
        of_file = {other for within, other, _, _ in companions.get(path, ()) if not within}
        counts = Counter(other for edited in latest for other in edited if other != path and other not in of_file)
        for other, count in counts.most_common(MOST_COMPANIONS):
            if count >= NEARLY_ALWAYS * len(latest):
                companions[path].append((block, other, count, len(latest)))
    return companions
