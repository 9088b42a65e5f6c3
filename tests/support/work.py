"""Sessions that add an exporter: their transcripts, and the same edits made in the repository."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from support.repository import HOUR, Repository, exporter_files
from support.transcripts import Transcript

TASK = "Add a parquet exporter"
REGISTRY = "app/exporters/__init__.py"
NO_MODULE = "E   ModuleNotFoundError: No module named 'app'\n=== 1 error in 0.08s ==="
GREEN = "=== 12 passed in 0.31s ==="
TESTS = "pytest tests/exporters"
CHECK = f"uv run {TESTS}"
FORMATTER = "uv run ruff format"
WHOLE_CHECK = f"{FORMATTER} && {CHECK}"
PATIENCE = 120  # seconds after which a test gives up on another process


def begin(repository: Repository, prompt: str) -> Transcript:
    """A session that starts soon after the repository's last commit."""
    return Transcript(repository.root, at=repository.now + HOUR - 60).prompt(prompt)


def write_exporter(repository: Repository, name: str, session: Transcript | None = None) -> Transcript:
    session = session or begin(repository, f"Add a {name} exporter")
    present = [path.stem for path in (repository.root / "app/exporters").glob("[!_]*.py")]
    files, module = exporter_files([*present, name]), f"app/exporters/{name}.py"
    session.create(module, files[module]).edit(REGISTRY, repository.read(REGISTRY), files[REGISTRY])
    repository.write(files)
    return session


def stumble(session: Transcript) -> Transcript:
    return session.shell(TESTS, NO_MODULE, exit_code=2).shell(CHECK, GREEN)


def commit(repository: Repository, session: Transcript, subject: str) -> str:
    made = repository.commit(subject)
    session.shell(f"git add -A && git commit -m '{subject}'", f"[main {made[:7]}] {subject}")
    return made


def whole_session(repository: Repository, name: str) -> Transcript:
    """It edits, formats, runs the tests the wrong way and then the right way, and commits."""
    session = stumble(write_exporter(repository, name).shell(FORMATTER, "2 files reformatted"))
    commit(repository, session, f"Add a {name} exporter")
    return session


def install(*sessions: Transcript) -> Path:
    """Put them where the agent keeps them. Returns the path of the last."""
    return [session.install(os.environ["HOME"]) for session in sessions][-1]


def eventually(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never came to pass."
        time.sleep(0.05)
