"""A member whose process is suspended, as by Ctrl-Z or a closed lid, must not hold up the others."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import psycopg
import pytest
from eventsourcing.postgres import PostgresApplicationRecorder

from singularity.adapters.store import team
from singularity.adapters.store.team import TeamLog, table_of
from singularity.domain.log.events import AliasAdded
from support.events import sealed
from support.postgres import query
from support.product import finish

pytestmark = pytest.mark.postgres
EVENTS = table_of("default", "events")


def can_write(database):
    with closing(TeamLog(database, "default")) as other:
        return other.append([sealed(AliasAdded(alias="of another member"))]) == 1


def test_a_sync_that_is_suspended_as_it_gets_the_lock_does_not_keep_it(learned, database):
    learned.ok("share")
    TeamLog(database, "default").close()
    with psycopg.connect(database) as holder:
        holder.execute(f"LOCK TABLE {EVENTS} IN EXCLUSIVE MODE")
        process = learned.start("sync", SINGULARITY_DATABASE_URL=database)
        while not query(database, "SELECT 1 FROM pg_locks WHERE NOT granted"):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGSTOP)
    try:
        assert can_write(database)
    finally:
        process.send_signal(signal.SIGCONT)
    assert finish(process).status == 0


def test_a_member_that_is_suspended_in_a_transaction_is_ended_by_the_server(database, monkeypatch):
    """The first to connect creates the tables, and holds a lock meanwhile."""
    monkeypatch.setattr(team, "IDLE_SECONDS", 1)
    create, suspended, resumed = PostgresApplicationRecorder._create_table, Event(), Event()

    def create_and_stand_still(recorder, cursor):
        create(recorder, cursor)
        if not suspended.is_set():
            suspended.set()
            resumed.wait()

    monkeypatch.setattr(PostgresApplicationRecorder, "_create_table", create_and_stand_still)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(TeamLog, database, "default")
        assert suspended.wait(30)
        monkeypatch.setattr(team, "IDLE_SECONDS", 30)
        try:
            assert can_write(database)
        finally:
            resumed.set()
        assert "Cannot use the team's database" in str(first.exception())
