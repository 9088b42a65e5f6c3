from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report


def audit(
    candidate: Annotated[
        str | None, typer.Argument(metavar="[CANDIDATE]", help="Only this one: its id, version number or tag.")
    ] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Verify the checksums and judge candidates again. Exit with 1 on damage, or if a verdict differs.

    It needs no model, transcript or repository. Outside a repository that memory knows, it audits every subject.

    Example: singularity audit 9f2c41d7
    """
    from singularity.cli.services.audit import audit_home
    from singularity.cli.views.audit import audit_document, audit_lines, integrity_lines

    audited, integrity = audit_home(home, repo, candidate, TERMINAL)
    document = audit_document(audited, integrity)
    report(as_json, document, [*audit_lines(audited), *integrity_lines(integrity)])
    if not document["ok"]:
        raise typer.Exit(1)
