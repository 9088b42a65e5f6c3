"""Reading workflows. The commands that change them are in `revise`, `correct` and `evolve`."""

import typer

from singularity.cli.commands.workflows import correct, diff, evolve, handover, restore, revise
from singularity.cli.options import At, HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report, table, when
from singularity.domain.text.quoting import counted

app = typer.Typer(
    help="See and revise what has been learned.\n\nExample: singularity workflows show", no_args_is_help=True
)


@app.command()
def show(at: At = None, as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """Print the workflows, pitfalls and habits of a version, or the one workflow whose id is given as AT.

    Example: singularity workflows show 2026-01-31
    """
    from singularity.cli.services.items import generators_of, memory_or_workflow
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.habits import habit_lines
    from singularity.cli.views.workflows import version_title, workflow_lines

    with open_subject(home, repo, TERMINAL) as subject:
        (candidate, memory, remembered), one = memory_or_workflow(subject, at)
        names = {workflow.id: workflow.name for workflow in memory.workflows}
        generators = generators_of(subject, memory.workflows)
        if one:
            return report(as_json, {"workflows": [one]}, list(workflow_lines(one, names, generators)))
        version, records = subject.history.number_of(candidate), len(subject.evidence(memory).records)
        gap = subject.gap_at(at)
        has_retired = bool(subject.history.retired)
        lines = [f"{subject.name}, {version_title(candidate, version)}: {counted(records, 'record')}"]
    for workflow in memory.workflows:
        lines += ["", *workflow_lines(workflow, names, generators)]
    if not memory.workflows:
        why = "is in use" if has_retired else "yet: it takes three changes of one kind"
        lines += ["", f"No workflow {why}. Tasks still get leads."]
    document = {"version": version, "candidate": candidate, "records": records, "workflows": memory.workflows}
    return report(
        as_json,
        document | {"habits": memory.habits, "remembered": remembered, "erased": gap},
        [*lines, *habit_lines(memory.habits, remembered)],
    )


@app.command()
def candidates(as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """List every proposal, and what the gate made of it.

    Example: singularity workflows candidates
    """
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.verdicts import replayed, verdict_summary
    from singularity.domain.log.identity import short
    from singularity.domain.routes.building import NOTHING_UNASKED

    with open_subject(home, repo, TERMINAL) as subject:
        history = subject.history
    verdicts = [each for each in history.verdicts if each.judged.policy != NOTHING_UNASKED]
    rows = [
        (
            short(each.judged.candidate),
            when(each.at),
            each.origin,
            f"version {history.number_of(each.judged.candidate)}" if each.judged.accepted else "rejected",
            *replayed(each.judged),
        )
        for each in verdicts
    ]
    heading = ("Candidate", "Judged", "From", "Verdict", "Its places in replay", "The version's before")
    document = {"candidates": [verdict_summary(each, history) for each in verdicts]}
    report(as_json, document, table([heading, *rows]) if rows else "No candidate yet.")


for command in (
    diff.diff,
    handover.handover,
    revise.build,
    revise.cues,
    revise.finish,
    evolve.evolve,
    evolve.common,
    restore.restore,
    correct.edit,
    correct.add,
):
    app.command()(command)
app.command(help=(correct.retire.__doc__ or "").replace("singularity retire", "singularity workflows retire"))(
    correct.retire
)
