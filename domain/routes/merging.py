"""Merging runs into the graph of routes. A kind's route is its runs' steps, merged by name."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log
from statistics import mean

from singularity.domain.habits.evidence import commonest
from singularity.domain.log.identity import digest, short
from singularity.domain.memory.habits import Pitfall
from singularity.domain.memory.routes import Anchor, Kind, Routes, RouteStep, Site
from singularity.domain.routes.runs import Deed, RouteRun, name_key, pattern_of
from singularity.domain.routes.triggers import strikes
from singularity.domain.text.quoting import plain
from singularity.domain.text.task import Task
from singularity.domain.text.words import terms
from singularity.domain.workflows.conditions import condition_for
from singularity.domain.workflows.places import usual_places
from singularity.domain.workflows.templates import CREATED, TARGET
from singularity.domain.workflows.tuning import REQUIRED

WORTH_LISTING = 0.25  # of the kind's runs
MOST_STEPS = 14
MOST_SITES, MOST_ANCHORS, MOST_LANDMARKS = 4, 3, 3

Uses = dict[int, list[Deed]]  # by position among the runs
LATEST = 24  # runs of a kind
MOST_KINDS = 200
MOST_WORDS = 8
TYPICAL = 0.4  # of a kind's tasks have the word
EXAMPLES, LONGEST_EXAMPLE = 3, 120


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


def merge(subject: str, runs: Sequence[RouteRun], warnings: Sequence[Pitfall], same: Mapping[str, str]) -> Routes:
    """Merge the runs into routes. Ids derive from names, so they last across builds. For `same`, see `route_of`."""
    by_kind: dict[str, list[RouteRun]] = defaultdict(list)
    for run in (run for run in runs if run.kind):
        by_kind[short(digest(subject, "kind", name_key(run.kind)))].append(run)
    everywhere = Counter(word for run in runs for word in _words(run))
    rarity = {word: log(2 + len(runs) / count) for word, count in everywhere.items()}
    largest = sorted(by_kind, key=lambda kind: -len(by_kind[kind]))[:MOST_KINDS]
    kinds = (_kind(kind, by_kind[kind][-LATEST:], rarity, warnings, same) for kind in largest)
    return Routes(kinds=tuple(kind for kind in kinds if kind.steps), warnings=tuple(warnings))


def _kind(
    kind: str,
    runs: Sequence[RouteRun],
    rarity: Mapping[str, float],
    warnings: Sequence[Pitfall],
    same: Mapping[str, str],
) -> Kind:
    name = commonest(run.kind for run in runs)
    tasks = {run.record.eval_task or run.record.id: run for run in runs}.values()
    counts = Counter(word for run in tasks for word in _words(run))
    # A word that only one task has says nothing of the kind, unless it is in the kind's name.
    enough, named = max(2, TYPICAL * len(tasks)), set(terms(name))
    if len(tasks) == 1 and runs[0].record.eval_task:  # all that there is to go by is that task, without its member
        named = set(counts).difference(terms(runs[0].sample.target or runs[0].sample.name))
    weights = {w: count * rarity[w] for w, count in counts.items() if count >= enough or w in named}
    words = sorted(weights, key=lambda word: (-weights[word], word))[:MOST_WORDS]
    detours = [detour for run in runs for stretch in run.record.stretches for detour in stretch.detours]
    return Kind(
        id=kind,
        name=name[:1].upper() + name[1:],
        words=tuple((word, round(weights[word] / sum(weights[each] for each in words), 3)) for word in words),
        examples=tuple(plain(run.record.task, LONGEST_EXAMPLE) for run in [*tasks][-EXAMPLES:]),
        steps=route_of(kind, runs, same),
        warnings=tuple(each.id for each in warnings if any(strikes(each, detour) for detour in detours)),
        evidence=tuple(run.record.id for run in runs),
    )


def _words(run: RouteRun) -> list[str]:
    return terms(f"{Task(run.record.task).statement} {run.kind if run.record.annotation else ''}")
