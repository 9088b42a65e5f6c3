"""The places in one file that a workflow's changes keep editing."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from singularity.domain.commits.commit import Edit
from singularity.domain.memory.workflow import Place
from singularity.domain.text.spelling import blank, occurs, style_of, with_blank
from singularity.domain.workflows.support import backing
from singularity.domain.workflows.templates import TARGET, Sample
from singularity.domain.workflows.tuning import REQUIRED, USUAL_PLACE

MOST_PLACES = 5

Blocks = tuple[str, ...]
Uses = dict[int, list[Edit]]  # by position among the changes


def usual_places(takers: Sequence[Sample], key: str, target: str, habit: str) -> tuple[Place, ...]:
    """Return the deepest blocks that enough changes edit, in the order of the file."""
    uses: dict[Blocks, Uses] = defaultdict(lambda: defaultdict(list))
    for at, sample in enumerate(takers):
        for edit in sample.files[key].edits:
            uses[tuple(with_blank(block, sample.target, TARGET) for block in edit.blocks)][at].append(edit)
    usual = {}
    for depth in range(max(map(len, uses), default=0), -1, -1):
        for blocks in [blocks for blocks in uses if len(blocks) == depth]:
            if (
                len(uses[blocks]) >= min(len(takers), 2)
                and backing(sorted(uses[blocks]), len(takers)).share >= USUAL_PLACE
            ):
                usual[blocks] = uses[blocks]
            elif depth > 1:  # what is scattered inside a block counts for the block
                for at, edits in uses[blocks].items():
                    uses[blocks[:-1]][at] += edits
    commonest = sorted(usual, key=lambda blocks: -len(usual[blocks]))[:MOST_PLACES]
    commonest.sort(key=lambda blocks: usual[blocks][max(usual[blocks])][0].line)
    return tuple(_place(takers, blocks, usual[blocks], target, habit) for blocks in commonest)


def _place(takers: Sequence[Sample], blocks: Blocks, uses: Uses, target: str, habit: str) -> Place:
    edits = [(takers[at], edit) for at, found in uses.items() for edit in found]
    direct = [(sample, edit) for sample, edit in edits if len(edit.blocks) == len(blocks)]
    named = [(sample, text) for sample, edit in direct for text in edit.names if occurs(sample.name, text)]
    inserted = [edit for _, edit in direct if not edit.replaced]
    has_name = 2 * len({sample.record.id for sample, _ in named}) > len(uses)
    entry: Literal["", "among", "appended"] = "among" if has_name else ""
    if 2 * len(inserted) > len(uses) and sum(edit.last for edit in inserted) >= REQUIRED * len(inserted):
        entry = "appended"

    def styled(depth: int) -> str:
        seen = ((sample.target, edit.blocks[depth]) for sample, edit in edits)
        return blocks[depth].replace(TARGET, blank(target, style_of(seen, "pascal")))

    backed = backing(sorted(uses), len(takers))
    return Place(
        blocks=tuple(map(styled, range(len(blocks)))),
        entry=entry,
        spelling=style_of(((sample.name, text) for sample, text in named), habit) if has_name else "",
        count=backed.times,
        of=backed.of,
    )
