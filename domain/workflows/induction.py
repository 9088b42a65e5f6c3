"""From records to workflows, without a model."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from singularity.domain.log.identity import digest, short
from singularity.domain.memory.likeness import required_files, workflow_likeness
from singularity.domain.memory.survey import SeenFamily
from singularity.domain.memory.workflow import Blank, Step, Workflow
from singularity.domain.picking.phrases import NAME, NAME_BLANK
from singularity.domain.records.record import Record, once_a_task
from singularity.domain.text.file_kinds import is_in_a_suite, is_test
from singularity.domain.text.others_files import is_changelog
from singularity.domain.text.paths import file_name, fixed_folder
from singularity.domain.text.spelling import BLANK, style_of
from singularity.domain.text.words import jaccard, split
from singularity.domain.workflows.cues import CueFinder, said_in, typical_words
from singularity.domain.workflows.edges import edges_from
from singularity.domain.workflows.family_steps import Past
from singularity.domain.workflows.family_workflows import FamilyWorkflows, shares_of_the_latest
from singularity.domain.workflows.lifetime import deleted_in, has_lost_its_places
from singularity.domain.workflows.naming import (
    BY_FILES,
    PLAIN_BLANK,
    article,
    joins_humps,
    name_for,
    singular,
    target_label,
)
from singularity.domain.workflows.steps import core_of, steps_of
from singularity.domain.workflows.templates import CREATED, TARGET, Sample, samples_of
from singularity.domain.workflows.tuning import (
    CUED,
    FEWEST_CHANGES,
    LATEST_CHANGES,
    LONG_HISTORY,
    MOST_WORKFLOWS,
    RECENT,
    RECURRING,
    REQUIRED,
    SAME_WORKFLOW,
    WELL_TRIED,
)
from singularity.domain.workflows.variants import kinds_in


def induce(
    records: Sequence[Record],
    subject: str,
    parents: Sequence[Workflow] = (),
    families: Sequence[SeenFamily] = (),
    *,
    any_kind: bool = False,
) -> list[Workflow]:
    """Return the workflows of the tree's families, and then the others that the records show.

    Age alone drops none, but recent ones are taken first. With `any_kind`, one need not be a procedure.
    """
    samples = samples_of(once_a_task(records))
    finder, deleted = CueFinder(samples), deleted_in(records)
    stems = {file_name(file.path) for record in records for file in record.files}
    habit = style_of(((" ".join(words), stem) for stem in stems if len(words := split(stem)) > 1), "snake")
    kinds = [_without_dissent(positions, samples) for positions in kinds_in(samples)]
    workflows: dict[str, Workflow] = {}
    members: dict[str, list[int]] = {}

    def keep(workflow: Workflow, positions: list[int]) -> None:
        workflow = _identified(workflow, subject, [each for each in parents if each.id not in workflows])
        workflows[workflow.id] = workflow
        if positions and not (workflow.family and workflow.family.extends):
            members[workflow.id] = positions

    born = {path: record.at for record in records if not record.eval_task for path in record.created}
    maker = FamilyWorkflows(samples, finder, Past(habit, born, deleted))
    for induced in (of_families := maker.of(families)):
        keep(*induced)
    rivals: list[Workflow] = []
    for positions in sorted(kinds, key=lambda positions: len(samples) - positions[-1] > RECENT):
        if any(2 * len(set(positions).intersection(each.positions)) > len(positions) for each in of_families):
            continue
        if len(workflows) < MOST_WORKFLOWS and (workflow := _workflow(samples, positions, finder, habit)):
            if not (any_kind or _is_a_procedure(workflow)):
                continue
            is_known = any(_is_part_of(workflow, each.workflow) for each in of_families)
            if not (
                is_known or has_lost_its_places(workflow, deleted) or any(_is_near_copy(workflow, w) for w in rivals)
            ):
                rivals.append(workflow)
                noun = found[1] if (found := re.fullmatch(r"Add an? (?:\w+ )?(\w+)", workflow.name)) else ""
                keep(maker.with_family(workflow, positions, noun) if _adds_a_file(workflow) else workflow, positions)
    first = {workflow.name: workflow for workflow in reversed(workflows.values())}
    shares = shares_of_the_latest({key: positions for key, positions in members.items() if workflows[key].family})
    return [
        replace(
            each,
            family=each.family and replace(each.family, of_the_latest=shares.get(each.id, 0.0)),
            edges=edges_from(each.id, members, samples) if each.id in members else (),
            name=each.name if first[each.name] is each else _qualified(each),
        )
        for each in workflows.values()
    ]


def recue(workflows: Sequence[Workflow], records: Sequence[Record]) -> tuple[Workflow, ...]:
    """Return the workflows with their cues found and tried again on these records."""
    cited = {record for workflow in workflows for record in workflow.evidence}
    cited.update(record.id for record in once_a_task(records))
    records = [record for record in records if record.id in cited]
    finder = CueFinder(samples_of(records))
    positions = {record.id: at for at, record in enumerate(records)}

    def recued(workflow: Workflow) -> Workflow:
        # Cues point into the evidence by position. A method's are its kind's words, which no trial finds.
        if workflow.method or not all(record in positions for record in workflow.evidence):
            return workflow
        trial = finder.trial(
            [positions[record] for record in workflow.evidence],
            LATEST_CHANGES,
            core_of(workflow.steps),
            workflow.blanks,
        )
        return replace(
            workflow, cues=tuple(finder.cues(trial, named=any(each.label == NAME for each in workflow.blanks)))
        )

    return tuple(map(recued, workflows))


def _without_dissent(positions: list[int], samples: Sequence[Sample]) -> list[int]:
    """Leave out unmerged changes that skip a file which the merged ones need: a branch changes no convention."""
    merged = [samples[at] for at in positions if not samples[at].record.unmerged][-LATEST_CHANGES:]
    if len(merged) < FEWEST_CHANGES:
        return positions
    counts = Counter(key for sample in merged for key in sample.files)
    needed = {key for key, count in counts.items() if count >= REQUIRED * len(merged)}
    return [at for at in positions if not samples[at].record.unmerged or needed <= samples[at].files.keys()]


def _workflow(everything: Sequence[Sample], positions: list[int], finder: CueFinder, habit: str) -> Workflow | None:
    latest = positions[-LATEST_CHANGES:]
    samples = [everything[at] for at in latest]
    keys = Counter(key for sample in samples for key in sample.files if TARGET in key)
    label = target_label([key for key, count in keys.most_common() if 2 * count >= len(samples)]) if keys else ""
    steps = steps_of(samples, label, habit)
    blanks = _blanks(samples, steps, label)
    labels = {each.label for each in blanks}
    steps = [within(step, labels) for step in steps if labels.issuperset(labels_in(step.path))]
    core = core_of(steps)
    if not core or (len(core) == 1 and NAME not in labels):
        return None
    trial = finder.trial(positions, LATEST_CHANGES, core, blanks)
    cues = finder.cues(trial, named=NAME in labels)
    cued = {position for cue in cues if cue.selects for position in cue.evidence}
    if len(core) == 1:  # any topic keeps to some file; only a phrase with the name makes that a procedure
        cues = [cue for cue in cues if NAME_BLANK in cue.phrase]
        cued = {position for cue in cues if cue.selects for position in cue.evidence}
        if 2 * len(cued) < len(samples):
            return None
    names = {samples[at].name for cue in cues if cue.selects and NAME_BLANK in cue.phrase for at in cue.evidence}
    is_proven = len(names) >= max(FEWEST_CHANGES, CUED * len(samples))
    # One that a cue selects is judged by the history that it arose in, so that no unrelated change can end it.
    history = positions[FEWEST_CHANGES - 1] + 1 if len(cued) >= CUED * len(samples) else len(everything)
    if not (is_proven or _is_worth_keeping(core, len(positions), len(cued), history)):
        return None
    counts, words = said_in(samples), typical_words(samples)
    return Workflow(
        id="",
        name=name_for(steps, cues, len(samples), counts),
        blanks=tuple(blanks),
        steps=tuple(steps),
        cues=tuple(cues),
        words=tuple(words) if cued or finder.words_hold(words, trial) else (),
        changes=len(positions),
        evidence=tuple(sample.record.id for sample in samples),
    )


def _is_a_procedure(workflow: Workflow) -> bool:
    """Return whether a task can pick it, and it is more than files that change together, which leads serve."""
    required = [step for step in workflow.steps if step.required and not is_changelog(step.path)]
    if _adds_a_file(workflow):
        return True
    can_be_picked = any(cue.selects for cue in workflow.cues) or bool(workflow.words)
    brings_a_name = any(NAME_BLANK in cue.phrase for cue in workflow.cues if cue.selects)
    return can_be_picked and (len(required) > 2 or brings_a_name or not workflow.name.startswith(BY_FILES))


def _adds_a_file(workflow: Workflow) -> bool:
    """Return whether it creates a file under a new name, other than a test."""
    created = (step.path for step in workflow.steps if step.required and step.action == "create")
    is_named = [each.label for each in workflow.blanks] == [NAME]
    return is_named and any(NAME in labels_in(path) and not is_in_a_suite(path) for path in created)


def _is_part_of(workflow: Workflow, of_a_family: Workflow) -> bool:
    """Return whether it creates the same file as a family's workflow, or edits only files that this edits."""
    ours = {BLANK.sub("*", step.path): step.action for step in workflow.steps if step.required}
    theirs = {BLANK.sub("*", step.path): step.action for step in of_a_family.steps if step.required}
    main = BLANK.sub("*", of_a_family.steps[0].path)
    return ours.get(main) == theirs.get(main) == "create" or (bool(workflow.blanks) and ours.items() <= theirs.items())


