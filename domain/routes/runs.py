"""Each record as a run: its kind and its steps, from its annotation or else from what needs no model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.precedents import members_changed_by
from singularity.domain.records.record import Record, once_a_task
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import terms
from singularity.domain.workflows.templates import CREATED, TARGET, Sample, samples_of
from singularity.domain.workflows.tuning import FEWEST_CHANGES


class Deed(NamedTuple):
    """One step of one run."""

    name: str
    keys: frozenset[str]  # of its files, as samples have them
    needed: bool  # not if the agent volunteered it
    check: str = ""

    @property
    def patterns(self) -> set[str]:
        return set(map(pattern_of, self.keys))


class RouteRun(NamedTuple):
    sample: Sample
    kind: str  # "" for a change that is of no known kind
    deeds: list[Deed]

    @property
    def record(self) -> Record:
        return self.sample.record

    @property
    def needed(self) -> set[str]:
        """Return the patterns of the files that the run needed."""
        return {pattern for deed in self.deeds if deed.needed for pattern in deed.patterns}


def runs_of(records: Sequence[Record], workflows: Sequence[Workflow]) -> list[RouteRun]:
    """Return each record as a run.

    A record without an annotation takes its kind and step names from annotated ones that changed the same files.
    `workflows` say which those are. If none of them is annotated, their workflow's name is the kind.
    The runs of one eval task are of one kind: without a workflow, the task's first sentence.
    """
    samples = list(map(_with_any_member, samples_of(records)))
    annotated = {sample.record.id: run for sample in samples if (run := _annotated(sample))}
    kinds: dict[str, str] = {}
    for name, group in _groups(records, workflows):
        said = Counter(annotated[record].kind for record in group if record in annotated)
        kinds |= dict.fromkeys(group, said.most_common(1)[0][0] if said else name)
    names: dict[str, dict[str, str]] = defaultdict(dict)
    for run in annotated.values():
        names[name_key(run.kind)] |= {key: deed.name for deed in run.deeds for key in deed.keys}

    def derived(sample: Sample) -> RouteRun:
        kind = kinds.get(sample.record.id, "")
        return RouteRun(sample, kind, list(_derived_deeds(sample, names[name_key(kind)])))

    return [annotated.get(sample.record.id) or derived(sample) for sample in samples]


def _groups(records: Sequence[Record], workflows: Sequence[Workflow]) -> Iterator[tuple[str, list[str]]]:
    """Yield the name and the records of each eval task, and then of each workflow that is more than a guess.

    A later group takes a record from an earlier one, so those of families that have files of their own come last.
    """
    runs: dict[str, list[str]] = defaultdict(list)
    for record in records:
        runs[record.eval_task] += [record.id] if record.eval_task else []
    repetitions = {run: group for group in runs.values() for run in group}
    for record in (record for record in once_a_task(records) if record.eval_task):
        yield record.task.partition("\n")[0].partition(". ")[0], repetitions[record.id]
    for workflow in sorted(workflows, key=lambda each: bool(each.family) and each.steps[0].action == "create"):
        is_shown = workflow.changes >= FEWEST_CHANGES or not repetitions.keys().isdisjoint(workflow.evidence)
        if is_shown and not (workflow.family and workflow.family.extends):
            yield workflow.name, [run for record in workflow.evidence for run in repetitions.get(record, [record])]


def _with_any_member(sample: Sample) -> Sample:
    """Return an eval run that changed one member with a blank in that member's file: the next task names another."""
    if not sample.record.eval_task or sample.target or not (found := next(members_changed_by(sample.record), None)):
        return sample
    member, template, own = found
    files = {BLANK.sub(TARGET, template) if file is own else key: file for key, file in sample.files.items()}
    return sample._replace(target=member, files=files)


def name_key(name: str) -> str:
    """Normalise a name, so that "Add an exporter" and "adding exporters" have the same key."""
    return " ".join(sorted(terms(name))) or name


def pattern_of(key: str) -> str:
    return BLANK.sub("*", key.removeprefix(CREATED))


def _annotated(sample: Sample) -> RouteRun | None:
    if not ((annotation := sample.record.annotation) and annotation.kind and annotation.steps):
        return None
    keys = {file.path: key for key, file in sample.files.items()}
    deeds = [
        Deed(step.name, frozenset(keys[p] for p in step.files if p in keys), step.need != "volunteered", step.check)
        for step in annotation.steps
    ]
    return RouteRun(sample, annotation.kind, [deed for deed in deeds if deed.keys])


def _derived_deeds(sample: Sample, names: Mapping[str, str]) -> Iterator[Deed]:
    by_name: dict[str, set[str]] = defaultdict(set)
    for key in sample.files:
        verb = "Create" if key.startswith(CREATED) else "Edit"
        by_name[names.get(key, f"{verb} {pattern_of(key)}")].add(key)
    return (Deed(name, frozenset(keys), needed=True) for name, keys in by_name.items())
