"""Hooks, which go through a shell as an agent starts them, and the help. The baseline has no shell."""

import itertools
import json
import math
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks import made_up
from benchmarks.bench import Bench, Cost, in_turns
from benchmarks.figures import Figure, ratio

SILENT_LIMIT, ANSWER_LIMIT, HELP_LIMIT = 1.4, 8, 15  # times `python -c pass`
CROWD_LIMIT = 1.5  # times the same hook in an ordinary home
TREE_LIMIT, FILES = 2, 100_000  # times the same hook in the repository as it is
TIMES, OTHER_SUBJECTS, THEIR_COMMITS = 10, 50, 20
EDITED_LINES = 10  # in the middle of the file that has lately changed most often
TASKS = (
    "Add a keyboard shortcut that toggles the grid, and list it in the help dialog",
    "fix: the text editor loses focus when the font family is changed in the sidebar",
    "Export to SVG should embed images and respect dark mode, and add tests for it",
)
EXAMPLE = "Add a new action that toggles rulers, like zen mode"
_sessions = itertools.count()


class Case(NamedTuple):
    name: str
    event: str
    fields: dict[str, object]
    is_first: bool = True  # in a new session each time; otherwise it has heard all that it would be told


def tool_hooks(bench: Bench, options: Namespace) -> Iterator[Figure]:
    path = options.repository / _busiest_file(bench, options.repository)
    lines = path.read_text(encoding="utf-8").split("\n")
    written = "\n".join(lines[len(lines) // 2 :][:EDITED_LINES])
    edit = {"tool_name": "Edit", "tool_input": {"file_path": str(path), "old_string": "a", "new_string": written}}
    shell = {"tool_name": "Bash", "tool_input": {"command": "git status"}, "tool_response": {"stdout": "clean\n" * 50}}
    read = {"tool_name": "Read", "tool_input": {"file_path": str(path)}}
    failure = {"tool_name": "Bash", "tool_input": {"command": made_up.WRONG}, "error": made_up.ERROR}
    cases = [
        Case("tool hook, a shell call", "PostToolUse", shell, is_first=False),
        Case("tool hook, a read", "PostToolUse", read, is_first=False),
        Case("tool hook, a known failure", "PostToolUseFailure", failure),
        Case("tool hook, an edit", "PostToolUse", edit, is_first=False),
        Case("tool hook, the first edit", "PostToolUse", edit),
        Case('prompt hook, "commit"', "UserPromptSubmit", {"prompt": "commit"}),
    ]
    return _against_python(bench, options, cases)


def task_hooks(bench: Bench, options: Namespace) -> Iterator[Figure]:
    return _against_python(bench, options, _tasks(options))


def worked_example(bench: Bench, options: Namespace) -> Iterator[Figure]:
    """In the repository, and in a clone that is filled up with made-up files. A copy of the home has learned those."""
    case = Case("prompt hook, a worked example", "UserPromptSubmit", {"prompt": options.example})
    home, large = _taught(bench, options.repository), made_up.with_many_files(bench, options.repository, FILES)
    its_home = shutil.copytree(home, bench.folder / "large.home")
    bench.run(bench.program, "learn", "--history", "--repo", large, "--home", its_home)
    hooks = _hook(bench, home, options.repository, case), _hook(bench, its_home, large, case)
    base, usual, in_large = in_turns(options.rounds // 2 or 1, bench.bare_python, *hooks)
    for each in (home, its_home):
        _stop_at_a_failure(each)
    for name, costs, against, limit in (
        (case.name, usual, base, ANSWER_LIMIT),
        (f"  the same among {FILES:,} files", in_large, usual, TREE_LIMIT),
    ):
        figure = ratio(name, costs, against, limit, f"a reply of {len(costs[-1].printed):,} bytes")
        is_worked = b"Example: " in costs[-1].printed
        yield figure if is_worked else Figure(name, math.nan, limit, remark="no example in the reply; see --example")


def crowded_hooks(bench: Bench, options: Namespace) -> Iterator[Figure]:
    """In a copy of the home, where each commit has been made ten times over, beside other subjects with pitfalls."""
    repository, home = options.repository, _taught(bench, options.repository)
    crowded = shutil.copytree(home, bench.folder / "crowded")
    others = [made_up.repository(bench, f"other-{number}", THEIR_COMMITS) for number in range(OTHER_SUBJECTS)]
    for other in others:
        made_up.install_sessions(bench, other, TASKS[0], "src/0/part0.py")
    remark = bench.script("crowd.py", crowded, TIMES, repository, *others).printed.decode().strip()
    for case in _tasks(options):
        costs = in_turns(options.rounds // 2 or 1, *(_hook(bench, each, repository, case) for each in (crowded, home)))
        yield ratio(f"{case.name}, crowded home", *costs, CROWD_LIMIT, remark)
    _stop_at_a_failure(crowded)


def help_screen(bench: Bench, options: Namespace) -> Iterator[Figure]:
    costs = in_turns(options.rounds, lambda: bench.run(bench.program, "--help"), bench.bare_python)
    yield ratio("singularity --help", *costs, HELP_LIMIT)


def end_session(bench: Bench, home: Path, repository: Path, transcript: Path) -> None:
    """Queue a session for learning, as its last hook does."""
    _hook(bench, home, repository, Case("", "SessionEnd", {"transcript_path": str(transcript)}))()


def _tasks(options: Namespace) -> list[Case]:
    numbered = enumerate(options.task or TASKS, 1)
    return [Case(f"prompt hook, task {number}", "UserPromptSubmit", {"prompt": task}) for number, task in numbered]


def _against_python(bench: Bench, options: Namespace, cases: list[Case]) -> Iterator[Figure]:
    home = _taught(bench, options.repository)
    hooks = (_hook(bench, home, options.repository, case) for case in cases)
    base, *others = in_turns(options.rounds, bench.bare_python, *hooks)
    _stop_at_a_failure(home)
    for case, costs in zip(cases, others, strict=True):
        limit = ANSWER_LIMIT if case.is_first else SILENT_LIMIT
        yield ratio(case.name, costs, base, limit, f"a reply of {len(costs[-1].printed):,} bytes")


@cache
def _taught(bench: Bench, repository: Path) -> Path:
    home = bench.folder / "taught"
    made_up.install_sessions(bench, repository, TASKS[0], _busiest_file(bench, repository))
    bench.run(bench.program, "learn", "--history", "--past", "--repo", repository, "--home", home)
    return home


def _busiest_file(bench: Bench, repository: Path) -> str:
    latest = bench.git(repository, "log", "-30", "--format=", "--name-only").split("\n")
    present = [path for path in latest if (repository / path).is_file() and not path.endswith((".json", ".md"))]
    return max(present, key=present.count)


def _hook(bench: Bench, home: Path, repository: Path, case: Case) -> Callable[[], Cost]:
    line = _installed(bench, home)[case.event][0]["hooks"][0]["command"]

    def call() -> Cost:
        session = str(next(_sessions)) if case.is_first else case.name
        payload = {"hook_event_name": case.event, "session_id": session, "cwd": str(repository)} | case.fields
        return bench.run("sh", "-c", line, stdin=json.dumps(payload).encode())

    return call


@cache
def _installed(bench: Bench, home: Path) -> dict[str, list[dict]]:
    return json.loads(bench.run(bench.program, "hooks", "print", "--home", home).printed)["hooks"]


def _stop_at_a_failure(home: Path) -> None:
    """A hook that fails is silent, and quick."""
    for failure in home.glob("logs/last-hook-failure.txt"):
        sys.exit(failure.read_text())
