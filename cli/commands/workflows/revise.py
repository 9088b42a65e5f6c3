"""The `workflows` commands that change memory."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report
from singularity.domain.text.quoting import counted

if TYPE_CHECKING:
    from collections.abc import Callable

    from singularity.domain.gate.rounds import Current
    from singularity.domain.log.events import Origin
    from singularity.domain.memory.memory import Memory
    from singularity.domain.records.evidence import Evidence
    from singularity.domain.refine.editing.asking import Purpose

WithModel = Annotated[bool, typer.Option("--model", help="Then let a model edit the result, on your Claude account.")]


def build(
    task: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Induce from this record only. Repeat it.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Ignore the current version: new ids, and a new ranking.")
    ] = False,
    model: WithModel = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Induce workflows from the records again, and put them before the gate.

    Example: singularity workflows build --fresh
    """
    from singularity.domain.gate import rounds

    _revise(
        "build",
        lambda current, evidence: rounds.build(current.cleared() if fresh else current, evidence, task or ()),
        as_json,
        home,
        repo,
        model="revise" if model else None,
        keep_edits=not fresh,
    )


def cues(model: WithModel = False, as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """Write the workflows' cues anew, from all records.

    Example: singularity workflows cues
    """
    from singularity.domain.gate import rounds

    _revise("cues", rounds.with_fresh_cues, as_json, home, repo, model="cues" if model else None)


def finish(as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """Learn each workflow's check again, with the files that it rewrites.

    Example: singularity workflows finish
    """
    from singularity.domain.gate import rounds

    _revise("finish", lambda current, evidence: rounds.with_evidence(current.memory, evidence), as_json, home, repo)


def _revise(
    origin: Origin,
    revision: Callable[[Current, Evidence], Memory],
    as_json: bool,
    home: Path | None,
    repo: Path | None,
    *,
    model: Purpose | None = None,
    keep_edits: bool = True,
) -> None:
    """Judge a revision and report it. A model edits only afterwards, so it is credited with its own edits alone."""
    from singularity.cli.services.publish import publish
    from singularity.cli.services.refine import refine
    from singularity.cli.services.subject import open_subject_from_anywhere
    from singularity.cli.services.versions import figures, propose
    from singularity.cli.views.refinements import refinement_lines
    from singularity.cli.views.verdicts import verdict_summary
    from singularity.domain.base.errors import SingularityError
    from singularity.domain.gate.rounds import and_unfitted
    from singularity.domain.refine.proposals import whole

    def proposals(current: Current, evidence: Evidence) -> list[tuple[Origin, Memory]]:
        revised = revision(current, evidence)
        return [(origin, each) for each in (and_unfitted(revised, current) if keep_edits else [revised])]

    with open_subject_from_anywhere(home, repo, TERMINAL, writing=True) as subject:
        judged = propose(subject, whole, proposals, keep_edits=keep_edits)
        refined = refine(subject, purposes=[model]) if model else None
        publish(subject)
        history, workflows = subject.history, len(subject.as_of(None).memory.workflows)
    if refined and refined.failure:
        raise SingularityError(refined.failure)
    version = history.number_of(history.current_candidate)
    text = "Without a model, nothing changed." if refined else "Nothing changed."
    for each in judged:
        number = history.number_of(each.candidate)
        verdict = (
            f"Accepted as version {number}, with {counted(workflows, 'workflow')}" if each.accepted else "Rejected"
        )
        text = f"{verdict}. In replay: {figures(each.candidate_figures)}, against {figures(each.current_figures)}."
    summary = verdict_summary(history.verdicts[-1], history) if judged or (refined and refined.verdicts) else None
    document = {"version": version, "workflows": workflows, "verdict": summary}
    if refined:
        report(as_json, document | {"model": refined}, [text, *refinement_lines(refined)])
    else:
        report(as_json, document, text)