def _is_worth_keeping(core: set[str], changes: int, cued: int, history: int) -> bool:
    """Return whether a group of changes is a procedure rather than a coincidence.

    In a long history, a few changes to the same files under the same words are one bug and its follow-ups.
    """
    if history < WELL_TRIED or any(key.startswith(CREATED) for key in core):
        return True
    return cued >= max(CUED * min(changes, LATEST_CHANGES), RECURRING if history >= LONG_HISTORY else 1)


def _blanks(samples: Sequence[Sample], steps: Sequence[Step], label: str) -> list[Blank]:
    blanks = []
    names = tuple(dict.fromkeys(sample.name for sample in reversed(samples) if sample.name))
    if len(names) > 1 and any(
        NAME in labels_in(step.path) or (step.required and any(p.spelling for p in step.places)) for step in steps
    ):
        blanks.append(Blank(label=NAME, earlier=names, joins_humps=joins_humps(samples)))
    picked = [step for step in steps if step.action == "edit" and step.required and label in labels_in(step.path)]
    if label and picked:
        targets = tuple(dict.fromkeys(sample.target for sample in reversed(samples) if sample.target))
        blanks.append(Blank(label=label, path=min(picked, key=lambda step: is_test(step.path)).path, earlier=targets))
    return blanks


def labels_in(template: str) -> set[str]:
    return {label for label, _ in BLANK.findall(template)}


