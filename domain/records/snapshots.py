"""The snapshots that a file's changes rewrite."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from singularity.domain.records.record import Record

LATEST = 12  # changes to a file
FEWEST = 3  # of those that rewrote a snapshot
MOST_SNAPSHOTS = 3  # of one file


def snapshots_in(records: Sequence[Record]) -> dict[str, list[tuple[str, int, int]]]:
    """Return, for each file, the snapshots that most of its latest changes rewrote: how many did, and of how many."""
    changes: dict[str, list[Sequence[str]]] = defaultdict(list)
    for record in records:
        for file in record.edited:
            changes[file.path].append(record.generated)
    found = {}
    for path, rewritten in changes.items():
        latest = rewritten[-LATEST:]
        counts = Counter(snapshot for snapshots in latest for snapshot in snapshots).most_common(MOST_SNAPSHOTS)
        if usual := [(each, count, len(latest)) for each, count in counts if FEWEST <= count > len(latest) / 2]:
            found[path] = usual
    return found
