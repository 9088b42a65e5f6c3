"""Revising a workflow from the runs that were shown it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.log.identity import digest, short
from singularity.domain.memory.workflow import Place, Revision, Step, Workflow
from singularity.domain.records.record import Record
from singularity.domain.text.spelling import BLANK
from singularity.domain.workflows.conditions import condition_for
from singularity.domain.workflows.induction import labels_in, within
from singularity.domain.workflows.runs import GuidedRun, consulted_in, opened_in
from singularity.domain.workflows.steps import steps_of
from singularity.domain.workflows.templates import Sample
from singularity.domain.workflows.tuning import FEWEST_RUNS, LATEST_RUNS, OPTIONAL, REQUIRED, USUAL_IN_RUNS

MOST_READS = 3
MOST_BLOCKS = 4  # of one file to read


def followers(workflow: Workflow, runs: Sequence[GuidedRun]) -> list[GuidedRun]:
    """Return the latest runs that were shown the workflow and took one of its required steps.

    A run that took none shows that a cue misfired, and says nothing of the steps.
    """
    required = [step for step in workflow.steps if step.required]
    shown = (run for run in runs if workflow.id in run.workflows)
    return [run for run in shown if any(_fits(step, run.record.paths) for step in required)][-LATEST_RUNS:]


def revisions_of(workflow: Workflow, runs: Sequence[GuidedRun], samples: Mapping[str, Sample]) -> list[Revision]:
    """Return the revisions that the workflow's `followers` call for. `samples` is keyed by record id."""
    own = [samples[run.record.id] for run in runs]
    return [*_in_vain(workflow, runs, own), *_missed(workflow, runs, own), *_looked_up(workflow, runs)]


def revised(workflow: Workflow, revisions: Iterable[Revision]) -> Workflow:
    """Apply revisions to a workflow, unless that leaves no required step. A file's latest revision wins."""
    labels = {each.label for each in workflow.blanks}
    standing = {each.path: each for each in (*workflow.revisions, *revisions) if labels >= labels_in(each.path)}
    steps: dict[str, Step | None] = {step.path: step for step in workflow.steps}
    for path, revision in standing.items():
        if (step := steps.get(path)) and _is_overtaken(revision, step):
            continue
        steps[path] = revision.step and replace(within(revision.step, labels), id=short(digest(workflow.id, path)))
    kept = sorted(filter(None, steps.values()), key=lambda step: (step.action != "read", not step.required))
    if not any(step.required for step in kept):
        return workflow
    return replace(workflow, steps=tuple(kept), revisions=tuple(standing.values()))


def read_step(path: str, takers: Sequence[Sequence[Record]], of: int) -> Step:
    """Build a step to read a file. `takers` are the tasks that consulted it, each as its records."""
    uses = Counter(
        block
        for task in takers
        for block in {block for record in task for home, block in consulted_in(record) if home == path}
    )
    usual = sorted((block for block in uses if uses[block] >= FEWEST_RUNS), key=lambda block: (-uses[block], block))
    return Step(
        id="",
        action="read",
        path=path,
        places=tuple(Place(blocks=(block,), count=uses[block], of=of) for block in usual[:MOST_BLOCKS]),
        required=False,
        count=len(takers),
        of=of,
        share=round(len(takers) / of, 2),
        evidence=(),
        runs=tuple(task[0].id for task in takers),
    )


def _in_vain(workflow: Workflow, runs: Sequence[GuidedRun], samples: Sequence[Sample]) -> Iterator[Revision]:
    for step in workflow.steps:
        needed = (opened_in(run.record) if step.action == "read" else run.record.paths for run in runs)
        taken = [at for at, paths in enumerate(needed) if _fits(step, paths)]
        shown = [at for at, run in enumerate(runs) if _was_shown(step, run)]
        vain = len(set(shown) - set(taken))
        if vain < FEWEST_RUNS:
            continue
        share = 1 - vain / len(shown)
        if share < (USUAL_IN_RUNS if step.action == "read" else OPTIONAL):
            yield Revision(path=step.path, why="in vain", step=None, count=vain, of=len(shown))
        elif step.required and share < REQUIRED:
            optional = replace(
                _backed(step, [runs[at] for at in taken]),
                required=False,
                condition=condition_for(samples, taken),
                count=len(taken),
                of=len(runs),
                share=round(len(taken) / len(runs), 2),
            )
            yield Revision(path=step.path, why="in vain", step=optional, count=vain, of=len(shown))


def _missed(workflow: Workflow, runs: Sequence[GuidedRun], samples: Sequence[Sample]) -> Iterator[Revision]:
    """Yield revisions for steps that the runs took unprompted, which the workflow lacks or wrongly has as optional."""
    target = next((each.label for each in workflow.blanks if each.path), "target")
    labels = {each.label for each in workflow.blanks}
    for step in steps_of(samples, target, "snake"):
        takers = [runs[at] for at in step.evidence]
        paths = [path for run in takers for path in run.record.paths if _fits(step, [path])]
        known = next((each for each in workflow.steps if each.action != "read" and _fits(each, paths)), None)
        missed = sum(not _fits(step, run.shown) for run in takers)
        is_news = not known or (step.required and not known.required)
        if is_news and missed >= FEWEST_RUNS and step.share >= USUAL_IN_RUNS and labels >= labels_in(step.path):
            step = replace(_backed(step, takers), path=known.path if known else step.path)
            yield Revision(path=step.path, why="missed", step=step, count=missed, of=len(runs))


def _looked_up(workflow: Workflow, runs: Sequence[GuidedRun]) -> Iterator[Revision]:
    counts = Counter(path for run in runs for path in run.looked_up)
    edited = Counter(path for run in runs for path in run.record.paths)
    usual = [
        path
        for path, count in counts.most_common()
        if count >= max(FEWEST_RUNS, USUAL_IN_RUNS * len(runs)) and edited[path] < FEWEST_RUNS and not labels_in(path)
        if not any(step.path == path or step.example == path for step in workflow.steps)
    ]
    for path in usual[: max(MOST_READS - sum(step.action == "read" for step in workflow.steps), 0)]:
        step = read_step(path, [[run.record] for run in runs if path in opened_in(run.record)], len(runs))
        yield Revision(path=path, why="looked up", step=step, count=counts[path], of=len(runs))


def _is_overtaken(revision: Revision, step: Step) -> bool:
    """Return whether the induced step now says as much as the revision. Its places and figures are then fresher."""
    return step.required if revision.why == "missed" else revision.why == "looked up" and step.action != "read"


def _backed(step: Step, takers: Sequence[GuidedRun]) -> Step:
    return replace(step, evidence=(), runs=tuple(run.record.id for run in takers))


def _was_shown(step: Step, run: GuidedRun) -> bool:
    """Return whether the run was shown the step.

    A file to create is not a place, so the log does not list it; but a required one is always named.
    """
    if step.action == "create":
        return step.required
    return _fits(step, run.to_read if step.action == "read" else run.shown)


def _fits(step: Step, paths: Iterable[str]) -> bool:
    pattern = "[^/]+".join(map(re.escape, BLANK.sub("*", step.path).split("*")))
    return any(re.fullmatch(pattern, path) for path in paths)
