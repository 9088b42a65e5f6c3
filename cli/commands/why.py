from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report, table, when


def why(
    item: Annotated[str, typer.Argument(metavar="ID", help="As `workflows show` prints it.")],
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """List the records behind a workflow, step, pitfall or habit.

    Example: singularity why 3f9a1c2e
    """
    from singularity.cli.services.items import generators_of, not_in_use
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.habits import habit_items
    from singularity.cli.views.records import record_rows, record_summary
    from singularity.cli.views.workflows import step_line
    from singularity.domain.gate.item_evidence import records_behind, sessions_behind
    from singularity.domain.log.identity import by_prefix
    from singularity.domain.text.quoting import counted

    with open_subject(home, repo, TERMINAL) as subject:
        _, memory, remembered = subject.as_of(None)
        evidence, generators = subject.evidence(memory), generators_of(subject, memory.workflows)
        titles = {name: line for name, _, line in habit_items(memory.habits, remembered)}
        for workflow in memory.workflows:
            latest = f"the latest {len(workflow.evidence)} of " if len(workflow.evidence) < workflow.changes else ""
            titles[workflow.id] = f"{workflow.name}: {latest}its {counted(workflow.changes, 'change')}"
            titles |= {step.id: f"{workflow.name}: {step_line(step, generators)}" for step in workflow.steps}
        for kind in memory.routes.kinds:
            titles |= {kind.id: kind.name} | {step.id: f"{kind.name}: {step.name}" for step in kind.steps}
        if not (found := by_prefix(item, titles)):
            raise not_in_use(subject, item, f"Nothing in use has the id '{item}'.")
    records, sessions = records_behind(found, memory, evidence), sessions_behind(found, memory, evidence)
    document = {
        "id": found,
        "about": titles[found],
        "records": list(map(record_summary, records)),
        "sessions": list(sessions),
    }
    session_rows = table([(f"session {session}", when(at)) for session, at in sessions.items()])
    report(as_json, document, [titles[found], *(f"  {row}" for row in [*session_rows, *record_rows(records)])])
