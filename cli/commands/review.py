from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report

UNCHANGED = "Nothing has changed, so there is nothing to review."


def review(
    base: Annotated[
        str | None, typer.Option(metavar="REV", help="Review the commits since the branch left REV, too.")
    ] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Show what the uncommitted change still lacks, and the command that proves it. Exit with 1 if it lacks something.

    Example: singularity review --base main
    """
    from singularity.cli.services.review import review_work
    from singularity.domain.review.wording import review_lines

    found = review_work(home, repo, base, TERMINAL)
    missing = [
        {"path": each.path, "reason": each.reason, "confidence": round(each.confidence, 2)}
        | ({} if each.command is None else {"command": each.command})
        for each in (found.missing if found else ())
    ]
    document = {
        "workflows": [
            {"id": workflow.id, "name": workflow.name, "values": [{"name": name}]}
            for workflow, name, _ in (found.additions if found else ())
        ],
        "missing": missing,
        "tests": found.tests if found else [],
        "check": found.check.command if found else "",
        "seconds": (found.check.seconds or None) if found else None,
        "too_slow": [{"command": step.line, "seconds": step.seconds} for step in found.check.too_slow] if found else [],
    }
    report(as_json, document, review_lines(found) if found else UNCHANGED)
    if missing:
        raise typer.Exit(1)
