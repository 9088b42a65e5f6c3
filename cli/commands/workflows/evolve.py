"""The `workflows` commands that learn from how sessions went."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report
from singularity.domain.text.quoting import counted

if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.cli.services.subject import Subject
    from singularity.domain.log.events import CandidateJudged

Tasks = Annotated[list[str] | None, typer.Option(metavar="ID", help="An eval task or a record. Repeat it.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Print what was found, and change nothing. No model is asked.")]
WithModel = Annotated[bool, typer.Option("--model", help="Let a model edit the result, on your Claude account.")]
NO_RUN = "No run to learn from: no committed session here was given a hand-over. `singularity learn` takes in new ones."


def evolve(
    task: Tasks = None,
    setup: Annotated[
        list[str] | None, typer.Option(metavar="S", help="Only this setup's eval runs. Repeat it.")
    ] = None,
    records_from: Annotated[Path | None, typer.Option(metavar="HOME", help="Take the runs from this home.")] = None,
    dry_run: DryRun = False,
    model: WithModel = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Revise workflows by comparing what runs were shown with what they edited and looked up.

    Example: singularity workflows evolve --dry-run
    """
    from singularity.cli.locating import checkout_at
    from singularity.cli.services import evolve
    from singularity.cli.services.refine import refine
    from singularity.cli.services.subject import open_subject
    from singularity.cli.services.versions import propose
    from singularity.cli.views.refinements import refinement_lines
    from singularity.cli.views.runs import revision_lines, run_lines, run_summary
    from singularity.domain.base.errors import SingularityError
    from singularity.domain.refine.proposals import from_runs

    elsewhere = evolve.runs_elsewhere(records_from, checkout_at(repo)) if records_from else None
    with open_subject(home, repo, TERMINAL, writing=not dry_run) as subject:
        found = evolve.compare(subject, task or (), setup or (), elsewhere)
        names = {workflow.id: workflow.name for workflow in subject.memory().workflows}
        judged = [] if dry_run else propose(subject, from_runs, found)
        # Afterwards and apart, so that a model is credited with nothing but its own edits.
        refined = refine(subject, purposes=["revise"]) if model and found.revisions and not dry_run else None
        outcome, verdicts = _outcome(subject, judged, dry_run=dry_run)
    if refined and refined.failure:
        raise SingularityError(refined.failure)
    lines = [line for run in found.runs for line in run_lines(run, names)] if dry_run else []
    lines += [f"Compared {counted(len(found.runs), 'run')}.", *revision_lines(found.revisions, names), *verdicts]
    lines += refinement_lines(refined) if refined else ()
    document = {"runs": list(map(run_summary, found.runs)), "revisions": found.revisions, "model": refined}
    report(as_json, document | outcome, lines if found.runs else NO_RUN)


def common(
    task: Tasks = None,
    kind: Annotated[str, typer.Option(metavar="WORDS", help="Any of these in a task's title calls for it.")] = "",
    dry_run: DryRun = False,
    model: WithModel = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Learn the method that two or more tasks of one kind share.

    Example: singularity workflows common --task 3f9a1c2e --task 77b0d4a1 --kind "fix bug"
    """
    from singularity.cli.services.refine import named_by_model
    from singularity.cli.services.subject import open_subject
    from singularity.cli.services.versions import propose
    from singularity.cli.views.workflows import workflow_lines
    from singularity.domain.base.errors import SingularityError
    from singularity.domain.refine.proposals import with_a_method
    from singularity.domain.workflows.methods import method_asked_for

    with open_subject(home, repo, TERMINAL, writing=not dry_run) as subject:
        evidence = subject.evidence()
        method = method_asked_for(task or (), kind, evidence.records, subject.id)
        if method and method.id in subject.history.retired:
            raise SingularityError(f"The method for these words [{method.id}] was retired. Give others with --kind.")
        edits = None
        if method and model and not dry_run:
            method, edits = named_by_model(subject, method, evidence)
        judged = propose(subject, with_a_method, method) if method and not dry_run else []
        outcome, verdicts = _outcome(subject, judged, dry_run=dry_run)
    lines = workflow_lines(method, {}, {}) if method else ["No practice is found in two or more of these tasks."]
    dropped = (
        [f"Dropped from the model's answer: {counted(len(edits.dropped), 'edit')}."] if edits and edits.dropped else []
    )
    report(as_json, {"method": method, "model": edits} | outcome, [*lines, *dropped, *verdicts])


def _outcome(
    subject: Subject, judged: Sequence[CandidateJudged], *, dry_run: bool
) -> tuple[dict[str, object], list[str]]:
    """Publish memory unless this is a dry run, and return the verdicts as JSON fields and as lines of text."""
    from singularity.cli.services.publish import publish
    from singularity.cli.views.verdicts import verdict_line, verdict_summary

    if not dry_run:
        publish(subject)
    history = subject.history
    verdicts = [each for each in history.verdicts if each.judged in judged]
    document: dict[str, object] = {
        "version": history.number_of(history.current_candidate),
        "verdicts": [verdict_summary(each, history) for each in verdicts],
    }
    unchanged = "A dry run: nothing changed." if dry_run else "Nothing changed: there is nothing new to judge."
    return document, [verdict_line(each.judged, history) for each in verdicts] or [unchanged]
