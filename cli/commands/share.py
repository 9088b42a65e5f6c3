import shlex
from pathlib import Path
from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import counted, report
from singularity.domain.base.errors import SingularityError

File = Annotated[Path, typer.Argument(metavar="FILE", help="JSON Lines, such as memory.jsonl.")]
Yes = Annotated[
    bool, typer.Option("--yes", "-y", help="Confirm the notes that an earlier run has shown, without being asked.")
]
Again = Annotated[bool, typer.Option("--again", help="Ask about the commands that you declined, too.")]


def export(
    file: File,
    with_sessions: Annotated[
        bool, typer.Option("--with-sessions", help="Add sessions, with their prompts, output and personal paths.")
    ] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Write this repository's memory to a file, to carry or to commit.

    Example: singularity export memory.jsonl
    """
    from singularity.adapters.store.exports import write_export
    from singularity.cli.jobs.learning import follow_branches
    from singularity.cli.locating import checkout_at
    from singularity.cli.wiring import get_or_create_subject, open_subject
    from singularity.domain.forgetting.cleaning import cleaned_export
    from singularity.domain.sharing.export import FORMAT, written
    from singularity.projections.export import export_of

    with open_subject(home, repo, writing=True) as found:
        subject = get_or_create_subject(found.store, checkout_at(repo))  # which parts it from another project
        follow_branches(subject)
        aliases = subject.store.catalogue().aliases[subject.id]
        made = export_of(subject.history, subject.store.blobs, aliases, with_sessions=with_sessions)
    made = cleaned_export(made)  # the home may not have learned since an upgrade
    write_export(file, written(made))
    counts = {
        "commits": len(made.commit),
        "workflows": len(made.workflow) - len(made.retired),
        "notes": len(made.items),
        "sessions": len({each.observation.session for each in made.stretch}),
    }
    held = ", ".join(counted(count, noun[:-1]) for noun, count in counts.items() if count or noun != "sessions")
    warning = " It holds your prompts." if made.stretch else ""
    report(as_json, {"path": str(file.absolute()), "format": FORMAT} | counts, f"Wrote {file}: {held}.{warning}")


def import_(
    file: File,
    with_sessions: Annotated[
        bool, typer.Option("--with-sessions", help="Take its sessions too, and learn from them as from your own.")
    ] = False,
    yes: Yes = False,
    again: Again = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Add an export to this repository's memory. Its commands are shown, and used only if you confirm them.

    --yes confirms the file's commands at once, and its remembered lines only after an earlier run has shown them.

    Example: singularity import memory.jsonl
    """
    from msgspec.structs import asdict

    from singularity.adapters.home.home import Home
    from singularity.adapters.store.exports import read_export
    from singularity.cli.jobs.confirming import review
    from singularity.cli.jobs.receiving import import_into
    from singularity.cli.locating import checkout_at
    from singularity.cli.views.sharing import answer_lines, received_lines
    from singularity.domain.forgetting.cleaning import cleaned_export
    from singularity.domain.sharing.offers import vouched_for

    checkout, taken = checkout_at(repo), cleaned_export(read_export(file))
    subject, received = import_into(Home(home), checkout, taken, with_sessions=with_sessions, yes=yes)
    answers = review(Home(home), subject, yes=yes, again=again, vouched=vouched_for(taken.items, are_own=with_sessions))
    command = shlex.join(["singularity", "import", str(file)])
    report(as_json, asdict(received) | answers._asdict(), [*received_lines(received), *answer_lines(answers, command)])


def share(
    stop: Annotated[bool, typer.Option("--stop", help="Stop, and take back what this home has sent.")] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Annotated[
        str | None,
        typer.Option("--repo", metavar="DIR", help="The repository. With --stop, its name does if the folder is gone."),
    ] = None,
) -> None:
    """Make this repository one that `sync` exchanges with your team. No other is.

    Example: singularity share
    """
    from singularity.adapters.home.home import Home
    from singularity.cli.jobs import joining, syncing, targets
    from singularity.cli.locating import checkout_at
    from singularity.cli.views.sharing import shared_lines, stopped_lines
    from singularity.cli.wiring import open_store

    ours, checkout = Home(home), None if stop else checkout_at(Path(repo) if repo else None)
    if stop and not ours.exists:
        raise SingularityError("Nothing has been learned, so nothing is shared.")
    with open_store(ours, writing=True) as store:
        if checkout:
            subject = joining.start_sharing(store, checkout)
        else:
            joining.stop_sharing(subject := targets.subject_at(store, repo or ".", exactly=False))
        name = subject.name
    document = {"subject": subject.id, "name": name, "shared": not stop}
    if not stop:
        report(as_json, document, shared_lines(name, has_team=bool(ours.database_url)))
        return
    try:
        is_taken_back = bool(ours.database_url) and name in syncing.sync(ours).withdrawn
    except SingularityError as error:
        cause = str(error).partition("\n")[0]
        raise SingularityError(
            f"{cause}\n{name} is no longer shared, and the next sync takes back what was sent."
        ) from None
    lines = stopped_lines(name, has_team=bool(ours.database_url), is_taken_back=is_taken_back)
    report(as_json, document | {"withdrawn": is_taken_back}, lines)


def sync(
    yes: Yes = False,
    again: Again = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Annotated[
        Path | None, typer.Option("--repo", metavar="DIR", help="Ask only about this repository's commands.")
    ] = None,
) -> None:
    """Exchange the repositories that you share with your team's PostgreSQL database.

    Teammates' commands are used only if you confirm them.

    Example: singularity sync
    """
    from msgspec.structs import asdict

    from singularity.adapters.home.home import Home
    from singularity.cli.jobs import syncing
    from singularity.cli.jobs.confirming import review
    from singularity.cli.views.sharing import answer_lines, synced_lines
    from singularity.cli.wiring import open_subject

    if not (ours := Home(home)).database_url:
        raise SingularityError(
            "There is no team to sync with.\n"
            "Set SINGULARITY_DATABASE_URL, or run `singularity setup --database-url URL`."
        )
    synced, only = syncing.sync(ours), ""
    if repo:
        with open_subject(home, repo) as subject:
            only = subject.id
    answers = review(ours, only, yes=yes, again=again)
    lines = [*synced_lines(synced), *answer_lines(answers, "singularity sync")]
    report(as_json, asdict(synced) | answers._asdict(), lines)
