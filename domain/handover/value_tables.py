"""The table behind a value. Where code says `CODES.Z` for "Alt+Z", the new value needs an entry in `CODES` too."""

import re
from collections.abc import Iterator

from singularity.domain.handover.locations import Location, within
from singularity.domain.handover.old_value import LinesByFile
from singularity.domain.handover.quotes import exactly
from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.handover.tuning import SMALL_BLOCK
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.places.outline import Outline

MOST_DECLARING = 3  # files; a name that more declare is no one table

_AN_ENTRY = re.compile(r"\b([A-Z]\w+)(?:\.|::)([A-Z0-9]\w*)\b")


def tables_behind(lines: LinesByFile, words: TreeWords, today: TreeLookup) -> Iterator[Location]:
    """Yield the short table whose entry a line ends on, whole: the agent must see whether the new value is there."""
    files = ((today.file(path), numbers) for path, numbers in lines.items())
    last_used = (_AN_ENTRY.findall(file[1].lines[at])[-1:] for file, numbers in files if file for at in numbers)
    for table, entry in dict(pair for pairs in last_used for pair in pairs).items():
        paths = words.paths_declaring(table)
        for path, outline in filter(None, map(today.file, paths if len(paths) <= MOST_DECLARING else ())):
            if span := _block_with(outline, table, entry):
                location = within(Location(path, 0, 0), outline, span)
                yield location._replace(excerpt=exactly(outline, range(span[0], span[1] + 1)))


def _block_with(outline: Outline, table: str, entry: str) -> tuple[int, int] | None:
    spans = ((at, outline.end_of(at)) for at, line in enumerate(outline.lines) if table in re.findall(r"\w+", line))
    has_the_entry = re.compile(rf"\s+{entry}\b").match
    short = ((first, last) for first, last in spans if last - first <= SMALL_BLOCK)
    return next((span for span in short if any(map(has_the_entry, outline.lines[span[0] + 1 : span[1] + 1]))), None)
