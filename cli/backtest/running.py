"""Running a whole backtest. It reads the config of the user's home, and leaves the result in its cache."""

import re
import time
from contextlib import closing, suppress
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from singularity.adapters.cache.backtests import keep_backtest
from singularity.adapters.cache.recall_files import subject_of
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.process import lines
from singularity.adapters.home.home import Home
from singularity.cli.backtest.commits import replay_commits
from singularity.cli.backtest.past import ObservedPast
from singularity.cli.backtest.sessions import replay_sessions
from singularity.cli.locating import no_commits
from singularity.cli.output import TERMINAL
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.backtest.result import Backtest


class BacktestScope(NamedTuple):
    head: str | None
    tasks: int
    match: re.Pattern[str] | None
    sessions: int
    transcripts: Path | None
    rounds: int


def run_backtest(home: Home, checkout: Checkout, scope: BacktestScope) -> Backtest:
    if home.excludes(checkout):
        raise SingularityError(f'{checkout.root} is excluded. Take it out of "excluded" in {home.config_file}.')
    head, committed_at = _head(checkout, scope.head)
    commits = sessions = None
    with TemporaryDirectory(prefix="singularity-backtest-") as folder:
        throwaway = Home(folder)
        throwaway.configure(excluded=home.config.get("excluded", []))
        with open_store(throwaway, TERMINAL) as store, closing(GitHistory(checkout)) as git:
            past = ObservedPast(store, checkout, git, head)
            if scope.sessions:
                until = committed_at if scope.head else inf
                sessions = replay_sessions(past, scope.sessions, scope.rounds, scope.transcripts, until)
            if scope.tasks:
                commits = replay_commits(past, scope.tasks, scope.rounds, scope.match)
    result = Backtest(at=time.time(), head=head, commits=commits, sessions=sessions)
    if (commits or sessions) and home.exists and (subject := subject_of(home, checkout)):
        with suppress(OSError):  # a full or read-only cache must not cost the user the result
            keep_backtest(home, subject, result)
    return result


def _head(checkout: Checkout, revision: str | None) -> tuple[str, float]:
    """Return the id and commit time of the revision, or of HEAD."""
    asked = ("--max-count=1", "--timestamp", "--end-of-options", f"{revision or 'HEAD'}^{{commit}}", "--")
    if not (found := lines(checkout.root, "rev-list", *asked)):
        raise SingularityError(f"'{revision}' is no commit of this repository.") if revision else no_commits(checkout)
    at, commit = found[0].split()
    return commit, float(at)
