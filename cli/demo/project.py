"""A small Python project that exports reports, its history, and Claude Code sessions that added exporters to it."""

import json
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from singularity.domain.base.errors import SingularityError

SECONDS_A_ROW = 10
FAILURE = "Exit code 2\nE   ModuleNotFoundError: No module named 'app'\n=== 1 error in 0.08s ==="
SUCCESS = "1 snapshot updated.\n=== 12 passed in 0.31s ==="


class Exporter(NamedTuple):
    name: str
    article: str
    has_options: bool = False
    by_agent: bool = False


DAY = 86_400
EXPORTERS = (
    Exporter("json", "a"),
    Exporter("tsv", "a", has_options=True),
    Exporter("html", "an", by_agent=True),
    Exporter("xml", "an", has_options=True, by_agent=True),
    Exporter("orc", "an", by_agent=True),
)
FIXES = {
    "tsv": ("Round totals to whole cents", "app/totals.py", "def total(rows):\n    return round(sum(rows), 2)\n"),
    "xml": ("Explain how to run a report", "README.md", "# Reports\n\nRun `python -m app`.\n"),
}


def make_project(root: Path, transcripts: Path) -> list[Path]:
    """Create the repository with its history, and return the paths of its sessions' transcripts."""
    root.mkdir()
    now = time.time() - DAY * (len(EXPORTERS) + 2)
    _git(root, now, "init", "--quiet", "--template=")
    names: list[str] = ["csv"]
    with_options: list[str] = ["csv"]
    start = {"README.md": "# Reports\n", "app/totals.py": "def total(rows):\n    return sum(rows)\n"}
    _commit(root, now, "Start the project", start | _files(names, with_options))
    written = []
    for name, article, has_options, by_agent in EXPORTERS:
        now += DAY
        names.append(name)
        with_options += [name] * has_options
        changed = {path: text for path, text in _files(names, with_options).items() if _text(root / path) != text}
        subject = f"Add {article} {name} exporter"
        commit = _commit(root, now, subject, changed)
        if by_agent:
            edited = [path for path in changed if "snapshots" not in path]
            written.append(write_session(transcripts, root, now, subject, edited, commit))
        if name in FIXES:
            subject, path, text = FIXES[name]
            _commit(root, now + DAY / 2, subject, {path: text})
    return written


def _files(names: list[str], with_options: list[str]) -> dict[str, str]:
    """Return the project's files, by path, for when it has these exporters."""
    imports = "".join(f"from app.exporters.{name} import {name.title()}Exporter\n" for name in sorted(names))
    registry = "".join(f'    "{name}": {name.title()}Exporter,\n' for name in sorted(names))
    options = "".join(f"    {name}_options: dict | None = None\n" for name in with_options)
    return {
        **{f"app/exporters/{name}.py": f'class {name.title()}Exporter:\n    suffix = ".{name}"\n' for name in names},
        "app/exporters/__init__.py": f"{imports}\nEXPORTERS = {{\n{registry}}}\n",
        "app/config.py": f'class ExportConfig:\n    folder: str = "out"\n{options}',
        "tests/snapshots/formats.txt": "".join(f"{name}\n" for name in sorted(names)),
    }


def _text(path: Path) -> str | None:
    return path.read_text(encoding="utf-8") if path.exists() else None


def _commit(root: Path, at: float, subject: str, files: dict[str, str]) -> str:
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())
    _git(root, at, "add", "--all", "--force")
    _git(root, at, "commit", "--quiet", "--message", subject)
    return _git(root, at, "rev-parse", "--short", "HEAD")


def _git(root: Path, at: float, *arguments: str) -> str:
    """Run git without the user's own settings, which may sign commits or run hooks."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for role in ("AUTHOR", "COMMITTER"):
        environment |= {
            f"GIT_{role}_NAME": "demo",
            f"GIT_{role}_EMAIL": "demo@example.invalid",
            f"GIT_{role}_DATE": f"{at:.0f} +0000",
        }
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=root, env=environment, capture_output=True, text=True, check=True
        )
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise SingularityError(f"The demo needs a working git on PATH: {error}") from error
    return done.stdout.strip()


def write_session(folder: Path, root: Path, ended: float, task: str, edited: Sequence[str], commit: str) -> Path:
    session = f"demo-{commit}"
    calls = [
        *(
            ("Write", {"file_path": (root / path).as_posix(), "content": (root / path).read_text()}, "Done.")
            for path in edited
        ),
        ("Bash", {"command": "pytest tests/exporters --snapshot-update"}, FAILURE),
        ("Bash", {"command": "uv run pytest tests/exporters --snapshot-update"}, SUCCESS),
        ("Bash", {"command": f'git add -A && git commit -m "{task}"'}, f"[main {commit}] {task}"),
    ]
    messages: list[dict[str, object]] = [{"role": "user", "content": task}, *_exchanges(session, calls)]
    rows = (
        {
            "type": message["role"],
            "sessionId": session,
            "uuid": f"{session}-{number}",
            "cwd": root.as_posix(),
            "timestamp": datetime.fromtimestamp(ended - SECONDS_A_ROW * (len(messages) - number), UTC).isoformat(),
            "message": message,
        }
        for number, message in enumerate(messages)
    )
    folder.mkdir(exist_ok=True)
    path = folder / f"{session}.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def _exchanges(session: str, calls: Sequence[tuple[str, dict[str, str], str]]) -> Iterator[dict[str, object]]:
    for number, (tool, given, output) in enumerate(calls):
        call = f"{session}-call-{number}"
        use = {"type": "tool_use", "id": call, "name": tool, "input": given}
        yield {
            "role": "assistant",
            "id": f"{call}-message",
            "content": [use],
            "usage": {"input_tokens": 4000, "output_tokens": 200},
        }
        result = {"type": "tool_result", "tool_use_id": call, "content": output, "is_error": output == FAILURE}
        yield {"role": "user", "content": [result]}
