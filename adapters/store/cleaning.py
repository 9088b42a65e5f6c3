"""How far a home's log has been cleaned of secrets, and the files beside it that may hold some."""

import json
from collections import deque
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from singularity.adapters.cache.rounds import ROUNDS
from singularity.adapters.home.files import write_atomically
from singularity.adapters.home.home import Home
from singularity.adapters.home.removing import remove_tree
from singularity.adapters.store.log import EventLog
from singularity.domain.forgetting.cleaning import RULES
from singularity.domain.llm.port import redacted

CLEANED = "cleaned.json"


class _Mark(Struct, frozen=True):
    rules: int
    position: int
    event: str  # the id there: a log that has been replaced has another


def cleaned_until(home: Home, log: EventLog) -> int:
    """Return the position up to which today's rules have seen the log, or 0."""
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        mark = msgspec.json.decode(Path(home.kept(CLEANED)).read_bytes(), type=_Mark)
        if mark.rules >= RULES and log.id_at(mark.position) == mark.event:
            return mark.position
    return 0


def note_cleaned(home: Home, log: EventLog) -> None:
    """Note that all of the log is clean."""
    for last in deque(log.rows(cleaned_until(home, log)), maxlen=1):
        mark = _Mark(RULES, last.id, log.id_at(last.id))
        write_atomically(home.kept(CLEANED), msgspec.json.encode(mark), durable=False)


def remove_files_with_secrets(home: Home) -> None:
    """Delete the session state, backtests and logs that hold a secret. Their text may be in no blob."""
    log = Path(home.log_file())
    files = [log, log.with_name(f"{log.name}.1"), Path(home.hook_failure_file()), Path(home.cached(ROUNDS))]
    files += [file for folder in ("conversations", "backtests") for file in Path(home.cached(folder)).glob("*")]
    for file in filter(_holds_a_secret, files):
        file.unlink(missing_ok=True)
        remove_tree(Path(home.cached("reports")))  # a report shows the latest backtest


def _holds_a_secret(file: Path) -> bool:
    with suppress(OSError):
        values = [_value_of(line) for line in file.read_text(encoding="utf-8", errors="replace").split("\n")]
        return bool(redacted(values) != values)
    return False


def _value_of(line: str) -> object:
    try:
        return json.loads(line)
    except ValueError:
        return line
