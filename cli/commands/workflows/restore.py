from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report


def restore(
    at: Annotated[str, typer.Argument(metavar="AT", help="A version number, tag, candidate id, @POSITION or date.")],
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Go back to an earlier memory and your edits of that time. Nothing is lost, and what is retired stays retired.

    Example: singularity workflows restore 3
    """
    from singularity.cli.services import versions
    from singularity.cli.services.publish import publish
    from singularity.cli.services.subject import open_subject

    with open_subject(home, repo, TERMINAL, writing=True) as subject:
        history = subject.history
        before = subject.now if history.corrections else history.number_of(history.current_candidate)
        changed = versions.restore(subject, at)
        publish(subject)
        candidate = subject.history.current_candidate
        version = subject.history.number_of(candidate)
    text = (
        (
            f"Your edits are as they were at {at}."
            if candidate == history.current_candidate
            else f"Restored {at} as version {version}. It stays until new commits or sessions teach something no worse."
        )
        + f"\nTo undo this: singularity workflows restore {before}" * bool(before)
        if changed
        else f"Version {version} is that memory already."
    )
    report(as_json, {"restored": changed, "version": version, "candidate": candidate}, text)
