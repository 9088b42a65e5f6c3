import re
import signal
from pathlib import Path
from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import report, tell
from singularity.domain.base.errors import UsageError


def backtest(
    tasks: Annotated[int, typer.Option(metavar="N", min=0, help="Replay the latest N commits that are tasks.")] = 150,
    match: Annotated[
        str | None, typer.Option(metavar="REGEX", help="Only commits whose subject matches, in any case.")
    ] = None,
    head: Annotated[
        str | None, typer.Option(metavar="COMMIT", help="End at this commit, with the sessions begun before it.")
    ] = None,
    sessions: Annotated[int, typer.Option(metavar="N", min=0, help="Replay the latest N sessions.")] = 100,
    transcripts: Annotated[
        Path | None,
        typer.Option(metavar="DIR", exists=True, file_okay=False, help="Take the sessions from this folder."),
    ] = None,
    rounds: Annotated[int, typer.Option(metavar="N", min=1, help="How often memory learns on the way.")] = 6,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Replay recent commits and sessions: what memory would have said, and how often it was right.

    It learns in a throwaway home, and only from what came before each.

    Example: singularity backtest --tasks 50
    """
    from singularity.adapters.home.home import Home
    from singularity.cli.backtest.running import BacktestScope, run_backtest
    from singularity.cli.locating import checkout_at
    from singularity.cli.views.backtest import backtest_lines

    if not (tasks or sessions):
        raise UsageError("With --tasks 0 and --sessions 0 there is nothing to replay. Leave one of them out.")
    try:
        pattern = re.compile(match, re.IGNORECASE) if match else None
    except (re.error, OverflowError, RecursionError) as error:
        raise UsageError(f"--match is no regular expression: {error}.") from None
    scope = BacktestScope(head, tasks, pattern, sessions, transcripts, rounds)
    try:
        result = run_backtest(Home(home), checkout_at(repo), scope)
    except KeyboardInterrupt:  # unlike learning, it cannot go on from here
        tell("singularity: interrupted. Nothing was changed. A lower --rounds makes it quicker.")
        raise SystemExit(128 + signal.SIGINT) from None
    report(as_json, result, backtest_lines(result, scope))
