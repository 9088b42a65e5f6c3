"""A group's steps: the files that its changes share."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from singularity.domain.memory.workflow import Step
from singularity.domain.picking.phrases import NAME, NAME_BLANK
from singularity.domain.records.record import Record
from singularity.domain.records.unrequested import is_volunteered
from singularity.domain.text.spelling import BLANK, blank, style_of
from singularity.domain.workflows.conditions import condition_for
from singularity.domain.workflows.places import usual_places
from singularity.domain.workflows.support import backing
from singularity.domain.workflows.templates import CREATED, TARGET, Sample, created_template
from singularity.domain.workflows.tuning import OPTIONAL, REQUIRED

MOST_STEPS = 16


def steps_of(samples: Sequence[Sample], target: str, habit: str) -> list[Step]:
    """Return the steps that the samples share: required ones first, then files to create, then the surest.

    `target` labels the blank for an existing file, and `habit` is the usual style of file names.
    """
    taken: dict[str, list[int]] = defaultdict(list)
    for at, sample in enumerate(samples):
        for key in sample.files:
            taken[key].append(at)
    steps = [_step(samples, key, positions, target, habit) for key, positions in taken.items() if len(positions) > 1]
    steps.sort(key=lambda step: (not step.required, step.action != "create", -round(step.share, 1), step.path))
    return [step for step in steps if step.share >= OPTIONAL][:MOST_STEPS]


def core_of(steps: Sequence[Step]) -> set[str]:
    """Return the required steps, as the keys that samples have for their files."""
    return {
        CREATED + BLANK.sub("*", step.path) if step.action == "create" else BLANK.sub(TARGET, step.path)
        for step in steps
        if step.required
    }


def takers_of(step: Step, records: Sequence[Record]) -> list[tuple[Record, str]]:
    """Return the record and path of each file change that fits the step's action and path."""
    fitting = re.compile("[^/]*".join(map(re.escape, BLANK.sub("*", step.path).split("*"))))
    return [
        (record, file.path)
        for record in records
        for file in record.files
        if file.action == step.action and fitting.fullmatch(file.path)
    ]


def _step(samples: Sequence[Sample], key: str, taken: list[int], target: str, habit: str) -> Step:
    backed = backing(taken, len(samples))
    takers = [samples[at] for at in taken]
    required = backed.share >= REQUIRED and not is_volunteered((s.record, s.files[key].path) for s in takers)
    step = Step(
        id="",  # given with the workflow's
        action="edit",
        path=key,
        required=required,
        condition="" if required else condition_for(samples, taken),
        count=backed.times,
        of=backed.of,
        share=round(backed.share, 2),
        evidence=tuple(taken),
    )
    if key.startswith(CREATED):
        return replace(step, action="create", path=_to_create(takers, key, habit), example=takers[-1].files[key].path)
    style = style_of(((sample.target, sample.files[key].path) for sample in takers), habit)
    return replace(
        step, path=key.replace(TARGET, blank(target, style)), places=usual_places(takers, key, target, habit)
    )


def _to_create(takers: Sequence[Sample], key: str, habit: str) -> str:
    """Return the path template of a file to create. It has the name's blank only if tasks usually state that name."""
    stated = [(sample.name, sample.files[key].path) for sample in takers if sample.stated]
    if 2 * len(stated) < len(takers):
        return key.removeprefix(CREATED)
    template = Counter(created_template(path, name) for name, path in stated).most_common(1)[0][0]
    alike = [(name, path.split("/")) for name, path in stated if path.count("/") == template.count("/")]
    return "/".join(  # a folder and the file in it may spell the name differently
        part.replace(NAME_BLANK, blank(NAME, style_of(((name, parts[depth]) for name, parts in alike), habit)))
        for depth, part in enumerate(template.split("/"))
    )
