from typing import Annotated

import typer

from singularity.cli.options import At, HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report, table


def tag(
    name: Annotated[str | None, typer.Argument(help="The name to give. Without it, the tags are listed.")] = None,
    at: At = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Name a version of memory, or list the names.

    Example: singularity tag before-refactor 3
    """
    from singularity.cli.services.subject import open_subject
    from singularity.domain.log.identity import short
    from singularity.domain.memory.revisions import check_tag_name

    with open_subject(home, repo, TERMINAL, writing=name is not None) as subject:
        if name is not None:
            check_tag_name(name)
            subject.tag(name, subject.candidate_at(at))
        tags = [
            {"name": each, "version": subject.history.number_of(candidate), "candidate": candidate}
            for each, candidate in sorted(subject.tags().items())
            if name in (None, each)
        ]
    rows = [
        (t["name"], f"version {t['version']}" if t["version"] else "rejected", short(str(t["candidate"]))) for t in tags
    ]
    report(as_json, {"tags": tags}, table(rows) or "No tags yet. `singularity tag NAME` names the current version.")
