from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report


def remember(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="One line, in your own words.")],
    on: Annotated[
        str, typer.Option(metavar="WHEN", help="`commit`, or a glob of files. With no option, at the first edit.")
    ] = "",
    about: Annotated[
        str, typer.Option(metavar="WORDS", help="Give it at prompts that have these words. Commas part topics.")
    ] = "",
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Add a line of your own, which agents are told once a session.

    Example: singularity remember "Regenerate the client with make api" --on 'api/*.proto'
    """
    from singularity.adapters.git.tree import GitTree
    from singularity.cli.locating import checkout_at
    from singularity.cli.services.publish import publish
    from singularity.cli.services.subject import get_or_create_subject
    from singularity.cli.wiring import open_store
    from singularity.domain.habits.remembering import line_to_remember, unmatched
    from singularity.domain.log.blobs import blob_of
    from singularity.domain.log.events import LineRemembered

    checkout = checkout_at(repo)
    with open_store(home, TERMINAL, writing=True) as store:
        subject = get_or_create_subject(store, checkout)
        line = line_to_remember(" ".join(text), on, subject.history.retired, about)
        if line not in subject.as_of(None).remembered:
            blob = blob_of(line)
            subject.append([LineRemembered(line=blob.ref)], [blob])
        publish(subject)
    if warning := unmatched(line.on, GitTree(checkout.root).paths):
        TERMINAL.tell(warning)
    report(as_json, line, f"Remembered. To take it back: singularity retire {line.id}")
