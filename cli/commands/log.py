from collections import deque
from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report, table, when


def log(
    kind: Annotated[
        str | None, typer.Option("--type", metavar="T", help="Only this type, such as candidate-judged.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="How many.")] = 30,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """List events, newest first: those of every subject, or with --repo of one.

    Example: singularity log --type candidate-judged --limit 5
    """
    from msgspec.structs import asdict

    from singularity.adapters.home.home import Home
    from singularity.cli.services.subject import clean_after_upgrade, open_subject, subjects_of
    from singularity.cli.views.events import event_details
    from singularity.cli.wiring import open_store
    from singularity.domain.log.envelopes import Logged, type_named, type_of

    wanted = type_named(kind) if kind else None
    only, names = None, {}
    latest: deque[Logged] = deque(maxlen=limit)
    if repo:
        with open_subject(home, repo, TERMINAL) as subject:
            only = subject.id
    if Home(home).exists:
        clean_after_upgrade(Home(home), TERMINAL)
        with open_store(home, TERMINAL) as store:
            names = {subject.id: subject.name for subject in subjects_of(store)}
            latest += (
                e
                for e in store.log.read()
                if wanted in (None, type_of(e.envelope.event)) and only in (None, e.envelope.subject)
            )
    events = [(each.position, each.envelope, type_of(each.envelope.event)) for each in reversed(latest)]
    document = {
        "events": [{"position": position, "type": name} | asdict(envelope) for position, envelope, name in events]
    }
    rows = [
        (f"@{position}", when(e.at), names.get(e.subject, ""), name, event_details(e.event))
        for position, e, name in events
    ]
    report(as_json, document, table(rows) or "No events.")
