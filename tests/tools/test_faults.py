"""The fault run's checks can fail. tools/faults is the run itself."""

import importlib.util
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

_spec = importlib.util.spec_from_file_location("promises", Path(__file__).parents[2] / "tools/faulting/promises.py")
promises = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(promises)

LOSING = "DELETE FROM stored_events WHERE rowid = 4"
DOUBLING = "INSERT INTO stored_events SELECT 'another id', 0, topic, state FROM stored_events WHERE rowid = 4"


@pytest.mark.parametrize(("statement", "complaint"), [(LOSING, "no longer begins"), (DOUBLING, "twice")])
def test_a_lost_event_and_a_doubled_one_are_noticed(learned, statement, complaint):
    def check():
        now = promises.events_in(learned.home)
        promises.none_lost(before, now, learned.home)
        promises.none_doubled(now, learned.home)

    before = promises.events_in(learned.home)
    check()
    with closing(sqlite3.connect(promises.log_of(learned.home))) as log, log:
        log.execute(statement)
    with pytest.raises(promises.Broken, match=complaint):
        check()