def within(step: Step, labels: set[str]) -> Step:
    """Return the step without the places and spellings that need a blank outside `labels`."""
    places = (place for place in step.places if labels.issuperset(labels_in(" ".join(place.blocks))))
    return replace(step, places=tuple(place if NAME in labels else replace(place, spelling="") for place in places))


def _is_near_copy(a: Workflow, b: Workflow) -> bool:
    ours, theirs = required_files(a), required_files(b)
    creating = [any(step.required and step.action == "create" for step in each.steps) for each in (a, b)]
    places = [{place.blocks for step in each.steps for place in step.places if place.blocks} for each in (a, b)]
    if all(places) and places[0].isdisjoint(places[1]) and not any(creating):
        return False
    return creating[0] == creating[1] and jaccard(ours, theirs) > SAME_WORKFLOW


def _identified(workflow: Workflow, subject: str, parents: Sequence[Workflow]) -> Workflow:
    """Give the workflow the id of the parent that it overlaps most, or a new one, and derive its steps' ids from it."""

    def overlap(parent: Workflow) -> float:
        return workflow_likeness(workflow, parent)

    parent = max(parents, key=overlap, default=None)
    # A family with little evidence is known by its first place.
    first, is_seen = workflow.steps[0], workflow.family and workflow.changes < FEWEST_CHANGES
    marks = (first.action, first.path, *(p.blocks for p in first.places)) if is_seen else workflow.evidence
    name = short(digest(subject, *marks))
    if parent and overlap(parent) >= SAME_WORKFLOW and not (workflow.family and any(p.id == name for p in parents)):
        name = parent.id
    steps = tuple(replace(step, id=short(digest(name, step.path))) for step in workflow.steps)
    return replace(workflow, id=name, steps=steps)


def _qualified(workflow: Workflow) -> str:
    """Return a name that tells the workflow from its namesake: "Add a storage driver", or else with its first file."""
    first, words = workflow.steps[0].path, workflow.name.split()
    kind = singular(fixed_folder(first).rstrip("/")) if "{" in first else ""
    if kind and kind not in words and words[:-1] in (["Add", "a"], ["Add", "an"]):
        return f"Add {article(kind)} {kind} {words[-1]}"
    return f"{workflow.name} ({BLANK.sub(PLAIN_BLANK, workflow.steps[0].path)})"
