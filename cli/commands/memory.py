"""The commands of route memory, the older kind."""

from typing import Annotated

import typer

from singularity.cli.commands.recall import show as show_hand_over
from singularity.cli.options import At, Cwd, HomeFolder, Json, Repo, TaskWords
from singularity.cli.output import TERMINAL, report

app = typer.Typer(
    help="Route memory (v0): kinds of task, with their steps and warnings.\n\nExample: singularity memory show",
    no_args_is_help=True,
)


@app.command()
def build(
    conditions: Annotated[
        bool,
        typer.Option("--conditions", help="A paid model words the conditions, and merges steps that are the same."),
    ] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Merge the records into routes, and put them before the gate.

    Example: singularity memory build --conditions
    """
    from singularity.cli.services.routes import build_routes
    from singularity.cli.services.subject import open_subject_from_anywhere
    from singularity.cli.services.versions import learn_from_runs
    from singularity.cli.views.routes import built_lines

    with open_subject_from_anywhere(home, repo, TERMINAL, writing=True) as subject:
        learn_from_runs(subject)
        built = build_routes(subject, with_model=conditions)
    report(as_json, built, built_lines(built))


@app.command()
def show(at: At = None, as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """Print the kinds, routes and warnings of a version.

    Example: singularity memory show memory-v0
    """
    from singularity.cli.services.subject import open_subject_from_anywhere
    from singularity.cli.views.routes import routes_lines

    with open_subject_from_anywhere(home, repo, TERMINAL) as subject:
        candidate, memory, _ = subject.as_of(at)
        version = subject.history.number_of(candidate)
    document = {"version": version, "candidate": candidate, "kinds": memory.routes.kinds}
    report(as_json, document | {"warnings": memory.routes.warnings}, routes_lines(memory.routes))


@app.command()
def replay(at: At = None, as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """For each past task: the steps served, missed and superfluous. Then any false alarm.

    Example: singularity memory replay
    """
    from singularity.cli.services.routes import routes_and_past
    from singularity.cli.views.routes import replay_lines, served_summary

    routes, past = routes_and_past(at, home, repo, TERMINAL)
    tasks = [task for task in past.served(routes) if task.kind or task.missed]
    alarms = [firing for firing in past.firings(routes) if firing.mark == "false"]
    report(as_json, {"tasks": list(map(served_summary, tasks)), "false_alarms": alarms}, replay_lines(tasks, alarms))


@app.command()
def triggers(at: At = None, as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """Run the warnings' triggers over the recorded calls: each firing is in time, late or false.

    Example: singularity memory triggers
    """
    from singularity.cli.services.routes import routes_and_past
    from singularity.cli.views.routes import firing_lines

    routes, past = routes_and_past(at, home, repo, TERMINAL)
    firings = past.firings(routes)
    report(as_json, {"firings": firings}, firing_lines(routes, firings))


@app.command()
def candidates(as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """List every build, and why the gate rejected it if it did.

    Example: singularity memory candidates
    """
    from singularity.cli.services.routes import builds_of
    from singularity.cli.services.subject import open_subject_from_anywhere
    from singularity.cli.views.routes import build_lines

    with open_subject_from_anywhere(home, repo, TERMINAL) as subject:
        builds = builds_of(subject)
    report(as_json, {"candidates": builds}, [line for each in builds for line in build_lines(each)] or "No build yet.")


def handover(
    task: TaskWords,
    model: Annotated[
        bool, typer.Option("--model", help="A paid model chooses among the best kinds, and selects the steps.")
    ] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    cwd: Cwd = None,
) -> None:
    """Preview what route memory would hand a task.

    Example: singularity handover "Add a parquet exporter"
    """
    from singularity.cli.services.recall import preview_route

    show_hand_over(
        preview_route(" ".join(task), home, cwd, TERMINAL, with_model=model), as_json, "No route fits this task."
    )
