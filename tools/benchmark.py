"""What hooks, the reader and search cost. Run it through tools/benchmark. POSIX only."""

import argparse
import itertools
import json
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from support.transcripts import Transcript  # noqa: E402

SOURCES = ("domain", "projections", "adapters", "cli")
TOOL_LIMIT, PROMPT_LIMIT = 2.5, 8.0  # times `python -c pass`
SEARCH_LIMIT = 1.5
MEMORY_LIMIT = 200  # MB
MEGABYTE = 1_000_000
SESSIONS = 3  # enough to teach a pitfall and a finish, so that tool hooks have habits to consult
EDITED_LINES = 10  # in the middle of the file that has lately changed most often
TASKS = (
    "Add a keyboard shortcut that toggles the grid, and list it in the help dialog",
    "fix: the text editor loses focus when the font family is changed in the sidebar",
    "Export to SVG should embed images and respect dark mode, and add tests for it",
)
SEARCHED = ("keyboard", "focus")
VERBS = ("Add", "Fix", "Remove", "Speed up", "Rename")
NOUNS = (
    "keyboard",
    "focus",
    "menu",
    "export",
    "cache",
    "parser",
    "theme",
    "upload",
    "search",
    "layout",
    "undo",
    "font",
)
WRONG, RIGHT, ERROR, GREEN = "vitest run", "npx vitest run", "sh: 1: vitest: not found", "Tests  12 passed (12)"


class Cost(NamedTuple):
    wall: float
    cpu: float  # with that of its children, such as git
    megabytes: float
    printed: bytes


class Case(NamedTuple):
    name: str
    limit: float
    event: str
    fields: dict[str, object]
    is_first: bool  # in a new session each time; otherwise it has heard all that it would be told


class Bench:
    """The wheel, installed in a folder that is also the user's home."""

    def __init__(self, folder: Path, repository: Path) -> None:
        self.folder, self.repository = folder, repository
        self.python, self.program = folder / "env/bin/python", folder / "env/bin/singularity"
        self.environment = {"HOME": str(folder), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        source = folder / "source"  # a copy, because a build leaves files behind
        for name in SOURCES:
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, source)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, source], check=True)
        install = ["install", "--constraint", ROOT / "tools/constraints.txt", *folder.glob("*.whl")]
        subprocess.run([*pip, "--python", self.python, *install], check=True)

    def run(self, *command: object, stdin: bytes = b"") -> Cost:
        began, pipe = time.perf_counter(), subprocess.PIPE
        words = list(map(str, command))
        with subprocess.Popen(words, stdin=pipe, stdout=pipe, cwd=self.repository, env=self.environment) as process:
            process.stdin.write(stdin)
            process.stdin.close()
            printed = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{shlex.join(words)} failed.")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, peak / MEGABYTE, printed)


