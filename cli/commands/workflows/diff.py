from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report


def diff(
    earlier: Annotated[
        str, typer.Argument(metavar="AT", help="A version number, tag, candidate id, @POSITION in the log, or date.")
    ],
    later: Annotated[str | None, typer.Argument(metavar="[AT]", help="Another, or else what is in use now.")] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Show what was added, removed and changed between two points in memory.

    Example: singularity workflows diff stable 7
    """
    from singularity.cli.services.items import generators_of
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.changes import ComparedVersion, change_lines, summary_line
    from singularity.projections.memory import difference_between

    with open_subject(home, repo, TERMINAL) as subject:
        old, new = subject.as_of(earlier), subject.as_of(later)
        start, end = (
            ComparedVersion(
                subject.history.number_of(each.candidate), each.candidate, len(subject.evidence(each.memory).records)
            )
            for each in (old, new)
        )
        name, generators = subject.name, generators_of(subject, new.memory.workflows)
    changes, recounted, reranked = difference = difference_between(old, new)
    report(
        as_json,
        {"from": start, "to": end, "changes": changes, "recounted": recounted, "ranking_changed": reranked},
        [
            f"{name}, from {start} to {end}",
            *change_lines(changes, old, new, generators),
            "",
            summary_line(difference),
        ],
    )
