from pathlib import Path
from typing import Annotated

import typer

from singularity.cli import output
from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import TERMINAL
from singularity.domain.base.errors import NOTHING_LEARNED, SingularityError


def report(
    show: Annotated[bool, typer.Option("--open", help="Open it in your browser.")] = False,
    file: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here, instead of into the home.")
    ] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Annotated[
        Path | None, typer.Option("--repo", metavar="DIR", help="Only this repository, instead of all.")
    ] = None,
) -> None:
    """Write all that memory knows, and how it came to, as one HTML file that works offline.

    Example: singularity report --open
    """
    from singularity.adapters.cache.pages import open_in_browser, save_page
    from singularity.adapters.home.home import Home
    from singularity.cli.locating import checkout_if_any
    from singularity.cli.pages.report.document import report_page, subjects_to_show
    from singularity.cli.services.subject import clean_after_upgrade, known_subject, subjects_of
    from singularity.cli.wiring import open_store

    checkout = checkout_if_any(repo)
    unknown = SingularityError(NOTHING_LEARNED)
    if not Home(home).exists:
        raise unknown
    clean_after_upgrade(Home(home), TERMINAL)
    # A page in the home is written in a writer's turn, so that it cannot bring back what `forget` is erasing.
    with open_store(home, TERMINAL, writing=file is None) as store:
        here = known_subject(store, checkout) if checkout else None
        if not (subjects := subjects_to_show(subjects_of(store), here, alone=repo is not None)):
            raise unknown
        usual = Path(store.home.cached("reports", f"{subjects[0].id if repo else 'memory'}.html"))
        path, names = save_page(file or usual, report_page(store, subjects)), [each.name for each in subjects]
    about = names[0] if len(names) == 1 else f"{len(names)} repositories"
    output.report(as_json, {"path": str(path), "subjects": names}, [f"The report on {about} is in {path}"])
    if show and not open_in_browser(path):
        output.tell("No browser could be started. Open the file in one, or set $BROWSER.")