def cases(edited: Path, tasks: Sequence[str]) -> list[Case]:
    shell = {"tool_name": "Bash", "tool_input": {"command": "git status"}, "tool_response": {"stdout": "clean\n" * 50}}
    lines = edited.read_text(encoding="utf-8").split("\n")
    written = "\n".join(lines[len(lines) // 2 :][:EDITED_LINES])
    edit = {"tool_name": "Edit", "tool_input": {"file_path": str(edited), "old_string": "a", "new_string": written}}
    failure = {"tool_name": "Bash", "tool_input": {"command": WRONG}, "error": ERROR}
    return [
        Case("tool hook, a shell call", TOOL_LIMIT, "PostToolUse", shell, is_first=False),
        Case("tool hook, an edit", TOOL_LIMIT, "PostToolUse", edit, is_first=False),
        Case("tool hook, the first edit", TOOL_LIMIT, "PostToolUse", edit, is_first=True),
        Case("tool hook, a known failure", TOOL_LIMIT, "PostToolUseFailure", failure, is_first=True),
        Case('prompt hook, "commit"', PROMPT_LIMIT, "UserPromptSubmit", {"prompt": "commit"}, is_first=True),
        *(
            Case(f"prompt hook, task {number}", PROMPT_LIMIT, "UserPromptSubmit", {"prompt": task}, is_first=True)
            for number, task in enumerate(tasks, 1)
        ),
    ]


def time_hooks(bench: Bench, tasks: Sequence[str], rounds: int) -> Iterator[bool]:
    """Each hook goes through a shell, as an agent starts it. The baseline does not."""
    latest = bench.run("git", "log", "-30", "--format=", "--name-only").printed.decode().split("\n")
    present = [path for path in latest if (bench.repository / path).is_file() and not path.endswith((".json", ".md"))]
    edited = max(present, key=present.count)
    for _ in range(SESSIONS):
        session = Transcript(bench.repository, at=time.time()).prompt(tasks[0]).edit(edited, "a", "b")
        session.shell(WRONG, ERROR, exit_code=127).shell(RIGHT, GREEN).install(bench.folder)
    print(bench.run(bench.program, "learn", "--history", "--past").printed.decode())
    hooks = json.loads(bench.run(bench.program, "hooks", "print").printed)["hooks"]
    numbers = itertools.count()

    def caller(case: Case) -> Callable[[], Cost]:
        def call() -> Cost:
            session = str(next(numbers)) if case.is_first else case.name
            payload = {"hook_event_name": case.event, "session_id": session, "cwd": str(bench.repository)} | case.fields
            return bench.run(
                "sh", "-c", hooks[case.event][0]["hooks"][0]["command"], stdin=json.dumps(payload).encode()
            )

        return call

    measured = cases(bench.repository / edited, tasks)
    calls = [lambda: bench.run(bench.python, "-c", "pass"), *map(caller, measured)]
    base, *others = zip(*[[call() for call in calls] for _ in range(rounds + 1)][1:], strict=True)  # one to warm up
    if failures := list(bench.folder.glob(".singularity/logs/last-hook-failure.txt")):
        sys.exit(failures[0].read_text())
    wall, cpu = median(cost.wall for cost in base), median(cost.cpu for cost in base)
    print(f"python -c pass: {wall * 1000:.1f} ms, {cpu * 1000:.1f} ms of CPU. Medians of {rounds}, as multiples:")
    print(f"{'':32}{'wall':>6}{'CPU':>6}{'limit':>7}{'reply':>7}")
    for case, costs in zip(measured, others, strict=True):
        by_wall, by_cpu = median(cost.wall for cost in costs) / wall, median(cost.cpu for cost in costs) / cpu
        print(f"{case.name:32}{by_wall:6.2f}{by_cpu:6.2f}{case.limit:7}{len(costs[-1].printed):7}")
        yield min(by_wall, by_cpu) <= case.limit  # a busy machine stretches wall time alone


def weigh_reader(bench: Bench, megabytes: int) -> Iterator[bool]:
    path, session = bench.folder / "long.jsonl", Transcript(bench.repository, at=time.time())
    with path.open("w", encoding="utf-8") as file:
        for number in itertools.takewhile(lambda _: file.tell() < megabytes * MEGABYTE, itertools.count()):
            turn = Transcript(bench.repository, f"{session.session}-{number}", session.at).prompt(f"Fix bug {number}")
            turn.read(f"src/part{number % 300}.ts", "".join(f"{n}\tconst value{n} = {number};\n" for n in range(900)))
            turn.edit(f"src/part{number % 300}.ts", f"= {number}", f"= {number + 1}")
            turn.shell(WRONG, ERROR, exit_code=127).shell(RIGHT, "✓ one more case passes\n" * 300 + GREEN).say("Done.")
            file.writelines(json.dumps(row | {"sessionId": session.session}) + "\n" for row in turn.rows)
            session.at = turn.at
    print(f"\nA transcript of {path.stat().st_size / MEGABYTE:.0f} MB, against a limit of {MEMORY_LIMIT} MB:")
    for command in (["traces"], ["record", "session"]):
        cost = bench.run(bench.program, *command, path)
        print(f"{' '.join(command):32}{cost.megabytes:6.0f} MB at the peak, {cost.cpu:.0f} s of CPU")
        yield cost.megabytes < MEMORY_LIMIT


def time_search(bench: Bench, records: int, rounds: int) -> Iterator[bool]:
    """A whole process, over a made-up history and over one a tenth as long."""
    searches = []
    for size in (records // 10, records):
        folder = bench.folder / f"history-{size}"
        bench.run("git", "init", "--quiet", "--initial-branch=main", folder)
        bench.run("git", "-C", folder, "fast-import", "--quiet", stdin=b"".join(made_up_commits(size)))
        bench.run(bench.program, "learn", "--commits", size + 1, "--repo", folder)
        searches.append([bench.program, "search", *SEARCHED, "--repo", folder])
    small, large = zip(*[[bench.run(*search) for search in searches] for _ in range(rounds + 1)][1:], strict=True)
    by_wall, by_cpu = (median(cost[i] for cost in large) / median(cost[i] for cost in small) for i in (0, 1))
    print(f"\nWord search over {records:,} records, as a multiple of that over {records // 10:,}:")
    print(f"{' '.join(SEARCHED):32}{by_wall:6.2f}{by_cpu:6.2f}{SEARCH_LIMIT:7}{len(large[-1].printed):7}")
    yield min(by_wall, by_cpu) <= SEARCH_LIMIT


def made_up_commits(size: int) -> Iterator[bytes]:
    """For `git fast-import`: a root with 200 files, and `size` commits that each edit one."""
    chance = random.Random(size)
    for number in range(size + 1):
        subject = f"{chance.choice(VERBS)} {' '.join(chance.sample(NOUNS, 3))} {number}"
        lines = [f"commit refs/heads/main\ncommitter bench <bench@example.invalid> {1_600_000_000 + number * 60} +0000"]
        lines.append(f"data {len(subject)}\n{subject}")
        for part in [chance.randrange(200)] if number else range(200):
            text = f"def part{part}():\n    return {size + number}\n"
            lines.append(f"M 644 inline src/{part % 20}/part{part}.py\ndata {len(text)}\n{text}")
        yield "\n".join([*lines, ""]).encode()


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/benchmark", description="What hooks, the reader and search cost.")
    parser.add_argument("repository", type=Path, help="whose history is learned; it is only read")
    parser.add_argument("--task", action="append", help="a prompt to time; may be given again")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--megabytes", type=int, default=500, help="of the generated transcript; 0 skips it")
    parser.add_argument("--records", type=int, default=20_000, help="that a search goes over; 0 skips it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.repository.resolve())
        kept = list(time_hooks(bench, options.task or TASKS, options.rounds))
        kept += weigh_reader(bench, options.megabytes) if options.megabytes else []
        kept += time_search(bench, options.records, options.rounds // 2) if options.records else []
    sys.exit(0 if all(kept) else "A limit was missed.")


if __name__ == "__main__":
    main()
