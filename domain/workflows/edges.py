"""When one workflow leads to another."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from singularity.domain.memory.workflow import Edge
from singularity.domain.text.words import squash
from singularity.domain.workflows.templates import Sample
from singularity.domain.workflows.tuning import BEYOND_CHANCE, FEWEST_CHANGES, OFTEN, SAME_NAME_REACH, SOON


def edges_from(source: str, members: Mapping[str, Sequence[int]], samples: Sequence[Sample]) -> tuple[Edge, ...]:
    """Return the edges from one workflow, commonest first. `members` holds each workflow's positions in `samples`."""
    edges = []
    starts = members[source]
    for other, later in members.items():
        if other == source:
            continue
        following = [(at, later[bisect_right(later, at) : bisect_right(later, at + SAME_NAME_REACH)]) for at in starts]
        same_name = sum(any(_takes_up(samples[at], samples[each]) for each in after) for at, after in following)
        soon = sum(bool(after) and after[0] - at <= SOON for at, after in following)
        by_chance = len(starts) * SOON * len(later) / (later[-1] - later[0] + 1)
        enough = max(FEWEST_CHANGES, OFTEN * len(starts))
        if same_name >= enough:
            edges.append(Edge(to=other, when="same name", count=same_name, of=len(starts)))
        elif soon >= max(enough, BEYOND_CHANCE * by_chance):
            edges.append(Edge(to=other, when="soon after", count=soon, of=len(starts)))
    return tuple(sorted(edges, key=lambda edge: -edge.count))


def _takes_up(first: Sample, later: Sample) -> bool:
    """Return whether the later change is about the name that the first brought in."""
    return first.stated and squash(first.name) in (squash(later.name), squash(later.target))
