from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import report


def status(as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """Show which agents have memory, what it has learned, and what needs your attention.

    Example: singularity status
    """
    from singularity.adapters.home.home import Home
    from singularity.cli.locating import checkout_if_any
    from singularity.cli.services.status import check
    from singularity.cli.views.status import status_lines

    found = check(Home(home), checkout_if_any(repo))
    report(as_json, found, status_lines(found))
