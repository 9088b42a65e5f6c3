from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import TERMINAL, report, tell
from singularity.domain.base.errors import SingularityError, UsageError


def forget(
    record: Annotated[str | None, typer.Option(metavar="ID", help="A record, with the prompts that made it.")] = None,
    session: Annotated[str | None, typer.Option(metavar="ID", help="A session. Its commits stay.")] = None,
    repo: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Alone, all memory of this repository. Otherwise, where to look for the ID."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False,
    as_json: Json = False,
    home: HomeFolder = None,
) -> None:
    """Erase a record, a session or a repository, and what only it taught.

    It is not learned again. Only a whole repository can be, with `learn --history --again`.

    Example: singularity forget --session 7c2e91d4
    """
    from singularity.adapters.git.checkout import find_checkout
    from singularity.adapters.home.home import Home
    from singularity.cli.questions import confirm, require_terminal, tell_lines
    from singularity.cli.services import forget, forget_targets, sync
    from singularity.cli.services.learn import drain_spool
    from singularity.cli.services.repair import mend
    from singularity.cli.services.subject import subjects_of
    from singularity.cli.views.damage import tell_of_damage
    from singularity.cli.views.forgetting import afterword, loss_lines, loss_of
    from singularity.cli.wiring import open_store

    if (record is not None and session is not None) or (record, session, repo) == (None, None, None) or repo == "":
        raise UsageError("Say what to forget: one of --record ID, --session ID and --repo DIR.")
    if not Home(home).exists:
        raise SingularityError("Nothing has been learned, so there is nothing to forget.")
    with open_store(home, TERMINAL, writing=True) as store:
        mend(store, find_checkout(repo or "."))
        tell_of_damage(store)
        drain_spool(store)
        forget.erase(store)
        subjects = (
            [forget_targets.subject_at(store, repo, exactly=record is None and session is None)]
            if repo
            else subjects_of(store)
        )
        for subject in subjects:
            forget.forget_as_asked(subject)
        if record is not None:
            found = forget_targets.record_targets(subjects, record)
        elif session is not None:
            found = forget_targets.session_targets(subjects, session)
        else:
            found = [forget_targets.repository_target(subjects[0])]
        losses = []
        for subject, scope in found:
            if not (plan := forget.plan(subject, scope)).is_due:
                continue
            losses.append(loss := loss_of(subject, plan))
            if not yes:
                require_terminal("Add --yes to forget without being asked.")
                tell_lines(loss_lines(loss))
                if not confirm("Erase this for good?", default=False):
                    raise SingularityError("That was not forgotten.")
            forget.carry_out(subject, plan)
    if any(loss.repository and loss.team for loss in losses):
        try:
            sync.sync(Home(home))
        except SingularityError as error:
            cause = str(error).partition("\n")[0]
            tell(f"{cause}\nThe next `singularity sync` takes back what was sent.")
    lines = [line for loss in losses for line in (*(loss_lines(loss) if yes else ()), "Forgotten.", *afterword(loss))]
    report(as_json, {"forgotten": losses}, lines or "That is forgotten already.")
