"""A kind's route: its runs' steps, merged by name."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import mean

from singularity.domain.habits.evidence import commonest
from singularity.domain.log.identity import digest, short
from singularity.domain.memory.routes import Anchor, RouteStep, Site
from singularity.domain.routes.runs import Deed, RouteRun, name_key, pattern_of
from singularity.domain.workflows.conditions import condition_for
from singularity.domain.workflows.places import usual_places
from singularity.domain.workflows.templates import CREATED, TARGET
from singularity.domain.workflows.tuning import REQUIRED

WORTH_LISTING = 0.25  # of the kind's runs
MOST_STEPS = 14
MOST_SITES, MOST_ANCHORS, MOST_LANDMARKS = 4, 3, 3

Uses = dict[int, list[Deed]]  # by position among the runs


def route_of(kind: str, runs: Sequence[RouteRun], same: Mapping[str, str]) -> tuple[RouteStep, ...]:
    """Merge the runs' steps, required ones first. `same` maps a step's id to that of the step which it duplicates."""
    uses: dict[str, Uses] = defaultdict(lambda: defaultdict(list))
    positions = defaultdict(list)
    for at, run in enumerate(runs):
        for position, deed in enumerate(run.deeds):
            step = short(digest(kind, name_key(deed.name)))
            if deed.needed:
                uses[same.get(step, step)][at].append(deed)
                positions[same.get(step, step)].append(position / len(run.deeds))
    usual = sorted((step for step in uses if len(uses[step]) >= WORTH_LISTING * len(runs)), key=lambda s: -len(uses[s]))
    steps = [_step(step, uses[step], runs) for step in usual[:MOST_STEPS]]
    return tuple(sorted(steps, key=lambda step: (not step.required, mean(positions[step.id]))))


def _step(step: str, uses: Uses, runs: Sequence[RouteRun]) -> RouteStep:
    deeds = [deed for found in uses.values() for deed in found]
    counts = Counter(key for found in uses.values() for key in sorted({key for deed in found for key in deed.keys}))
    keys = [key for key, count in counts.most_common(MOST_SITES) if 2 * count >= len(uses)]
    takers = [runs[at] for at in uses]
    new_keys = [key for key in keys if key.startswith(CREATED)]
    created = [run.sample.files[key].path for run in takers for key in new_keys if key in run.sample.files]
    required = len(uses) >= REQUIRED * len(runs)
    word = "" if required else condition_for([run.sample for run in runs], list(uses))
    return RouteStep(
        id=step,
        name=commonest(deed.name for deed in deeds),
        required=required,
        condition=f'the task involves "{word}"' if word else "",
        word=word,
        files=tuple(map(pattern_of, keys)),
        sites=tuple(_site(key, takers) for key in keys if key not in new_keys and TARGET not in key),
        example=created[-1] if created else "",
        check=commonest(deed.check for deed in deeds),
        evidence=tuple(run.record.id for run in takers),
    )


def _site(path: str, runs: Sequence[RouteRun]) -> Site:
    samples = [run.sample for run in runs if path in run.sample.files]
    places = [place.blocks for place in usual_places(samples, path, "target", "snake")]
    anchored = ([edit for edit in sample.files[path].edits if edit.above or edit.below] for sample in reversed(samples))
    usual = ([edit for edit in edits if edit.blocks in places or not places] for edits in anchored)
    edits = next(filter(None, usual), [])  # of the latest run that went where most did
    marks = (mark for run in runs if run.record.annotation for mark in run.record.annotation.landmarks)
    return Site(
        path=path,
        blocks=tuple(filter(None, places)),
        anchors=tuple(Anchor(edit.above, edit.below, edit.line) for edit in edits[:MOST_ANCHORS]),
        landmarks=tuple(dict.fromkeys(mark.name for mark in marks if mark.path == path))[-MOST_LANDMARKS:],
    )
