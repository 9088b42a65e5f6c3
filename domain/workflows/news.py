"""Whether new evidence can change a workflow. Most changes follow none, and are like too few others to begin one."""

from collections.abc import Sequence

from singularity.domain.habits.cures import cures_in
from singularity.domain.memory.survey import SeenFamily
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.spelling import with_blank
from singularity.domain.text.words import terms
from singularity.domain.workflows.family_changes import additions_to, extensions_of
from singularity.domain.workflows.templates import TARGET, names_of, samples_of
from singularity.domain.workflows.tuning import (
    BRIEF_ASK,
    FEWEST_CHANGES,
    FITS,
    FOLLOWS,
    LATEST_FIRINGS,
    MOSTLY_RIGHT,
    RECURRING,
)
from singularity.domain.workflows.variants import adds_its_name_to_one_file


def can_change_workflows(workflows: Sequence[Workflow], before: Evidence, now: Evidence) -> bool:
    """Return whether what `now` has beyond `before` may add or drop a workflow, or change its steps or members."""
    if now.survey != before.survey or cures_in(now.stretches) != cures_in(before.stretches):
        return True
    former = {record.id: record for record in before.records}
    if not now.older.issuperset(former.keys() - {record.id for record in now.records}):  # reverted, or rewritten
        return True
    cited = {record for workflow in workflows for record in workflow.evidence}
    return any(
        record.id in cited
        or _is_more_than_edits(record)
        or _grows_a_family(record, now.survey.families)
        or any(_follows(record, workflow) for workflow in workflows if not workflow.method)
        or _may_complete_a_kind(record, now.records)
        for record in now.records
        if former.get(record.id) != record
    )


def _is_more_than_edits(record: Record) -> bool:
    """Return whether it creates or deletes a file, or comes with a judgement: an eval run's or a model's."""
    return len(record.edited) < len(record.files) or bool(record.eval_task or record.annotation)


def _grows_a_family(record: Record, families: Sequence[SeenFamily]) -> bool:
    samples = samples_of([record])
    return any(additions_to(each, samples) or (each.files and extensions_of(each, samples, ())[0]) for each in families)


def _follows(record: Record, workflow: Workflow) -> bool:
    """Return whether it took most of the steps of a workflow that only edits. A family knows its own extensions."""
    required = [step for step in workflow.steps if step.required and step.action != "read"]
    if (workflow.family and workflow.family.extends) or any(step.action == "create" for step in required):
        return False
    taken = sum(any(_fits(path, step.path) for path in record.paths) for step in required)
    return taken >= max(FOLLOWS * len(required), 1)


def _fits(path: str, template: str) -> bool:
    return bool(name_in(template, path)) if "{" in template else path == template


def _may_complete_a_kind(record: Record, records: Sequence[Record]) -> bool:
    """Return whether some words of its task have mostly meant changes like it, as a new workflow's cue must."""
    keys, (sample,) = _keys_of(record), samples_of([record])
    if len(keys) < 2 and not adds_its_name_to_one_file(sample):
        return False
    fewest = FEWEST_CHANGES if sample.stated else RECURRING
    words = _words_of(record) - set(terms(sample.name))  # a cue has a blank for the name
    said = [(other, shared) for other in records if (shared := words & _words_of(other))]
    folders = {path.rpartition("/")[0] for path in record.paths}
    near = (other for other, _ in said if any(path.rpartition("/")[0] in folders for path in other.paths))
    alike = {other.id for other in near if _is_alike(other, keys)}
    phrases = {shared for other, shared in said if other.id in alike} | {frozenset([word]) for word in words}
    for phrase in phrases:
        outcomes = [other.id in alike for other, shared in said if phrase <= shared][-LATEST_FIRINGS:]
        if sum(outcomes) >= max(fewest, MOSTLY_RIGHT * len(outcomes)):
            return True
    return False


def _is_alike(record: Record, keys: set[str]) -> bool:
    if len(keys) == 1:
        return _keys_of(record) == keys and adds_its_name_to_one_file(samples_of([record])[0])
    fewest = max(FITS * len(keys), 2)
    could_fit = sum(path in keys for path in record.paths) + sum("{" in key for key in keys)  # which is quickly told
    return could_fit >= fewest and len(keys & _keys_of(record)) >= fewest


def _keys_of(record: Record) -> set[str]:
    """Return the files that it edited, with a blank for the one that its task names."""
    _, target = names_of(record)
    return {with_blank(file.path, target, TARGET) if target else file.path for file in record.edited}


def _words_of(record: Record) -> frozenset[str]:
    return frozenset(terms(" ".join([record.task, *(ask.text for ask in record.asks if len(ask.text) <= BRIEF_ASK)])))
