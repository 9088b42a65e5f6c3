"""A team's log and blobs on PostgreSQL. Each tenant has two tables of its own, so that roles can keep them apart."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

import psycopg
from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row
from psycopg.sql import SQL, Composed, Identifier

from singularity.adapters.store.log import RecordedLog
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.envelopes import Envelope
from singularity.domain.log.identity import Ref, content_ref, digest, short
from singularity.domain.text.quoting import plain

CONNECT_SECONDS = 5
RECONNECT_SECONDS = 1  # eventsourcing tries ten times
LOCK_SECONDS = 30
IDLE_SECONDS = 10  # in a transaction, after which the server ends it; less than others wait for its locks
PAGE = 500
LONGEST_CAUSE = 200
# So that a server which has vanished is noticed. The URL may set others.
PATIENCE = {"connect_timeout": CONNECT_SECONDS, "keepalives_idle": 15, "keepalives_count": 3, "keepalives_interval": 5}
# The lock makes positions rise in the order of commits, so that a reader never passes a gap that is filled later.
INSERT = """
SET LOCAL lock_timeout = %s;
LOCK TABLE {events} IN EXCLUSIVE MODE;
INSERT INTO {events} (originator_id, originator_version, topic, state)
SELECT id, 0, topic, state FROM unnest(%s::uuid[], %s::text[], %s::bytea[]) AS new (id, topic, state)
"""
DELETE = """
SET LOCAL lock_timeout = %s;
DELETE FROM {events} WHERE originator_id = ANY(%s::uuid[]);
DELETE FROM {blobs} WHERE ref = ANY(%s::text[])
"""


def table_of(tenant: str, kind: str) -> str:
    """Return the name of a tenant's table. A digest tells apart names that differ only in what it cannot hold."""
    readable = "".join(char for char in tenant.lower() if char.isascii() and char.isalnum())[:16]
    return f"singularity_{readable}_{short(digest(tenant))}_{kind}"


