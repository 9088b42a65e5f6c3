"""How likely a task is to edit each few lines of a file: where its words stand, and where similar tasks went.

The file is cut into cells, and those are gathered into bands. A signal counts in its cell, near it, and around it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, log, sqrt
from operator import add, sub

from singularity.domain.handover.recall_file import PastEdit
from singularity.domain.handover.tuning import (
    ANY_EDIT,
    AROUND,
    BAND,
    CELL,
    FAINT_WORDS,
    IMPORTS_END,
    MOST_EDITS,
    OLD_EDIT,
    OWN_NAME,
)
from singularity.domain.leads.occurrences import block_opened_at, occurrences_in
from singularity.domain.leads.signals import Signals
from singularity.domain.memory.fitted_weights import LINES
from singularity.domain.places.finder import Anchors
from singularity.domain.places.outline import Outline
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.paths import lines_cited, name_key

Cells = dict[int, float]

_IMPORT = ("import ", "from ", "use ", "using ", "#include", "} from ")


def chances_by_cell(outline: Outline, edits: Sequence[PastEdit], signals: Signals) -> list[float]:
    """Return the share of the task's edits to this file that each cell can expect."""
    return _chances_by_cell(outline, tuple(map(tuple, edits)), signals)


@lru_cache(maxsize=2)  # a step may have several places in one long file
def _chances_by_cell(outline: Outline, edits: Sequence[PastEdit], signals: Signals) -> list[float]:
    signs = LineSignals(outline, edits, signals)
    bands = [0.0] * signs.band_count
    for name, values in signs.bands.items():
        bands = [score + LINES[name] * value for score, value in zip(bands, values, strict=True)]
    scores = [score for score in bands for _ in range(BAND)][: signs.cell_count]
    for name, cells in signs.cells.items():
        for cell, value in cells.items():
            scores[cell] += LINES[name] * value
    top = max(scores)
    return shares_of([exp(score - top) for score in scores])


def shares_of(odds: Sequence[float]) -> list[float]:
    scale = 1 / sum(odds)
    return [scale * each for each in odds]


class LineSignals:
    """The signals within one file, by name: `cells` has their values for some cells, and `bands` for every band."""

    def __init__(self, outline: Outline, edits: Sequence[PastEdit], signals: Signals) -> None:
        self.cell_count = -(-len(outline.lines) // CELL)
        self.band_count = -(-self.cell_count // BAND)
        last, length = self.cell_count - 1, log(self.cell_count) / 5  # the ends stand out more in a long file
        imports = (at for at, line in enumerate(outline.lines[:IMPORTS_END]) if line.startswith(_IMPORT))
        cited = (line - 1 for line in lines_cited(signals.task.wanted, outline.path) if 0 < line <= len(outline.lines))
        self.cells: dict[str, Cells] = {
            "top": dict.fromkeys(range(min(BAND, last)), length),
            "imports": {at // CELL: length for at in imports},
            "end": {last: length},
            "end of a test": {last: float(is_test(outline.path))},
            "cited": {at // CELL: 1.0 for at in cited},
        }
        self.bands: dict[str, list[float]] = {}
        self._spread("similar edits", _similar_edits(outline, edits, signals))
        self._add_words(outline, signals)

    def _add_words(self, outline: Outline, signals: Signals) -> None:
        words: Cells = defaultdict(float)
        different: Cells = defaultdict(float)
        beside: Cells = defaultdict(float)
        in_block: Cells = defaultdict(float)
        in_band = [0.0] * self.band_count
        for name, length, lines in occurrences_in(outline, signals.task):
            weight = (
                1.0 if length > 1 else signals.rarity_of(name) * (OWN_NAME if name in name_key(outline.path) else 1)
            )
            _add_to(words, [line // CELL for line in lines] if length == 1 else (), weight / sqrt(len(lines)))
            cells = {line // CELL for line in lines}
            telling = weight * (1 - log(len(cells)) / log(self.cell_count + 1))
            _add_to(different, cells, telling)
            _add_to(beside, self._widened(cells, 1), telling)
            for band in {cell // BAND for cell in self._widened(cells, BAND // 2)}:
                in_band[band] += telling
            blocks = [block for line in lines if (block := block_opened_at(outline, line))]
            for first, last in blocks:
                _add_to(in_block, range(first // CELL, last // CELL + 1), weight / sqrt(len(blocks)))
        self._spread("words", words)
        top = max(beside.values(), default=0.0) + FAINT_WORDS
        self.cells["different words"], self.cells["in a block of that name"] = different, in_block
        self.cells["most different words"] = {cell: value / top for cell, value in beside.items()}
        scale = 1 / (max(in_band) + FAINT_WORDS)
        self.bands["most different words, near"] = [scale * value for value in in_band]

    def _widened(self, cells: set[int], by: int) -> set[int]:
        return {cell + side for cell in cells for side in (-by, 0, by) if 0 <= cell + side < self.cell_count}

    def _spread(self, name: str, cells: Cells) -> None:
        near: Cells = defaultdict(float, cells)
        bands = [0.0] * self.band_count
        for cell, value in cells.items():
            _add_to(near, (max(cell - 1, 0), min(cell + 1, self.cell_count - 1)), value / 2)
            bands[cell // BAND] += value
        self.cells[name] = {cell: sqrt(value) for cell, value in near.items()}
        self.bands[f"{name}, near"] = list(map(sqrt, map(add, bands, _sums(bands, 1))))
        self.bands[f"{name}, around"] = list(map(sqrt, _sums(bands, AROUND)))


def _similar_edits(outline: Outline, edits: Sequence[PastEdit], signals: Signals) -> Cells:
    scores: Cells = defaultdict(float)
    if not edits:
        return scores
    sizes, end = Counter(edit[0] for edit in edits), len(outline.lines) - 1
    overlaps = ((task, signals.overlap.get(task, 0.0)) for task in sizes)
    weights = {
        task: (ANY_EDIT + overlap + 3 * overlap**2) * (OLD_EDIT + signals.recency(task)) / sizes[task]
        for task, overlap in overlaps
    }
    edits = sorted(edits, key=lambda edit: weights[edit[0]])[-MOST_EDITS:]
    anchors = Anchors(outline, {line for edit in edits for line in edit[2:4] if line})
    for task, line, above, below, last in edits:
        weight = weights[task]
        # What went to the end of the file says that the next will too.
        if span := (end, end) if last and not below else anchors.find(above, below, line):
            _add_to(scores, (span[0] // CELL, span[1] // CELL), weight)
        elif (guess := anchors.nearest(above, below, line)) is not None:
            scores[guess // CELL] += weight
    return scores


def _add_to(scores: Cells, cells: Iterable[int], value: float) -> None:
    for cell in cells:
        scores[cell] += value


def _sums(values: Sequence[float], reach: int) -> Iterator[float]:
    """Return each value summed with those within `reach` of it."""
    running = list(accumulate([*[0.0] * (reach + 1), *values, *[0.0] * reach]))
    return map(sub, running[2 * reach + 1 :], running)
