"""Memory in a team's database: `share` and `sync`."""

from pathlib import Path
from typing import Annotated

import typer

from singularity.cli.options import AskAgain, ConfirmShown, HomeFolder, Json
from singularity.cli.output import TERMINAL, report
from singularity.domain.base.errors import SingularityError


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
    from singularity.cli.locating import checkout_at
    from singularity.cli.services import forget_targets, join_team, sync
    from singularity.cli.views.sharing import shared_lines, stopped_lines
    from singularity.cli.wiring import open_store

    ours, checkout = Home(home), None if stop else checkout_at(Path(repo) if repo else None)
    if stop and not ours.exists:
        raise SingularityError("Nothing has been learned, so nothing is shared.")
    with open_store(ours, TERMINAL, writing=True) as store:
        if checkout:
            subject = join_team.start_sharing(store, checkout)
        else:
            join_team.stop_sharing(subject := forget_targets.subject_at(store, repo or ".", exactly=False))
        name = subject.name
    document = {"subject": subject.id, "name": name, "shared": not stop}
    if not stop:
        report(as_json, document, shared_lines(name, has_team=bool(ours.database_url)))
        return
    try:
        is_taken_back = bool(ours.database_url) and name in sync.sync(ours, TERMINAL).withdrawn
    except SingularityError as error:
        cause = str(error).partition("\n")[0]
        raise SingularityError(
            f"{cause}\n{name} is no longer shared, and the next sync takes back what was sent."
        ) from None
    lines = stopped_lines(name, has_team=bool(ours.database_url), is_taken_back=is_taken_back)
    report(as_json, document | {"withdrawn": is_taken_back}, lines)


def sync(
    yes: ConfirmShown = False,
    again: AskAgain = False,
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
    from singularity.cli.services import sync
    from singularity.cli.services.confirm_notes import review
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.sharing import answer_lines, ask_about_notes, show_notes, synced_lines

    if not (ours := Home(home)).database_url:
        raise SingularityError(
            "There is no team to sync with.\n"
            "Set SINGULARITY_DATABASE_URL, or run `singularity setup --database-url URL`."
        )
    synced, only = sync.sync(ours, TERMINAL), ""
    if repo:
        with open_subject(home, repo, TERMINAL) as subject:
            only = subject.id
    answers = review(ours, only, TERMINAL, show_notes, None if yes else ask_about_notes, again=again)
    lines = [*synced_lines(synced), *answer_lines(answers, "singularity sync")]
    report(as_json, asdict(synced) | answers._asdict(), lines)
