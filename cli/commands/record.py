import os
from typing import Annotated

import typer

from singularity.cli.commands.eval import RunFolders, Tasks
from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report
from singularity.domain.text.quoting import counted

app = typer.Typer(
    help="The evidence: one record for each finished change.\n\nExample: singularity record list", no_args_is_help=True
)


@app.command("list")
def list_records(
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the newest N.")] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """List the records, newest first.

    Example: singularity record list --limit 20
    """
    from singularity.cli.services.subject import open_subject_from_anywhere
    from singularity.cli.views.records import record_rows, record_summary

    with open_subject_from_anywhere(home, repo, TERMINAL) as subject:
        records = subject.records()[::-1][:limit]
    report(as_json, {"records": list(map(record_summary, records))}, record_rows(records) or "No record yet.")


@app.command()
def show(
    record: Annotated[str, typer.Argument(metavar="ID", help="A record's id or its commit's, or the start of it.")],
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Print all that is kept of one change.

    Example: singularity record show 4be1a07c
    """
    from msgspec.structs import asdict

    from singularity.cli.services.subject import open_subject_from_anywhere
    from singularity.cli.views.records import record_lines, record_summary
    from singularity.domain.records.record import record_named

    with open_subject_from_anywhere(home, repo, TERMINAL) as subject:
        found = record_named(record, subject.records())
    origin = f"From the eval task {found.eval_task}, under {found.setup}. The commit is the one that it started from."
    report(as_json, record_summary(found) | asdict(found), [*record_lines(found), *[origin] * bool(found.eval_task)])


@app.command()
def annotate(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="Records or eval tasks, read again if need be.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also the records that come from commits alone.")] = False,
    per_task: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="At most N annotated records for one eval task.")
    ] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Add a model's reading, verified, to the records of sessions and runs that lack one. It uses your Claude account.

    Example: singularity record annotate --all --per-task 2
    """
    from singularity.cli.locating import checkout_at
    from singularity.cli.services.publish import publish
    from singularity.cli.services.refine import refine
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.refinements import refinement_lines
    from singularity.domain.base.errors import SingularityError, UsageError
    from singularity.domain.refine.annotations.asking import named, unread

    if ids and everything:
        raise UsageError("Give ids or --all, not both.")
    with open_subject(home, repo, TERMINAL, writing=True) as subject:
        records = subject.evidence().records
        chosen = named(ids, records, per_task) if ids else unread(records, commits_too=everything, per_task=per_task)
        done = refine(subject, root=checkout_at(repo).root, records=chosen)
        publish(subject)
    if done.failure:
        kept = (
            f"\nAnnotated so far: {len(done.annotations)} of {len(chosen)}. They are kept." if done.annotations else ""
        )
        raise SingularityError(done.failure + kept)
    nothing = "No record is left to annotate." + ("" if everything else " --all adds those from commits alone.")
    report(as_json, done, refinement_lines(done) if chosen else nothing)


@app.command()
def session(
    transcript: Annotated[str, typer.Argument(metavar="ID_OR_PATH", help="A session's id, or its transcript.")],
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Record a session, or say which condition it misses.

    Example: singularity record session 7c2e91d4
    """
    from singularity.adapters import transcripts
    from singularity.cli.services.record_session import record_session
    from singularity.cli.wiring import open_store

    path = transcripts.locate(transcript, os.environ).absolute()
    with open_store(home, TERMINAL, writing=True) as store:
        changes = record_session(store, path, repo)
    lines = [
        f"{number}. "
        + (f"Recorded as {', '.join(each.records)}" if each.records else "Not recorded")
        + (f": {each.missed}." if each.missed else ", checked: its tests passed after the last code edit.")
        for number, each in enumerate(changes, 1)
    ]
    document = {"records": [record for each in changes for record in each.records], "changes": changes}
    report(as_json, document, lines or "Not recorded: the session did nothing in this repository.")


@app.command("import")
def import_runs(
    folders: RunFolders, task: Tasks = None, as_json: Json = False, home: HomeFolder = None, repo: Repo = None
) -> None:
    """Record the attempts of eval runs, for the repository that they were made in. Memory changes when it next learns.

    Example: singularity record import runs/toy --task unit-yard
    """
    from pathlib import Path

    from singularity.adapters.evaluation.runs import attempts_in
    from singularity.adapters.home.home import Home
    from singularity.cli.evaluation.importing import import_attempts, require_bases, require_readable, source_of
    from singularity.cli.services.observe_tree import observe_tree
    from singularity.cli.services.subject import get_or_create_subject
    from singularity.cli.wiring import open_store
    from singularity.domain.base.errors import UsageError

    attempts = attempts_in(folders)
    known = sorted({each.result.task for each in attempts})
    if unknown := [name for name in task or () if name not in known]:
        raise UsageError(f"These runs hold no attempt at {unknown[0]!r}. Choose from {', '.join(known)}.")
    attempts = [each for each in attempts if not task or each.result.task in task]
    checkout = source_of(attempts, repo, Home(home))
    require_bases(Path(checkout.root), attempts)
    with open_store(home, TERMINAL, writing=True) as store:
        subject = get_or_create_subject(store, checkout)
        imported = import_attempts(subject, Path(checkout.root), attempts)
        observe_tree(subject)  # so that a build finds the families that the runs added to
    lines = [
        f"{each.attempt}: {each.fate}" + (f" as {each.record}." if each.record else f"; {each.reason}.")
        for each in imported
    ]
    new = sum(each.is_new for each in imported)
    lines += [f"Imported {counted(new, 'attempt')}." + " `singularity workflows build` learns from them." * bool(new)]
    report(as_json, {"records": [each.record for each in imported if each.record], "attempts": imported}, lines)
    require_readable(imported)
