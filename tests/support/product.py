"""The `singularity` command, run as a user runs it."""

import io
import json
import os
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import typer

from singularity.cli import app
from singularity.cli.main import main
from support.repository import Repository

# A shell starts background jobs deaf to Ctrl-C, and tests may run in one.
PROGRAM = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
from singularity.cli.main import main
main()
"""
COMMAND = (sys.executable, "-P", "-c", PROGRAM)

Folder = Path | Repository

# Building a command's parser takes longer than most commands, and gives the same one every time.
_app_of, _parser_of = cache(app.app_of), cache(typer.main.get_command)


class Result(NamedTuple):
    status: int
    stdout: str
    stderr: str

    @property
    def json(self) -> Any:
        return json.loads(self.stdout)

    def error(self, status: int = 1) -> str:
        """What a refusal says, which must be one or two lines and nothing else."""
        assert (self.status, self.stdout) == (status, ""), self
        assert 1 <= len(self.stderr.splitlines()) <= 2, self.stderr
        assert "unexpected" not in self.stderr and "Traceback" not in self.stderr, self.stderr
        return self.stderr


class Product:
    """Runs in `folder`, unless a call names another as `cwd`. The home is the one in the environment."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    @property
    def home(self) -> Path:
        return Path(os.environ["SINGULARITY_HOME"])

    def at(self, folder: Folder) -> "Product":
        return Product(folder)

    def run(self, *arguments: object, cwd: Folder | None = None, stdin: str = "") -> Result:
        """In this process, which is many times faster."""
        stdout, stderr, status = io.StringIO(), io.StringIO(), 0
        with (
            chdir(self._path(cwd)),
            patch.object(sys, "argv", ["singularity", *map(str, arguments)]),
            patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")),
            patch.object(app, "app_of", lambda wanted: _app_of(tuple(wanted))),
            patch.object(typer.main, "get_command", _parser_of),
            redirect_stdout(stdout),
            redirect_stderr(stderr),
        ):
            try:
                main()
            except SystemExit as leaving:
                status = int(leaving.code or 0)
        return Result(status, stdout.getvalue(), stderr.getvalue())

    def ok(self, *arguments: object, cwd: Folder | None = None, stdin: str = "") -> str:
        """The output of a command that must succeed."""
        result = self.run(*arguments, cwd=cwd, stdin=stdin)
        assert result.status == 0, result
        return result.stdout

    def json(self, *arguments: object, cwd: Folder | None = None) -> Any:
        """The document of a command that must succeed."""
        return json.loads(self.ok(*arguments, "--json", cwd=cwd))

    def start(self, *arguments: object, cwd: Folder | None = None, **variables: str) -> subprocess.Popen[str]:
        """As a real process, in a process group of its own. The caller waits for it."""
        return subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            cwd=self._path(cwd),
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )

    def run_process(self, *arguments: object, cwd: Folder | None = None, stdin: str = "", **variables: str) -> Result:
        return finish(self.start(*arguments, cwd=cwd, **variables), stdin)

    def bytes_in_home(self, *below: str) -> dict[str, bytes]:
        files = (path for path in self.home.joinpath(*below).rglob("*") if path.is_file())
        return {str(path.relative_to(self.home)): path.read_bytes() for path in files}

    def _path(self, cwd: Folder | None) -> Path:
        folder = cwd or self.folder
        return folder.root if isinstance(folder, Repository) else folder


def finish(process: subprocess.Popen[str], stdin: str = "") -> Result:
    stdout, stderr = process.communicate(stdin)
    return Result(process.returncode, stdout, stderr)
