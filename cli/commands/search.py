import os
import sys
from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report
from singularity.domain.search.documents import DocumentType

USUAL_LIMIT = 10


def search(
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help="Put -- before one that begins with a dash.")],
    exact: Annotated[bool, typer.Option("--exact", help="Find this very string, with its punctuation.")] = False,
    meaning: Annotated[
        bool, typer.Option("--meaning", help="Also find what means the same, with a local model.")
    ] = False,
    kind: Annotated[DocumentType | None, typer.Option("--type", help="Only this type.")] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="How many.")] = USUAL_LIMIT,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Search this repository's records, kinds, steps, warnings and workflows.

    Example: singularity search keyboard shortcut --type record
    """
    from singularity.cli.services import search
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.search import BOLD_YELLOW, results_document, results_text

    with open_subject(home, repo, TERMINAL) as subject:
        results = search.search(subject, search.Query(" ".join(words), exact, kind, limit, meaning))
    if sys.stdout.isatty() and not (as_json or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"):
        typer.echo(results_text(results, BOLD_YELLOW))
    else:
        report(as_json, results_document(results), results_text(results))
