"""Each subject's latest backtest, cached for the report."""

import msgspec

from singularity.adapters.home.files import write_atomically
from singularity.adapters.home.home import Home
from singularity.domain.evaluation.backtest.result import Backtest


def backtest_path(home: Home, subject_id: str) -> str:
    return home.cached("backtests", f"{subject_id}.json")


def keep_backtest(home: Home, subject_id: str, backtest: Backtest) -> None:
    write_atomically(backtest_path(home, subject_id), msgspec.json.encode(backtest), durable=False)


def latest_backtest(home: Home, subject_id: str) -> Backtest | None:
    try:
        with open(backtest_path(home, subject_id), "rb") as file:
            return msgspec.json.decode(file.read(), type=Backtest)
    except (OSError, ValueError, msgspec.DecodeError):
        return None