class TeamLog(RecordedLog):
    def __init__(self, url: str, tenant: str) -> None:
        self._settings: dict[str, Any] = PATIENCE | _settings_in(url) | {"client_encoding": "utf8"}
        given = (self._settings.get(key, "") for key in ("host", "port", "dbname"))
        self.name = "{}:{}/{}".format(*given).replace(":/", "/")
        self._events, self._blobs = table_of(tenant, "events"), table_of(tenant, "blobs")
        # The pool would hide why it cannot connect, so a connection of our own goes first.
        with self._explained(), psycopg.connect(**self._settings, autocommit=True) as first:
            (self._schema,) = first.execute("SELECT current_schema()").fetchall()[0]
            self._store = PostgresDatastore(
                "",
                "",
                "",
                "",
                "",
                connect_timeout=CONNECT_SECONDS,
                idle_in_transaction_session_timeout=IDLE_SECONDS,
                schema=self._schema or "",
            )
            self._store.pool.kwargs = self._settings | {"row_factory": dict_row}  # with sslmode and the like
            try:
                self._recorder = recorder = PostgresApplicationRecorder(self._store, events_table_name=self._events)
                if not self._has_tables():
                    self._create(recorder, first)
            except BaseException:
                self.close()
                raise
        self._store.pool.timeout = RECONNECT_SECONDS

    def last_position(self) -> int:
        with self._explained():
            return self._recorder.max_notification_id() or 0

    def lacking(self, envelopes: Sequence[Envelope]) -> list[Envelope]:
        query = "SELECT originator_id AS id FROM {events} WHERE originator_id = ANY(%s)"
        there = {row["id"].hex for row in self._run(query, [UUID(each.id) for each in envelopes])}
        return [each for each in envelopes if each.id not in there]

    def present(self, refs: Sequence[Ref]) -> dict[Ref, bytes]:
        """Return the bytes of those blobs that are stored and match their hash."""
        query = "SELECT ref, data FROM {blobs} WHERE ref = ANY(%s)"
        rows = (row for at in range(0, len(refs), PAGE) for row in self._run(query, list(refs[at : at + PAGE])))
        return {row["ref"]: data for row in rows if content_ref(data := bytes(row["data"])) == row["ref"]}

    def store(self, blobs: dict[Ref, bytes]) -> None:
        there = {row["ref"] for row in self._run("SELECT ref FROM {blobs} WHERE ref = ANY(%s)", list(blobs))}
        refs = sorted(blobs.keys() - there)  # in one order, so that two homes cannot deadlock
        query = "INSERT INTO {blobs} SELECT * FROM unnest(%s::text[], %s::bytea[]) ON CONFLICT DO NOTHING"
        for page in (refs[at : at + PAGE] for at in range(0, len(refs), PAGE)):
            self._run(query, page, [blobs[ref] for ref in page])

    def erase(self, refs: Collection[Ref]) -> None:
        self._run("DELETE FROM {blobs} WHERE ref = ANY(%s)", list(refs))

    def refs(self) -> set[Ref]:
        return {row["ref"] for row in self._run("SELECT ref FROM {blobs}")}

    def delete(self, events: Collection[str], refs: Collection[Ref]) -> None:
        """Delete these events and blobs, all or none."""
        with self._explained():
            self._run_as_one(DELETE, [UUID(each) for each in events], list(refs))

    def close(self) -> None:
        self._store.close()

    def _inserted(self, stored: Sequence[StoredEvent]) -> bool:
        """Lock, insert and commit in one message, so that the server never waits for us while it holds the lock.

        The recorder sends them as a pipeline, and no time-out ends a client that is suspended in the middle of one.
        """
        columns = [[getattr(each, name) for each in stored] for name in ("originator_id", "topic", "state")]
        try:
            self._run_as_one(INSERT, *columns)
        except IntegrityError:
            return False
        return True

    def _run_as_one(self, statements: str, *values: object) -> None:
        with self._store.get_connection() as connection:
            psycopg.ClientCursor(connection).execute(self._sql(statements), [f"{LOCK_SECONDS}s", *values])

    def _has_tables(self) -> bool:
        query = "SELECT 1 FROM pg_tables WHERE schemaname = %s AND tablename = %s"
        return bool(self._run(query, self._schema, self._blobs))

    def _create(self, recorder: PostgresApplicationRecorder, guard: psycopg.Connection[Any]) -> None:
        """Create the tables, one home at a time. That of the blobs comes last, and marks the work as done."""
        with guard.transaction():
            guard.execute(f"SET LOCAL idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'")
            guard.execute(f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'")
            guard.execute("SELECT pg_advisory_xact_lock(hashtext('singularity'))")
            if not self._has_tables():
                # A function that all tenants would share, that only its first owner could replace, and that is unused.
                del recorder.sql_create_statements[recorder.create_insert_function_statement_index]
                recorder.create_table()
                self._run("CREATE TABLE {blobs} (ref text PRIMARY KEY, data bytea NOT NULL)")

    def _run(self, query: str, *values: object) -> list[dict[str, Any]]:
        with self._explained(), self._store.cursor() as cursor:
            cursor.execute(self._sql(query), values)
            return cursor.fetchall() if cursor.description else []

    def _sql(self, query: str) -> Composed:
        events, blobs = (Identifier(self._schema, table) for table in (self._events, self._blobs))
        return SQL(query).format(events=events, blobs=blobs)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, PersistenceError) as error:
            cause = str(error).partition("\n")[0].rpartition(" failed: ")[2]
            cause = cause.replace(password, "***") if (password := self._settings.get("password")) else cause
            raise SingularityError(
                f"Cannot use the team's database {self.name}: {plain(cause, LONGEST_CAUSE).rstrip('.')}.\n"
                "Memory here goes on working, and the next `singularity sync` catches up."
            ) from None


def _settings_in(url: str) -> dict[str, Any]:
    """Parse a database URL. The error quotes no part of a wrong one, since any of it may be the password."""
    wrong = SingularityError(
        "The team's database URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE.\n"
        "Percent-encode @, / and % in the password, or keep it in ~/.pgpass."
    )
    try:
        settings = conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        raise wrong from None
    where = "".join(str(settings.get(key, "")) for key in ("host", "port", "dbname"))
    ports = str(settings.get("port", "")).replace(",", "")
    if not url.startswith(("postgresql://", "postgres://")) or "@" in where or ports.strip("0123456789"):
        raise wrong
    return settings
