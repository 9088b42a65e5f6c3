"""A PostgreSQL server of our own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from support.environment import OUTSIDE

PASSWORD = "made-up/Zq7@Xw2"
ENCODED = "made-up%2FZq7%40Xw2"


def programs() -> Path:
    on_path = shutil.which("pg_ctl", path=OUTSIDE.get("PATH"))
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    assert found, "These tests need PostgreSQL's server programs: apt-get install postgresql"
    return found[-1].parent


class Server:
    def __init__(self) -> None:
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self.folder = Path(tempfile.mkdtemp(prefix="postgres-", dir=OUTSIDE.get("TMPDIR")))
        (self.folder / "password").write_text(PASSWORD)
        for path in (self.folder, self.folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run("initdb", "--username=lead", "--pwfile=password", "--auth=scram-sha-256", "--no-sync")
        self.start()

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=server.log", "-o", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, database: str = "postgres", user: str = "lead") -> str:
        return f"postgresql://{user}:{ENCODED}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        query(self.url(), f"CREATE DATABASE {(name := f'team_{uuid.uuid4().hex}')}")
        return self.url(name)

    def _run(self, program: str, *arguments: str) -> None:
        command = [programs() / program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self.folder, env={}, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr + done.stdout


def query(url: str, statement: str, *values: object) -> list[tuple]:
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []
