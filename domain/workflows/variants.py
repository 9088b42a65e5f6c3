"""Kinds of change that only their places tell apart: within the same files, or within a single one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from singularity.domain.text.spelling import occurs, with_blank
from singularity.domain.workflows.grouping import group
from singularity.domain.workflows.templates import CREATED, TARGET, Sample
from singularity.domain.workflows.tuning import FEWEST_CHANGES, IN_CORE, VARIANT_DEPTH, VARIANTS_COVER


def kinds_in(samples: Sequence[Sample]) -> Iterator[list[int]]:
    """Yield each kind of change as positions in `samples`."""
    groups = group([sample.files for sample in samples])
    for members in groups:
        yield from _apart(members, samples)
    grouped = {at for members in groups for at in members}
    alone: dict[str, list[int]] = defaultdict(list)
    for at, sample in enumerate(samples):
        if at not in grouped and adds_its_name_to_one_file(sample):
            alone[next(iter(sample.files))].append(at)
    for members in sorted(alone.values(), key=len, reverse=True):
        yield from _apart(members, samples) if len(members) >= FEWEST_CHANGES else ()


def _apart(members: list[int], samples: Sequence[Sample]) -> list[list[int]]:
    """Split a group whose changes edit different blocks under different words, or else return it whole.

    Adding a setting and adding a flag may edit the same two files, but never the same block.
    """
    places = [_places(samples[at]) for at in members]
    parts = group([[*each, *(f"{place} again" for place in each)] for each in places])  # one place is a core too
    cores = [_usual([places[at] for at in part]) for part in parts]
    are_apart = all(cores) and sum(map(len, cores)) == len(set().union(*cores))
    creates = any(key.startswith(CREATED) for key in samples[members[-1]].files)
    if len(parts) < 2 or creates or not are_apart or sum(map(len, parts)) < VARIANTS_COVER * len(members):
        return [members]
    words = [_usual([set(samples[members[at]].tokens.stems) for at in part]) for part in parts]
    # With the same words for both, it is one kind whose block was renamed.
    if any(not own - set().union(*(other for other in words if other is not own)) for own in words):
        return [members]
    return [[members[at] for at in part] for part in parts]


def _usual(sets: Sequence[set[str]]) -> set[str]:
    counts = Counter(each for found in sets for each in found)
    return {each for each, count in counts.items() if count >= max(IN_CORE * len(sets), FEWEST_CHANGES - 1)}


def _places(sample: Sample) -> set[str]:
    return {
        " › ".join([key, *(with_blank(block, sample.target, TARGET) for block in edit.blocks[:VARIANT_DEPTH])])
        for key, file in sample.files.items()
        for edit in file.edits
        if edit.blocks
    }


def adds_its_name_to_one_file(sample: Sample) -> bool:
    if len(sample.files) != 1 or not sample.stated:
        return False
    (file,) = sample.files.values()
    return file.action == "create" or any(occurs(sample.name, text) for edit in file.edits for text in edit.names)
