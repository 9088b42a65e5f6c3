from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import TERMINAL, report
from singularity.domain.text.quoting import counted


def rebuild(
    skip_damaged: Annotated[
        bool, typer.Option("--skip-damaged", help="First set damaged events aside. What they recorded is lost.")
    ] = False,
    as_json: Json = False,
    home: HomeFolder = None,
) -> None:
    """Make every projection again from the log. It needs no repository and no transcript.

    Example: singularity rebuild
    """
    from singularity.adapters.git.checkout import find_checkout
    from singularity.adapters.home.home import Home
    from singularity.cli.services.publish import rebuild_all
    from singularity.cli.services.repair import skip_damaged_events
    from singularity.cli.services.split_projects import part_all
    from singularity.cli.views.damage import event_lines, tell_of_damage
    from singularity.cli.wiring import open_store

    skipped: dict[int, str] = {}
    subjects: list[str] = []
    if Home(home).exists:
        skipped = skip_damaged_events(home, TERMINAL) if skip_damaged else {}
        with open_store(home, TERMINAL, writing=True, afresh=True) as store:
            part_all(store, checkout := find_checkout("."))
            subjects = rebuild_all(store, checkout)
            tell_of_damage(store)
    lines = [f"Set aside {counted(len(skipped), 'damaged event')}:", *event_lines(skipped)] if skipped else []
    lines.append(f"Rebuilt the projections of {counted(len(subjects), 'subject')}.")
    report(as_json, {"subjects": subjects, "skipped_events": list(skipped)}, lines)
